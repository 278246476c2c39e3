#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace wc::uci {

/// How the other program writes moves. Most Xiangqi programs count ranks from 0.
struct Dialect {
    bool ranksFromZero = false;

    std::string write(const Position& position, Move move) const;
    /// Moves that follow one another, each with a space in front.
    std::string write(Position position, const std::vector<Move>& moves) const;
    /// None unless it is legal.
    std::optional<Move> read(const Position& position, std::string_view text) const;

    /// The `position` command for a game.
    std::string describe(Position start, const std::vector<Move>& moves) const;
};

/// A decisive score as moves to the end, negative for the loser; none for any other score.
std::optional<int> movesToMate(int score);
/// "cp 35" or "mate -2".
std::string writeScore(int score);

}  // namespace wc::uci
