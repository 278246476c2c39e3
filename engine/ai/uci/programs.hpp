#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wc::uci {

/// The folders of the PATH, and those where distributions keep games.
std::vector<std::filesystem::path> programFolders();

bool isProgram(const std::filesystem::path& path);

/// A name without a slash is sought in programFolders(), and last in the working folder.
std::filesystem::path locateProgram(const std::string& nameOrPath);

}  // namespace wc::uci
