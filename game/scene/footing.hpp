#pragma once

#include "scene/timeline.hpp"

namespace wc::scene {

/// Bends the legs of a finished track so that no foot slides. A foot on the floor stays where it
/// landed, whatever the body does, until the leg can stretch no farther; then it takes a step.
void plantFeet(Track& track);

}  // namespace wc::scene
