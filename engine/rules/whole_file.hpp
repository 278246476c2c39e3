#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace wc {

/// Throws InputError if the file cannot be read or is longer than `maxBytes`.
std::string readWholeFile(const std::filesystem::path& path, std::size_t maxBytes);

}  // namespace wc
