#pragma once

// Reach and aim, solved for two bodies: the weapon meets the other, and nothing else does.

#include "scene/relief.hpp"

namespace wc::scene {

/// How a striker must stand and bend for its weapon to land.
struct Aim {
    glm::vec3 position{0.0F};
    float heading = 0.0F;
    float bend = 0.0F;   ///< Radians forwards, from the chest.
    float rise = 0.0F;   ///< What bending cannot make up, a spring or a stoop does.
    float early = 0.0F;  ///< A tall victim is met this many seconds before the clip's own hit.
    glm::vec3 wound{0.0F};
    /// 0 for a plain blow at the heart. From kClumsy up, the two bodies do not fit.
    float awkwardness = 0.0F;

    static constexpr float kClumsy = 6.0F;
};

/// Whoever is aimed at.
struct Target {
    const Figure& figure;
    const Stance& stance;
};

/// Bends a stance towards its aim; `share` runs from 0 (not at all) to 1 (at the hit).
void applyAim(const Figure& figure, const Aim& aim, float share, Stance& stance);

/// The point of a body that a shot along `forward` meets first, as near to `level` as there is any.
glm::vec3 findWound(const Target& target, const glm::vec3& forward, float level);

/// The nearest place, from the aim's own back, where a striker in this pose touches nothing.
glm::vec3 standOffPlace(const Figure& striker, const Pose& pose, const Aim& aim,
                        const Target& target, const glm::vec3& forward);

/// For a blow by hand that comes along `forward`.
Aim aimStrike(const Figure& striker, const Strike& strike, const Target& target,
              const glm::vec3& forward);

/// How a statue that has no weapon meets the other with its own edge.
struct Butt {
    Stance stance;
    glm::vec3 wound{0.0F};
};
/// It comes along `axis`: level for a ram, or down for a stomp. It tips towards `forward`.
Butt aimBody(const Figure& striker, const Stance& stance, const Target& target,
             const glm::vec3& forward, const glm::vec3& axis);

}  // namespace wc::scene
