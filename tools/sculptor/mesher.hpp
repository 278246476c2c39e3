#pragma once

#include <cstdint>
#include <vector>

#include "sculptor/shape.hpp"

namespace wc::sculptor {

/// Bare triangles, anticlockwise from outside, that share their corners.
struct Surface {
    std::vector<vec3> points;
    std::vector<std::uint32_t> indices;
};

/// A closed surface, by dual contouring, which keeps hard edges hard. Anything thinner than `cell`
/// may be lost.
Surface contour(const Shape& shape, float cell);

}  // namespace wc::sculptor
