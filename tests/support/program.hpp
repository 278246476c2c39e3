#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wc::test {

struct Invocation {
    std::filesystem::path program;
    std::vector<std::string> arguments{};
    std::string input{};
    /// Its working folder, which also stands in for the player's home. A fresh one if empty.
    std::filesystem::path home{};
};

struct Finished {
    int code = 0;  ///< 128 and the signal's number, if it was killed.
    std::string out;
    std::string errors;
};

/// Runs a program to its end.
Finished run(const Invocation& invocation);

/// Where a peer such as "fairy-stockfish" is installed; empty if it is not.
std::filesystem::path peerProgram(const std::string& name);

}  // namespace wc::test
