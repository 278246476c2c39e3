#pragma once

#include "scene/model.hpp"
#include "scene/year/crate.hpp"

namespace wc::modeller {

/// Adds a mesh, so placed, to the bare triangles that cast shadows.
void addBare(const scene::PropMesh& mesh, const scene::Transform& place, scene::Mesh& bare);
/// Works out how much of the sky and of the lamp each vertex sees.
void bakeShade(scene::PropModel& model);

}  // namespace wc::modeller
