#pragma once

#include <string>

#include "scene/model.hpp"

namespace wc::sculptor {

/// The bytes of a GLB file, laid out as assets/statue_format.hpp says.
std::string encodeGlb(const scene::Model& model);

}  // namespace wc::sculptor
