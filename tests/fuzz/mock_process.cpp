#include "mock_process.hpp"

#include <utility>

#include "ai/uci/child_process.hpp"
#include "common.hpp"

namespace wc {
namespace {

thread_local std::string nextOutput;

}  // namespace

void fuzz::scriptNextProcess(std::string_view output) { nextOutput = output; }

namespace uci {

ChildProcess::Pipe::Pipe() = default;
ChildProcess::Pipe::~Pipe() {}

ChildProcess::ChildProcess(const std::filesystem::path& /*program*/)
    : received_(std::exchange(nextOutput, {})), closed_(true) {}
ChildProcess::~ChildProcess() = default;

void ChildProcess::kill() const {}

void ChildProcess::send(std::string_view line) {
    fuzz::expect(line.find_first_of("\r\n") == std::string_view::npos, "a command is one line");
}

std::optional<std::string> ChildProcess::receive(std::chrono::milliseconds /*longestWait*/) {
    if (received_.empty()) return std::nullopt;
    std::string line = received_.substr(0, received_.find_first_of("\r\n"));
    received_.erase(0, line.size() + 1);
    return line;
}

}  // namespace uci
}  // namespace wc
