#include "scene/relief.hpp"

#include "scene/motion.hpp"

namespace wc::scene {
namespace {

constexpr float kCell = Outline::kSpacing;
constexpr float kNothing = 1e9F;

glm::mat3 viewAlong(const glm::vec3& axis) {
    const glm::vec3 across = unitOr(glm::cross(kUp, axis), {1, 0, 0});
    return glm::transpose(glm::mat3(across, glm::cross(axis, across), axis));
}

}  // namespace

Relief::Relief(const Figure& figure, const Stance& stance, const glm::vec3& axis)
    : axis_(axis), view_(viewAlong(axis)) {
    std::vector<glm::vec3> points = surfaceOf(figure, stance);
    glm::vec2 low(view_ * stance.position);
    glm::vec2 high = low;
    for (glm::vec3& point : points) {
        point = view_ * point;
        front_ = std::min(front_, point.z);
        low = glm::min(low, glm::vec2(point));
        high = glm::max(high, glm::vec2(point));
    }
    corner_ = low - kCell;
    size_ = glm::ivec2((high - corner_) / kCell) + 2;
    nearest_.assign(static_cast<std::size_t>(size_.x) * size_.y, glm::vec3(kNothing));
    // Each point fills the four cells round it, or there would be holes between them.
    for (const glm::vec3& point : points) {
        const glm::ivec2 first((glm::vec2(point) - corner_) / kCell - 0.5F);
        for (const int step : {0, 1, size_.x, size_.x + 1}) {
            glm::vec3& nearest = nearest_[first.y * size_.x + first.x + step];
            if (point.z < nearest.z) nearest = point;
        }
    }
}

int Relief::cellOf(const glm::vec3& seen) const {
    const glm::vec2 place = (glm::vec2(seen) - corner_) * (1.0F / kCell);
    if (!(place.x >= 0 && place.y >= 0 && place.x < size_.x && place.y < size_.y)) return -1;
    return static_cast<int>(place.y) * size_.x + static_cast<int>(place.x);
}

std::optional<glm::vec3> Relief::before(const glm::vec3& point) const {
    const int cell = cellOf(view_ * point);
    if (cell < 0 || nearest_[cell].z == kNothing) return std::nullopt;
    return nearest_[cell] * view_;
}

float Relief::recessAt(const glm::vec3& point) const {
    const glm::vec3 seen = view_ * point;
    float sum = 0.0F;
    for (const float side : {-1.0F, 1.0F}) {
        float deepest = 0.0F;
        for (const float aside : {0.1F, 0.17F, 0.24F, 0.31F, 0.38F}) {
            const int cell = cellOf(seen + glm::vec3(side * aside, 0.0F, 0.0F));
            if (cell >= 0) deepest = std::max(deepest, seen.z - nearest_[cell].z);
        }
        sum += deepest;
    }
    return sum / 2;
}

float Relief::depthOf(std::span<const glm::vec3> points, const glm::vec3& offset,
                      const std::optional<glm::vec3>& wound) const {
    const glm::vec3 moved = view_ * offset;
    const glm::vec3 opening = view_ * wound.value_or(glm::vec3(kNothing));
    float deepest = -kRoom;
    for (const glm::vec3& point : points) {
        if (glm::dot(point, axis_) + moved.z - front_ <= deepest) continue;
        const glm::vec3 seen = view_ * point + moved;
        const int cell = cellOf(seen);
        if (cell < 0 || seen.z - nearest_[cell].z <= deepest) continue;
        if (glm::distance(seen, opening) < kWoundRadius &&
            glm::distance(nearest_[cell], opening) < kWoundRadius) {
            continue;
        }
        deepest = seen.z - nearest_[cell].z;
    }
    return deepest;
}

}  // namespace wc::scene
