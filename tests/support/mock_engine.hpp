#pragma once

#include <filesystem>
#include <string>

#include "support/files.hpp"

namespace wc::test {

/// Writes a shell script that speaks just enough UCI, and gives its path. It runs `onGo` for each
/// `go`, with the last `position` command in $position, and keeps all that it hears in PATH.log.
inline std::string mockEngine(const TempFolder& folder, const std::string& name,
                              const std::string& onGo, const std::string& onStop = ":") {
    const std::filesystem::path path = folder.write(name, R"(#!/bin/sh
while read -r line; do
    echo "$line" >> "$0.log"
    case $line in
        uci) printf 'Mock 1.0\r\nid name Mock\r\n'
             echo 'option name Skill Level type spin default 20 min 0 max 20'
             echo 'option name Log File type string default <empty>'
             echo uciok ;;
        isready) echo readyok ;;
        position*) position=$line ;;
        go*) )" + onGo + R"( ;;
        stop) )" + onStop + R"( ;;
        quit) exit ;;
    esac
done
)");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path.string();
}

}  // namespace wc::test
