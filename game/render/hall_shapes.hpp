#pragma once

#include <glm/mat3x3.hpp>

#include "render/hall.hpp"
#include "script/node.hpp"

namespace wc::render {

struct Placement {
    glm::mat3 linear{1.0F};
    glm::vec3 offset{0.0F};
    glm::vec3 apply(const glm::vec3& point) const { return linear * point + offset; }
};

glm::vec3 readVector(const script::Node& node);
glm::vec3 readDirection(const script::Node& node);
/// A number above zero.
float readSize(const script::Node& node);
/// From a table's `scale`, `tilt`, `turn` and `at`, applied in that order.
Placement readPlacement(const script::Node& node);

/// Meshes a lathe, sweep or sheet into the hall, and gives its bounds.
Box addShape(Hall& hall, const script::Node& shape, const Placement& part);

}  // namespace wc::render
