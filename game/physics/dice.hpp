#pragma once

#include "scene/year/dice.hpp"

namespace wc::physics {

/// Throws the dice freely, sees how they land, and then turns each in its own skin so that the
/// wanted face was always going to be on top. Physics decides the tumble, never the number.
scene::DiceThrow throwDice(const std::vector<int>& faces, scene::Lane lane, std::uint64_t seed);

}  // namespace wc::physics
