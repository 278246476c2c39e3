#pragma once

#include <filesystem>

#include "scene/model.hpp"

namespace wc {

/// Reads a GLB file, the sculptor's or anyone else's. A model from elsewhere has only the clips,
/// markers and shards that it brings. Throws an InputError if the file is broken or too large.
scene::ModelPtr loadStatue(const std::filesystem::path& file);

/// A player's model, fitted to its square as a statue about so tall.
scene::ModelPtr loadOwnStatue(const std::filesystem::path& file, float height);

}  // namespace wc
