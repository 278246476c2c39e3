#pragma once

// Easing, and geometry on the floor. A heading is an angle about Y; at 0 a statue faces +Z.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "rules/random.hpp"
#include "scene/space.hpp"

namespace wc::scene {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};
/// A little under the earth's, which makes the stone look large.
constexpr float kGravity = 9.0F / kMetresPerUnit;
/// Seconds between two keys of a timeline, and between two steps of the stage.
constexpr float kStep = 1.0F / 60.0F;

/// How far `value` has come from `from` to `to`, within 0 to 1.
inline float shareOf(float value, float from, float to) {
    if (to <= from) return value >= to ? 1.0F : 0.0F;
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}
inline float ease(float share) { return share * share * (3.0F - 2.0F * share); }
inline float easeOut(float share) { return share * (2.0F - share); }
/// Passes 1 by a tenth, and comes back to it.
inline float overshoot(float share) {
    const float left = share - 1.0F;
    return 1.0F + left * left * (2.7F * left + 1.7F);
}
/// 0 at both ends and 1 in the middle.
inline float arc(float share) { return 4.0F * share * (1.0F - share); }

inline glm::vec3 flat(const glm::vec3& point) { return {point.x, 0.0F, point.z}; }
inline float floorDistance(const glm::vec3& a, const glm::vec3& b) {
    return glm::length(flat(a - b));
}
inline glm::vec3 unitOr(const glm::vec3& vector, const glm::vec3& fallback) {
    const float length = glm::length(vector);
    return length > 1e-5F ? vector / length : fallback;
}
inline float distanceToSegment(const glm::vec3& point, const glm::vec3& a, const glm::vec3& b) {
    const glm::vec3 line = b - a;
    const float share = glm::dot(point - a, line) / std::max(glm::dot(line, line), 1e-8F);
    return glm::distance(point, a + line * std::clamp(share, 0.0F, 1.0F));
}

inline float headingOf(const glm::vec3& direction) { return std::atan2(direction.x, direction.z); }
inline glm::vec3 ahead(float heading) { return {std::sin(heading), 0.0F, std::cos(heading)}; }
/// The shorter way round.
inline float turnBetween(float from, float to) { return std::remainder(to - from, 2.0F * kPi); }
inline float mixHeading(float from, float to, float share) {
    return from + turnBetween(from, to) * share;
}
/// The rotation about `turn` by its length.
inline glm::quat rotationBy(const glm::vec3& turn) {
    return glm::angleAxis(glm::length(turn), unitOr(turn, kUp));
}

/// A point within the unit ball.
inline glm::vec3 scatter(Random& random) {
    while (true) {
        const glm::vec3 point{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        if (glm::dot(point, point) <= 1.0F) return point;
    }
}

}  // namespace wc::scene
