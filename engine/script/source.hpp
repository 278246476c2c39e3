#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "script/folders.hpp"

namespace wc::script {

/// A script's bytes, however an editor saved them, as UTF-8 with plain line feeds.
std::string decodeSource(std::string_view bytes, const std::string& name);
/// The same for a file.
std::string readSource(const std::filesystem::path& file);
/// The scripts of a folder, by name; none if there is no such folder.
std::vector<std::filesystem::path> scriptsIn(const std::filesystem::path& folder);
/// The built-in scripts below this folder, and then the player's.
std::vector<std::filesystem::path> scriptsOf(const Folders& folders, std::string_view folder);

}  // namespace wc::script
