#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/bits.hpp"
#include "rules/board.hpp"
#include "rules/rules.hpp"

namespace wc {

template <typename Bits>
struct Tables;
struct Deck;

struct PieceKind {
    std::string name;
    char letter = '?';         ///< Upper case.
    std::string otherLetters;  ///< Also read, never written.
    std::string statue;
    std::array<std::string, 2> emblem;  ///< One UTF-8 character for each side.
    std::string description;            ///< How it moves and captures, in words.
    int value = 0;                      ///< Centipawns: the script's, or reckoned from its moves.
    bool royal = false;
    bool pawnLike = false;  ///< Written without a letter in SAN.
};

/// Numbers for the computer's evaluation, by the name of what they weigh. No rule depends on them.
using TunedWeights = std::map<std::string, std::vector<int>>;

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
    Rules rules;
    TunedWeights weights;
    std::shared_ptr<const Deck> deck;  ///< Null in a game without magic.
    bool magicByScript = false;        ///< Its script asks for the deck, not a player.
    std::variant<std::shared_ptr<const Tables<Bits64>>, std::shared_ptr<const Tables<Bits128>>>
        tables;

    /// By its upper-case letter, or by another that the script allows for it.
    std::optional<Kind> kindOf(char letter) const;
    /// The start that a seed draws.
    const std::string& startFen(std::uint64_t seed) const;
};

/// Which processor instructions the move generator may use.
enum class Instructions { Baseline, Best };

/// Fills in the tables, and the values that the script left at 0, from the board and the rules.
void compileTables(Variant& variant, Instructions instructions = Instructions::Best);

using VariantPtr = std::shared_ptr<const Variant>;

}  // namespace wc
