#pragma once

// The small scenes that are neither a journey nor a fight.

#include "scene/choreographer.hpp"

namespace wc::scene {

/// A new statue, which appears at `time`.
Performer bringOn(Draft& draft, const PlacedPiece& placed, float time);
/// The light in a statue that magic has just made whole dies away.
void shimmer(Draft& draft, Performer& performer);
/// A king, at rest on his square, lets his weapon fall.
void yield(Performer& king, bool acted);
/// A king that had yielded stands again.
void rise(Performer& loser, bool acted);

/// The pawn, at rest on its square, cracks open.
void promote(Draft& draft, Performer& pawn, Kind kind, bool full);
void threaten(Draft& draft, const happening::Checked& check, Telling telling);
/// The checker plays out its own scene with the king. False, and nothing written, if it cannot.
bool mate(Draft& draft, const Sketch& sketch, const Actor& checker);
/// `checkers` gave the last check, if the last move was one.
void conclude(Draft& draft, const Outcome& outcome, const std::vector<Square>& checkers,
              Telling telling);

}  // namespace wc::scene
