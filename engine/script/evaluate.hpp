#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "script/node.hpp"

namespace wc::script {

struct Options {
    /// `require "a.b"` reads a/b.lua below this folder, and nothing outside it.
    std::filesystem::path moduleRoot;
    /// Handed to the script as one table: `local args = ...`.
    std::map<std::string, double> arguments{};
    /// A chunk of our own that is handed what the script returns, and returns something in its
    /// place.
    std::string driver{};
};

/// Runs a script in a fresh sandbox and copies out what it returns.
Node evaluateFile(const std::filesystem::path& file, const Options& options);
Node evaluateText(const std::string& text, const std::string& name, const Options& options);

}  // namespace wc::script
