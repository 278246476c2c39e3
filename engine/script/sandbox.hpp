#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "script/node.hpp"
#include "script/warden.hpp"

namespace wc::script {

/// A Lua state with no way out: no files, processes, bytecode or clock, capped in memory and
/// instructions, and giving the same answers on every run.
class Sandbox {
public:
    explicit Sandbox(const std::filesystem::path& moduleRoot);

    /// Runs UTF-8 source and copies out what it returns. `name` is the file that errors blame.
    Node run(const std::string& source, const std::string& name,
             const std::map<std::string, double>& arguments, const std::string& driver = "");

private:
    [[noreturn]] void throwFailure(int status, const std::string& name);

    Warden warden_;
};

}  // namespace wc::script
