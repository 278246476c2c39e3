#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "sculptor/shape.hpp"

namespace wc::sculptor {

/// Calls `plot(x, y, shares)` for each pixel that an anticlockwise triangle covers; y runs up.
template <typename Plot>
void fillTriangle(const vec3& a, const vec3& b, const vec3& c, glm::ivec2 size, Plot plot) {
    const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    if (!(area > 0.0F)) return;
    const vec2 limit{size};
    const glm::ivec2 low{glm::clamp(vec2{glm::min(a, glm::min(b, c))} + 0.5F, vec2{0.0F}, limit)};
    const glm::ivec2 high{glm::clamp(vec2{glm::max(a, glm::max(b, c))} + 0.5F, vec2{0.0F}, limit)};
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const vec2 pixel = vec2(x, y) + 0.5F;
            const auto side = [&](const vec3& from, const vec3& to) {
                return (from.x - pixel.x) * (to.y - pixel.y) -
                       (from.y - pixel.y) * (to.x - pixel.x);
            };
            const vec3 shares{side(b, c), side(c, a), side(a, b)};
            if (shares.x >= 0.0F && shares.y >= 0.0F && shares.z >= 0.0F) plot(x, y, shares / area);
        }
    }
}

/// What a distant light reaches.
class ShadowMap {
public:
    ShadowMap(const scene::Mesh& mesh, const vec3& towardsLight, float texel);
    bool lit(const vec3& point, const vec3& normal) const;

private:
    vec3 project(const vec3& point) const { return toLight_ * point - low_; }

    float texel_;
    glm::mat3 toLight_{1.0F};
    vec3 low_{0.0F};
    glm::ivec2 size_{0};
    std::vector<float> heights_;
};

/// The `index`th of `count` directions spread evenly over the sphere.
vec3 spreadDirection(int index, int count);

/// A mesh moved out of the bind pose.
scene::Mesh posed(scene::Mesh mesh, const std::vector<scene::Transform>& skin);

void append(const scene::Mesh& from, scene::Mesh& to);

}  // namespace wc::sculptor
