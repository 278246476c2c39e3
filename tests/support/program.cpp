#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstdlib>
#include <sstream>
#include <system_error>

#include "support/files.hpp"

namespace wc::test {
namespace fs = std::filesystem;
namespace {

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Finished run(const Invocation& invocation) {
    const TempFolder scratch;
    const fs::path home = invocation.home.empty() ? scratch.path() : invocation.home;
    const fs::path input = scratch.write("input", invocation.input);
    const fs::path out = scratch.write("out", "");
    const fs::path errors = scratch.write("errors", "");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, out.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, errors.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addchdir_np(&actions, home.c_str());
    std::vector<std::string> words = invocation.arguments;
    words.insert(words.begin(), invocation.program);
    std::vector<std::string> environment{"HOME=" + home.string(), "LANG=C.UTF-8"};
    // Without these, a sanitiser's exit code would pass for that of bad input.
    for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name))
            environment.push_back(std::string(name) + '=' + value);
    }
    pid_t child = 0;
    const int error = posix_spawn(&child, invocation.program.c_str(), &actions, nullptr,
                                  pointersTo(words).data(), pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), invocation.program);

    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(out),
            readFile(errors)};
}

fs::path peerProgram(const std::string& name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(std::string(path != nullptr ? path : "") + ":/usr/games");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (fs::exists(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    return {};
}

}  // namespace wc::test
