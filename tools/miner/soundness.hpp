#pragma once

#include "learn/puzzle.hpp"
#include "miner/oracle.hpp"

/// What it means for a puzzle to have one solution.
namespace wc::miner {

/// In centipawns: where the best move must stand, and where the second may at most.
struct Margins {
    int winning = 0;
    int notWinning = 0;
};
/// The miner asks for more than a check does, since no two engines score alike.
constexpr Margins kToMine{240, 90};
constexpr Margins kToConfirm{200, 100};

/// Whether only the best move mates; or, if it does not mate, whether only it wins.
bool standsAlone(const Opinion& opinion, const Margins& margins);

/// What is wrong with a puzzle, in the oracle's opinion of each of the solver's moves; empty if
/// nothing. A mate in up to three is also proved, by trying every move.
std::string flawIn(const learn::Puzzle& puzzle, const Oracle& oracle, const Margins& margins);
/// Only that proof, which needs no opinion.
std::string flawInMate(const learn::Puzzle& puzzle);

}  // namespace wc::miner
