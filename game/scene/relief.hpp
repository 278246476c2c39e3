#pragma once

#include <glm/mat3x3.hpp>
#include <optional>
#include <span>
#include <vector>

#include "scene/cast.hpp"

namespace wc::scene {

/// Round the place where a blow lands, the weapon is meant to go in.
constexpr float kWoundRadius = 0.21F;

inline std::vector<glm::vec3> surfaceOf(const Figure& figure, const Stance& stance) {
    return figure.surface(stance.pose, stance.place());
}

/// The side of a body that is met by whatever comes along an axis. All behind it counts as stone,
/// so drawing back along the axis always frees what is caught.
class Relief {
public:
    static constexpr float kRoom = 0.1F;

    Relief(const Figure& figure, const Stance& stance, const glm::vec3& axis);

    const glm::vec3& axis() const { return axis_; }
    /// Where a line along the axis through `point` meets the body, or very nearly does.
    std::optional<glm::vec3> before(const glm::vec3& point) const;
    /// How far the points, moved by `offset`, must draw back to be clear of it, but for what is in
    /// the wound. It is below 0 by the room that they have, as far as -kRoom.
    float depthOf(std::span<const glm::vec3> points, const glm::vec3& offset = glm::vec3(0.0F),
                  const std::optional<glm::vec3>& wound = {}) const;
    /// How far the stone on either side of a point stands out before it.
    float recessAt(const glm::vec3& point) const;

private:
    /// -1 for a point, in the relief's own frame, that is beside the body.
    int cellOf(const glm::vec3& seen) const;

    glm::vec3 axis_;
    glm::mat3 view_;      ///< From the world to across, up and along.
    float front_ = 1e9F;  ///< The least depth of all.
    glm::vec2 corner_{0.0F};
    glm::ivec2 size_{0};
    std::vector<glm::vec3> nearest_;  ///< In its own frame.
};

}  // namespace wc::scene
