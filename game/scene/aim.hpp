#pragma once

// Reach and aim, solved for two bodies.

#include "scene/cast.hpp"

namespace wc::scene {

/// How a striker must stand and bend for its weapon to land.
struct Aim {
    glm::vec3 position{0.0F};
    float heading = 0.0F;
    float bend = 0.0F;  ///< Radians forwards, from the chest.
    float rise = 0.0F;  ///< What bending cannot make up, a spring or a stoop does.
    glm::vec3 wound{0.0F};
};

/// Bends a stance towards its aim; `share` runs from 0 (not at all) to 1 (at the hit).
void applyAim(const Figure& figure, const Aim& aim, float share, Stance& stance);

/// Figure::surface, in the world.
std::vector<glm::vec3> surfaceOf(const Figure& figure, const Stance& stance);
/// The point of a body that a blow along `forward` meets first, as near to `level` as there is any.
glm::vec3 findWound(const Figure& figure, const Stance& stance, const glm::vec3& forward,
                    float level);

/// Where a striker waits, ready, before it goes in to its aim: as near as it can without touching.
glm::vec3 guardPlace(const Figure& striker, const Aim& aim, const Figure& target,
                     const Stance& targetStance, const glm::vec3& forward);

/// For a blow by hand that comes along `forward`.
Aim aimStrike(const Figure& striker, const Strike& strike, const Figure& target,
              const Stance& targetStance, const glm::vec3& forward);

}  // namespace wc::scene
