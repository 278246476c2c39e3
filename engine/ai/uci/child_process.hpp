#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace wc::uci {

/// A program, run without a shell, that is spoken to in lines. Nothing that it does can make a call
/// wait longer than it was told to.
class ChildProcess {
public:
    /// Throws std::system_error.
    explicit ChildProcess(const std::filesystem::path& program);
    /// Returns at once. The program has a second in which to leave, and is then killed.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// What does not fit the pipe now is sent during later calls of receive().
    void send(std::string_view line);
    /// The next line, if one is there or arrives with the next output.
    std::optional<std::string> receive(std::chrono::milliseconds longestWait);
    /// It has closed its output, and every line has been received.
    bool ended() const { return closed_ && received_.empty(); }
    /// Along with any programs that it started.
    void kill() const;

private:
    struct Pipe {
        Pipe();
        ~Pipe();
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;

        int readEnd = -1;
        int writeEnd = -1;
    };

    void flush();
    std::optional<std::string> takeLine();

    /// Its read end stays open here too, so that writing to a dead program raises no SIGPIPE.
    Pipe input_;
    Pipe output_;
    pid_t id_ = 0;
    std::string unsent_;
    std::string received_;
    bool closed_ = false;
};

}  // namespace wc::uci
