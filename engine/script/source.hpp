#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace wc::script {

/// A script's bytes, however an editor saved them, as UTF-8 with plain line feeds.
std::string decodeSource(std::string_view bytes, const std::string& name);
/// The same for a file.
std::string readSource(const std::filesystem::path& file);

}  // namespace wc::script
