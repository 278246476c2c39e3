#include "ai/uci/programs.hpp"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

namespace wc::uci {
namespace fs = std::filesystem;

std::vector<fs::path> programFolders() {
    const char* path = std::getenv("PATH");
    std::istringstream list(std::string(path != nullptr ? path : "") +
                            ":/usr/local/games:/usr/games");
    std::vector<fs::path> folders;
    for (std::string folder; std::getline(list, folder, ':');) {
        if (folder.starts_with('/')) folders.emplace_back(folder);
    }
    return folders;
}

bool isProgram(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

fs::path locateProgram(const std::string& nameOrPath) {
    if (nameOrPath.find('/') != std::string::npos) return nameOrPath;
    for (const fs::path& folder : programFolders()) {
        if (isProgram(folder / nameOrPath)) return folder / nameOrPath;
    }
    return nameOrPath;
}

}  // namespace wc::uci
