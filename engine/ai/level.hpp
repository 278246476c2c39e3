#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace wc::ai {

constexpr int kStrongestLevel = 13;

/// The centipawns that a player will give up to make a move of each sort; or, below 0, to avoid it.
struct Style {
    int capture = 0;
    int check = 0;
    int approach = 0;   ///< A move toward the enemy royal piece.
    int sacrifice = 0;  ///< A move that loses material in the exchange.
    bool operator==(const Style&) const = default;
};

/// How far and how well a search sees. Nothing here depends on time, so a seed repeats a game.
struct Level {
    std::uint64_t nodes = 0;
    int depth = 0;          ///< In plies.
    int exchangeDepth = 0;  ///< How many plies of captures it follows past `depth`.
    int noise = 0;          ///< A move is overrated by up to this many centipawns.
    /// The chance, in percent, of overlooking a move. It grows for the moves that
    /// people miss: long ones, backward ones, and those further on.
    int oversight = 0;
    Style style{};
    /// An analyst's limits are taken as they are, and it builds on its earlier searches.
    bool analyst = false;
};

/// From 1 to kStrongestLevel.
Level level(int number);

/// An analyst without faults or limits; the caller sets those that it wants.
Level unboundedLevel();

/// Adds noise in the opening, so that games vary; and care against a bare king, so that they end.
/// Shortens a long search on a crowded board, where each node takes longer.
Level suitedTo(const Position& position, Level level);

}  // namespace wc::ai
