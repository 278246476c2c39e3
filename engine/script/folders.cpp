#include "script/folders.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace wc {
namespace fs = std::filesystem;
namespace {

fs::path home() {
    const char* variable = std::getenv("HOME");
    if (variable != nullptr && *variable != '\0') return variable;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? account->pw_dir : "/";
}

/// The XDG specification says to ignore a value that is not an absolute path.
fs::path xdgFolder(const char* variable, const char* belowHome) {
    const char* value = std::getenv(variable);
    return (value != nullptr && *value == '/' ? value : home() / belowHome) / "wizardchess";
}

}  // namespace

Folders Folders::locate() {
    const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    return {prefix / "share" / "wizardchess", xdgFolder("XDG_DATA_HOME", ".local/share"),
            xdgFolder("XDG_CONFIG_HOME", ".config")};
}

}  // namespace wc
