#pragma once

#include <map>
#include <set>

#include "learn/puzzle.hpp"
#include "miner/oracle.hpp"
#include "trainer/game.hpp"

namespace wc::miner {

/// Finds puzzles in games. Their scores tell where a side went wrong, a short search draws the
/// line, and only a line of a kind that is still wanted gets the long one.
class Prospector {
public:
    /// A kind is a mate or a gain, in one, two, or more moves.
    Prospector(VariantPtr variant, std::uint64_t nodes, int mostOfAKind);

    /// Each with one solution, its themes and its rating.
    std::vector<learn::Puzzle> search(trainer::Game game);
    bool hasEnough() const;

private:
    using PuzzleKind = std::pair<bool, int>;

    bool wants(bool mate, int moves) const;
    /// The trainer stops a game once it is won, which is before most mates.
    void playOut(trainer::Game& game);
    /// The solver's moves and the replies; none if they do not make a puzzle.
    std::vector<Move> lineFrom(Position position) const;
    std::optional<learn::Puzzle> assay(const Position& before, Move mistake);

    VariantPtr variant_;
    ai::Searcher player_{1};
    Oracle glance_;
    Oracle study_;
    int mostOfAKind_;
    std::map<PuzzleKind, int> found_;
    std::set<std::uint64_t> seen_;
};

}  // namespace wc::miner
