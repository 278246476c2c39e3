#pragma once

#include "scene/performer.hpp"

namespace wc::scene {

/// Moves a finished track back from its enemy wherever the two would overlap, but in the draft's
/// contacts. It gives ground a little before it must, and makes it up again by each blow.
void keepApart(Draft& draft, Track& attacker, const Track& victim);

}  // namespace wc::scene
