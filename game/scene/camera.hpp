#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "scene/space.hpp"

namespace wc::scene {

struct Eye {
    Transform offset;  ///< From the head.
    /// Tangents of the frustum's edges; they need not be symmetric.
    float left = -0.5F;
    float right = 0.5F;
    float down = -0.5F;
    float up = 0.5F;
};

/// A head that looks along its own -Z, with one eye for a window or two for a headset.
struct CameraRig {
    Transform head;
    std::vector<Eye> eyes{Eye{}};
};

struct Ray {
    glm::vec3 origin{0.0F};
    glm::vec3 direction{0.0F, 0.0F, -1.0F};
};

/// One eye; `verticalAngle` is in radians.
CameraRig lookAt(const glm::vec3& from, const glm::vec3& target, float verticalAngle, float aspect);
/// Picture coordinates run from (0, 0) at the top left to (1, 1), for the first eye.
Ray rayThrough(const CameraRig& rig, const glm::vec2& picturePoint);
glm::vec2 project(const CameraRig& rig, const glm::vec3& point);

}  // namespace wc::scene
