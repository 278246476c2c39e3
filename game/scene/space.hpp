#pragma once

// The world's frame and units. Y is up and the floor is y = 0. One unit is one square's width. The
// board is centred on the origin, with file a towards -X and White's side towards +Z. A statue's
// model stands on the origin and faces +Z.

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "rules/board.hpp"

namespace wc::scene {

constexpr float kMetresPerUnit = 1.5F;
/// The carved border round the board, which bears the coordinates.
constexpr float kBorderWidth = 0.55F;
/// The floor is flat and clear this far beyond the board's edge, for the heaps of the fallen.
constexpr float kClearFloor = 3.5F;

struct Transform {
    glm::vec3 position{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
    float scale = 1.0F;

    glm::vec3 apply(const glm::vec3& point) const { return position + rotation * (point * scale); }
    Transform operator*(const Transform& child) const {
        return {apply(child.position), rotation * child.rotation, scale * child.scale};
    }
    Transform inverse() const;
    glm::mat4 matrix() const;
    bool operator==(const Transform&) const = default;
};

Transform mix(const Transform& from, const Transform& to, float share);

glm::vec3 centreOf(const Board& board, Square square);
/// The square under a point of the floor.
std::optional<Square> squareAt(const Board& board, const glm::vec3& point);

}  // namespace wc::scene
