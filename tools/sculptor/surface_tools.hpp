#pragma once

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
/// Shares `triangles` among surfaces so that each is as true as the others, times its weight.
std::vector<Surface> simplifyTogether(const std::vector<Surface>& surfaces,
                                      const std::vector<float>& weights, std::size_t triangles);

}  // namespace wc::sculptor
