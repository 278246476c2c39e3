#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace wc::ai {

constexpr int kStrongestLevel = 13;

/// How far and how well a search sees. Nothing here depends on time, so a seed repeats a game.
struct Level {
    std::uint64_t nodes = 0;
    int depth = 0;          ///< In plies.
    int exchangeDepth = 0;  ///< How many plies of captures it follows past `depth`.
    int noise = 0;          ///< A move is overrated by up to this many centipawns.
    /// The chance, in percent, of overlooking a move. It grows for the moves that
    /// people miss: long ones, backward ones, and those further on.
    int oversight = 0;
};

/// From 1 to kStrongestLevel.
Level level(int number);

/// Adds noise in the opening, so that games vary; and care against a bare king, so that they end.
/// Allows fewer nodes on a crowded board, where each takes longer.
Level suitedTo(const Position& position, Level level);

}  // namespace wc::ai
