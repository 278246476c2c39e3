#pragma once

#include "learn/puzzle.hpp"

/// What kind of puzzle it is, and how hard.
namespace wc::miner {

/// In centipawns, for `side`.
int materialLead(const Position& position, Side side);

/// Those that can be told from the moves, as lichess tags them.
std::vector<std::string> themesOf(const learn::Puzzle& puzzle);

/// A guess at the rating that lichess's players would give it: no person has tried it.
int ratingOf(const learn::Puzzle& puzzle);

}  // namespace wc::miner
