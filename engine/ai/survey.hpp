#pragma once

#include "ai/weights.hpp"
#include "rules/position.hpp"

namespace wc::ai {

Bits128 toBits(const SquareSet& squares);

/// How one side's piece gets about an empty board.
struct Survey {
    static constexpr int kUnreachable = 255;

    Survey(const Position& start, Piece piece);

    /// The fewest moves from each square into `zone`.
    BySquare<int> stepsTo(Bits128 zone) const;

    BySquare<Bits128> targets{};  ///< By moving or by capturing.
    BySquare<Bits128> attacks{};
    Bits128 starts = 0;
    /// Where it can ever stand; the whole board if it appears only by promotion.
    Bits128 range = 0;
    double meanTargets = 0;  ///< Within its range.
    bool retreats = false;
    bool changesColour = false;
    bool crossesMiddle = false;
    int longestFileRun = 0;  ///< The most squares that it reaches on its own file.
};

}  // namespace wc::ai
