#pragma once

#include <filesystem>

#include "scene/model.hpp"

namespace wc {

/// Reads a GLB file, the sculptor's or anyone else's. A model from elsewhere has only the clips,
/// markers and shards that it brings. Throws an InputError if the file is broken or too large.
scene::ModelPtr loadStatue(const std::filesystem::path& file);

}  // namespace wc
