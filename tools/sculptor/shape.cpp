#include "sculptor/shape.hpp"

#include <algorithm>

namespace wc::sculptor {

void Paint::add(const Coat& coat) {
    if (coat.metal) metal += coat.share;
    if (coat.bones == nullptr) return;
    for (const auto& [bone, share] : *coat.bones) bones[bone] += share * coat.share;
}

int Paint::mainBone() const {
    return static_cast<int>(std::ranges::max_element(bones) - bones.begin());
}

Paint Shape::paintAt(const vec3& point) const {
    Paint result;
    paint(point, {}, result);
    return result;
}

vec3 Shape::normalAt(const vec3& point, float spread) const {
    const float limit = spread * 2.0F + 0.02F;
    vec3 sum{0.0F};
    for (const vec3& corner : {vec3{1, -1, -1}, vec3{-1, -1, 1}, vec3{-1, 1, -1}, vec3{1, 1, 1}}) {
        sum += corner * std::min(distance(point + corner * spread, limit), limit);
    }
    return unitOr(sum, vec3{0.0F});
}

}  // namespace wc::sculptor
