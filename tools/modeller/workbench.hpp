#pragma once

#include "scene/year/crate.hpp"
#include "script/node.hpp"

namespace wc::modeller {

/// Meshes, paints and shades a model as its script describes it: see docs/year-models.md.
scene::PropModel makeModel(const script::Node& node);

}  // namespace wc::modeller
