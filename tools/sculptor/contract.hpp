#pragma once

#include <string>
#include <vector>

#include "scene/model.hpp"

namespace wc::sculptor {

/// How a model falls short of what the game expects of a statue, as docs/statues.md sets it out.
std::vector<std::string> contractFaults(const scene::Model& model);

/// Where a marker is, in model space, at one time of a clip.
glm::vec3 markerAt(const scene::Model& model, const scene::Clip& clip, float time,
                   const scene::Marker& marker);

}  // namespace wc::sculptor
