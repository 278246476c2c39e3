#pragma once

#include <span>
#include <vector>

#include "match/happening.hpp"
#include "rules/position.hpp"

/// Happenings for a walk through a record, which has no players and may run past an ending.
namespace wc {

/// Makes a legal move. Gives Moved and what follows it, short of Ended. A record's Move::null()
/// gives only what magic does.
std::vector<Happening> playMove(Position& position, Move move);

/// Unmakes `move`, which must be the last one made. Gives TakenBack; or Placed, for a pass and
/// where magic rearranged the board.
Happening takeBackMove(Position& position, Move move);

/// The board, and those who fell, once `moves` are played from `start`.
happening::Placed placedAfter(Position start, std::span<const Move> moves);

/// The check on the side to move, if any.
std::optional<happening::Checked> checkIn(const Position& position);

}  // namespace wc
