#pragma once

#include "scene/director.hpp"
#include "scene/performer.hpp"
#include "scene/sketch.hpp"

namespace wc::scene {

/// Who plays a sketch, and where the attacker is to end.
struct Engagement {
    const Sketch& sketch;
    Performer& attacker;
    Performer& victim;
    PlacedPiece goal;
    bool leaps = false;
    bool insists = false;  ///< It is played even if bystanders must make way.
};

/// Writes a sketch up to the moment when the attacker, still awake, stands on its goal. Writes and
/// gives nothing if the two lack the weapons for it, or the room.
std::optional<Cuts> enact(Draft& draft, const Engagement& engagement);

}  // namespace wc::scene
