#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "match/player.hpp"
#include "script/folders.hpp"

/// The outside engines on this computer, and what a save may ask of them.
namespace wc {

struct InstalledEngine {
    std::string name;  ///< Its file's.
    std::filesystem::path path;

    Player player() const;
};

/// Every program in userData/engines, then the engines known by name on the PATH and in the games
/// folders. It reads those folders and runs nothing.
std::vector<InstalledEngine> installedEngines(const Folders& folders);

/// For a player out of a save. It may run the installed engine of its program's name, wherever the
/// save says that lies, and no other program.
Player distrusted(Player player, const Folders& folders);

/// Whether an option only sets how well an engine plays. Others may name files to write.
bool isHarmlessOption(const std::string& name, const std::string& value);

}  // namespace wc
