#include "desktop.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>

#include "screen_colour.hpp"

namespace wc::test {
namespace {

constexpr int kPatienceMilliseconds = 240'000;

[[noreturn]] void become(const Words& command, const Words& environment, int output,
                         const char* errors) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(output, STDOUT_FILENO);
    dup2(open(errors, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    for (const std::string& setting : environment) putenv(const_cast<char*>(setting.c_str()));
    std::vector<char*> arguments;
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    execvp(arguments[0], arguments.data());
    _exit(127);
}

std::string readAll(Child& child) {
    std::string text;
    while (const std::optional<std::string> line = child.readLine()) text += *line + '\n';
    return text;
}

}  // namespace

Words pointing(const nlohmann::json& pixel, const Words& then) {
    Words words{"mousemove", "--window", "WINDOW", "--", pixel.at(0).dump(), pixel.at(1).dump()};
    words.insert(words.end(), then.begin(), then.end());
    return words;
}

Child::Child(const Words& command, const Words& environment, const std::filesystem::path& errors) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0 || (pid_ = fork()) < 0)
        throw std::runtime_error("cannot start " + command[0]);
    if (pid_ == 0) become(command, environment, ends[1], errors.c_str());
    close(ends[1]);
    output_ = ends[0];
}

Child::~Child() {
    signal(SIGTERM);
    close(output_);
    wait();
}

void Child::signal(int number) const {
    if (pid_ > 0) ::kill(pid_, number);
}

int Child::wait() {
    int status = 0;
    if (pid_ > 0) waitpid(std::exchange(pid_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Child::hasOutput(int milliseconds) {
    pollfd waiting{output_, POLLIN, 0};
    return !buffered_.empty() || poll(&waiting, 1, milliseconds) > 0;
}

std::optional<std::string> Child::readLine() {
    while (buffered_.find('\n') == std::string::npos) {
        pollfd waiting{output_, POLLIN, 0};
        if (poll(&waiting, 1, kPatienceMilliseconds) <= 0) {
            signal(SIGKILL);
            throw std::runtime_error("the program has fallen silent");
        }
        std::array<char, 4096> chunk{};
        const ssize_t count = read(output_, chunk.data(), chunk.size());
        if (count <= 0) return std::nullopt;
        buffered_.append(chunk.data(), count);
    }
    std::string line = buffered_.substr(0, buffered_.find('\n'));
    buffered_.erase(0, line.size() + 1);
    return line;
}

Desktop::Desktop(const Words& serverOptions) {
    Words command{"Xvfb",        "-displayfd", "1",   "-screen", "0",
                  "1024x900x24", "-nolisten",  "tcp", "-noreset"};
    command.insert(command.end(), serverOptions.begin(), serverOptions.end());
    server_ = std::make_unique<Child>(command, Words{}, home_.path() / "server.log");
    const std::optional<std::string> number = server_->readLine();
    if (!number)
        throw std::runtime_error("Xvfb did not start: " + readFile(home_.path() / "server.log"));
    display_ = ":" + *number;
}

std::unique_ptr<Child> Desktop::launch(Words command, const Words& environment,
                                       const char* errors) {
    // No driver has this name, so the game meets a machine without a sound device.
    Words all{"DISPLAY=" + display_, "HOME=" + home_.path().string(),
              "XDG_DATA_HOME",       "XDG_CONFIG_HOME",
              "LC_ALL=C.UTF-8",      "LANGUAGE",
              "ALSOFT_DRIVERS=none"};
    all.insert(all.end(), environment.begin(), environment.end());
    if (command[0] == "wizardchess") command[0] = builtProgram(command[0]);
    return std::make_unique<Child>(command, all, home_.path() / errors);
}

Desktop::Finished Desktop::run(const Words& arguments, const Words& environment) {
    Words command{"wizardchess"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const std::unique_ptr<Child> child = launch(command, environment, "game.log");
    const std::string output = readAll(*child);
    return {child->wait(), output, readFile(home_.path() / "game.log")};
}

void Desktop::start(const Words& arguments, const Words& environment) {
    Words command{"wizardchess", "--trace", "--seed", "1"};
    for (const auto& [flag, value] : {std::pair{"--quality", "low"}, {"--size", "640x480"}}) {
        if (std::ranges::count(arguments, flag) == 0) command.insert(command.end(), {flag, value});
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    window_.clear();
    game_ = launch(command, environment, "game.log");
    // A computer may move before the first frame is drawn.
    std::deque<nlohmann::json> early;
    unread_.clear();
    for (nlohmann::json line = next(); line["type"] != "screen"; line = next())
        early.push_back(line);
    unread_ = std::move(early);
    const auto search =
        launch({"xdotool", "search", "--sync", "--name", "^Wizard Chess$"}, {}, "xdotool.log");
    window_ = search->readLine().value();
    xdotool({"windowfocus", "WINDOW"});
}

Desktop::Finished Desktop::quit() {
    key("ctrl+q");
    return finish();
}

Desktop::Finished Desktop::finish() {
    const std::string output = readAll(*game_);
    return {game_->wait(), output, readFile(home_.path() / "game.log")};
}

void Desktop::kill() {
    game_->signal(SIGKILL);
    game_->wait();
}

nlohmann::json Desktop::next() {
    if (!unread_.empty()) {
        nlohmann::json early = std::move(unread_.front());
        unread_.pop_front();
        return early;
    }
    const std::optional<std::string> line = game_->readLine();
    if (!line)
        throw std::runtime_error("the game has gone: " + readFile(home_.path() / "game.log"));
    return note(*line);
}

bool Desktop::catchUp(int milliseconds) {
    for (; game_->hasOutput(milliseconds); milliseconds = 0) {
        const std::optional<std::string> line = game_->readLine();
        if (!line) return false;
        note(*line);
    }
    return true;
}

nlohmann::json Desktop::note(const std::string& line) {
    nlohmann::json parsed = nlohmann::json::parse(line);
    if (parsed.contains("squares")) squares_ = parsed["squares"];
    if (parsed["type"] == "screen") {
        controls_ = parsed["controls"];
        screen_ = parsed["name"];
    }
    return parsed;
}

nlohmann::json Desktop::await(const std::string& type) {
    for (;;) {
        if (nlohmann::json line = next(); line["type"] == type) return line;
    }
}

bool Desktop::tryXdotool(Words words) {
    std::replace(words.begin(), words.end(), std::string("WINDOW"), window_);
    words.insert(words.begin(), "xdotool");
    return launch(words, {}, "xdotool.log")->wait() == 0;
}

void Desktop::xdotool(Words words) {
    if (!tryXdotool(std::move(words)))
        throw std::runtime_error(readFile(home_.path() / "xdotool.log"));
}

void Desktop::click(const std::string& square) {
    xdotool(pointing(squares_.at(square), {"click", "1"}));
}

void Desktop::drag(const std::string& from, const std::string& to) {
    xdotool(pointing(squares_.at(from), {"mousedown", "1"}));
    xdotool(pointing(squares_.at(to), {"sleep", "0.2", "mouseup", "1"}));
}

void Desktop::awaitControl(const std::string& control) {
    while (!controls_.contains(control)) next();
}

void Desktop::press(const std::string& control) {
    awaitControl(control);
    xdotool(pointing(controls_[control], {"click", "1"}));
}

void Desktop::hold(const std::string& control) {
    awaitControl(control);
    xdotool(pointing(controls_[control], {"mousedown", "1"}));
}

void Desktop::type(const std::string& text) {
    // xdotool would type a line break as the key Linefeed.
    xdotool({"type", text.substr(0, text.find('\n'))});
    if (text.ends_with('\n')) key("Return");
}

void Desktop::key(const std::string& key) { xdotool({"key", key}); }

int Desktop::warmth(int x, int y) const { return warmthAt(display_, std::stoul(window_), x, y); }

std::string Desktop::play(const std::string& from, const std::string& to) {
    await("ready");
    click(from);
    click(to);
    return await("move")["uci"];
}

}  // namespace wc::test
