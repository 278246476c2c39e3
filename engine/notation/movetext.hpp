#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "notation/game_text.hpp"

namespace wc {

/// Why a game's tokens cannot be played.
struct MoveFault {
    std::optional<std::size_t> token{};  ///< Nothing, if the fault is in the starting position.
    int moveNumber = 0;
    std::string sideName{};
    std::string cause;
    bool ambiguous = false;
    bool inVariation = false;
};

struct PlayedGame {
    Line line;
    std::vector<MoveFault> brokenVariations;  ///< Each is kept as a comment from its fault on.
};

/// Plays a game's tokens, variations included. Where a Xiangqi record can be read in several
/// ways, the one that keeps all its moves legal is taken; if none does, the fault is that of the
/// reading that got furthest.
std::variant<PlayedGame, MoveFault> playMovetext(const GameText& game, const Position& start);

/// Empty if the game has no moves.
std::string_view firstMoveOf(const GameText& game);

}  // namespace wc
