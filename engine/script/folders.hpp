#pragma once

#include <filesystem>

namespace wc {

struct Folders {
    std::filesystem::path data;      ///< Shipped: scripts/, media/, statues/.
    std::filesystem::path userData;  ///< The player's: variants/, saves/, games/.
    std::filesystem::path userConfig;

    std::filesystem::path scripts() const { return data / "scripts"; }

    /// From the running program's place and the XDG variables. Creates nothing.
    static Folders locate();
};

}  // namespace wc
