#pragma once

#include <optional>
#include <string>

#include "rules/position.hpp"

/// What the rules alone can say of a move that went wrong, in words for a beginner.
namespace wc::learn {

/// Why the piece on `from`, of the side to move, may not go to `to`.
std::string whyIllegal(const Position& position, Square from, Square to);

struct Objection {
    std::string text;
    std::optional<Move> reply{};  ///< It shows the point on the board.
};
/// To a legal move that is not the one wanted. `mateWasWanted` by this very move.
Objection objectionTo(Position position, Move move, bool mateWasWanted);

/// A capture on `square` by the side to move, with its cheapest piece.
std::optional<Move> captureOn(const Position& position, Square square);

}  // namespace wc::learn
