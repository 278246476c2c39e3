#pragma once

#include "ai/weights.hpp"
#include "rules/position.hpp"
#include "rules/tables.hpp"

namespace wc::ai {

/// The rank, counted from the side's own edge.
inline int advanceOf(const Board& board, Side side, Square square) {
    return side == Side::White ? board.rankOf(square) : board.ranks - 1 - board.rankOf(square);
}

/// 0 at either end of a line of `length` cells, 1 in its middle.
inline double middleness(int at, int length) {
    const int deepest = (length - 1) / 2;
    return deepest == 0 ? 1 : static_cast<double>(std::min(at, length - 1 - at)) / deepest;
}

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
