#pragma once

#include "scene/model.hpp"

namespace wc::sculptor {

/// Bakes how much of the sky each vertex sees, in the poses that the statue is mostly seen in.
void bakeOpenness(scene::Model& model);

}  // namespace wc::sculptor
