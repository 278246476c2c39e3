#pragma once

#include <functional>

#include "sculptor/mesher.hpp"

namespace wc::sculptor {

struct Finish {
    /// Details smaller than this are not in the mesh, and must not show in its normals either.
    float grain = 0.002F;
    float creaseDegrees = 42.0F;
    /// Says which triangles, by their middles, are broken faces. May be empty.
    std::function<bool(const vec3&)> broken{};
};

/// Appends a surface of `shape` to `mesh`, with normals split at creases, wear, metal and weights.
void appendFinished(const Surface& surface, const Shape& shape, const Finish& finish,
                    scene::Mesh& mesh);

}  // namespace wc::sculptor
