#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "rules/board.hpp"

namespace wc {

struct PieceKind {
    std::string name;
    char letter = '?';  ///< Upper case.
    std::string statue;
    std::array<std::string, 2> emblem;  ///< One UTF-8 character for each side.
    std::string description;            ///< How it moves and captures, in words.
    int value = 0;                      ///< Centipawns: the script's, or reckoned from its moves.
    bool royal = false;
    bool pawnLike = false;  ///< Written without a letter in SAN.
};

/// One game's rules, compiled to tables. Immutable, so threads share it freely.
struct Variant {
    std::string id;
    std::string name;
    std::string summary;             ///< One line, for a menu.
    std::vector<std::string> notes;  ///< Paragraphs for the rules page: all but how pieces move.
    std::array<std::string, 2> sideNames{"White", "Black"};
    Board board;
    std::vector<PieceKind> kinds;
    std::vector<std::string> startFens;  ///< One, or many to draw from, in their standard order.
    std::string source;                  ///< Text that compiles to these rules again, for saves.
};

using VariantPtr = std::shared_ptr<const Variant>;

}  // namespace wc
