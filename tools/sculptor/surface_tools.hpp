#pragma once

#include <functional>

#include "sculptor/mesher.hpp"

namespace wc::sculptor {

struct Bulk {
    float volume = 0.0F;  ///< Negative for the wall of a cavity.
    float area = 0.0F;
    vec3 centre{0.0F};
};

Bulk bulkOf(const Surface& surface);
/// The pieces that do not touch.
std::vector<Surface> islandsOf(const Surface& surface);
/// Fewer triangles, down to `triangles` or until the surface would move by more than `tolerance`.
Surface simplify(const Surface& surface, std::size_t triangles, float tolerance = kFar);
/// Shares `triangles` among surfaces so that each is as true as the others, when the points of
/// surface number `i` are taken to be at `measured(i, point)`.
std::vector<Surface> simplifyTogether(
    const std::vector<Surface>& surfaces, std::size_t triangles,
    const std::function<vec3(std::size_t, const vec3&)>& measured);
/// Moves the points so that the triangles straddle the shape: simplifying leaves limbs thin.
Surface refitted(Surface surface, const Shape& shape);

}  // namespace wc::sculptor
