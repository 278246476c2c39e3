#include "ai/uci/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace wc::uci {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLongestLine = std::size_t{1} << 16;

/// Leaves it unreaped, so that its id cannot pass to another process yet.
bool hasExited(pid_t id) {
    siginfo_t info{};
    return ::waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void reap(pid_t id, std::chrono::milliseconds grace) {
    for (; grace > 0ms && !hasExited(id); grace -= 10ms) std::this_thread::sleep_for(10ms);
    ::kill(-id, SIGKILL);
    ::waitpid(id, nullptr, 0);
}

}  // namespace

ChildProcess::Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    readEnd = ends[0];
    writeEnd = ends[1];
}

ChildProcess::Pipe::~Pipe() {
    ::close(readEnd);
    if (writeEnd >= 0) ::close(writeEnd);
}

ChildProcess::ChildProcess(const std::filesystem::path& program) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_.readEnd, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_.writeEnd, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    // A group of its own, so that an engine behind a wrapper script is killed with the script.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::string name = program.string();
    const std::array<char*, 2> arguments{name.data(), nullptr};
    const int error =
        posix_spawn(&id_, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category());

    ::close(std::exchange(output_.writeEnd, -1));
    ::fcntl(input_.writeEnd, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    try {
        std::thread(reap, id_, 1000ms).detach();
    } catch (const std::exception&) {
        reap(id_, 0ms);
    }
}

void ChildProcess::kill() const { ::kill(-id_, SIGKILL); }

void ChildProcess::send(std::string_view line) {
    unsent_.append(line).push_back('\n');
    flush();
}

void ChildProcess::flush() {
    if (unsent_.empty()) return;
    const ssize_t written = ::write(input_.writeEnd, unsent_.data(), unsent_.size());
    if (written > 0) unsent_.erase(0, written);
}

std::optional<std::string> ChildProcess::takeLine() {
    std::size_t end = received_.find_first_of("\r\n");
    if (end == std::string::npos) {
        if (received_.empty() || (!closed_ && received_.size() < kLongestLine)) return std::nullopt;
        end = received_.size();
    }
    std::string line = received_.substr(0, end);
    received_.erase(0, end + 1);
    return line;
}

std::optional<std::string> ChildProcess::receive(std::chrono::milliseconds longestWait) {
    if (auto line = takeLine(); line || closed_) return line;

    std::array<pollfd, 2> waits{{{output_.readEnd, POLLIN, 0}, {input_.writeEnd, POLLOUT, 0}}};
    ::poll(waits.data(), unsent_.empty() ? 1 : 2, static_cast<int>(longestWait.count()));
    flush();
    if (waits[0].revents == 0) return std::nullopt;

    std::array<char, 4096> bytes{};
    const ssize_t count = ::read(output_.readEnd, bytes.data(), bytes.size());
    if (count > 0) received_.append(bytes.data(), count);
    closed_ = count == 0 || (count < 0 && errno != EINTR);
    return takeLine();
}

}  // namespace wc::uci
