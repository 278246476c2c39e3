#pragma once

// The beats of a sketch in which one statue does something to the other. Both are at the same time
// when one begins.

#include "scene/performer.hpp"
#include "scene/sketch.hpp"

namespace wc::scene {

/// Gives the wound of a blow that tells late.
std::optional<Wound> strike(Draft& draft, Performer& striker, Performer& target, const Beat& beat);
/// A ray is held on the other, or on the air between them.
void beam(Draft& draft, Performer& caster, const Performer& target, const Beat& beat);
/// The blow falls from above.
void smite(Draft& draft, const Performer& caller, Performer& target, Blow blow);

}  // namespace wc::scene
