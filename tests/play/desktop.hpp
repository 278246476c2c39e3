#pragma once

#include <sys/types.h>

#include <deque>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace wc::test {

using Words = std::vector<std::string>;

/// For xdotool: to a pixel of the game's window, and `then`.
Words pointing(const nlohmann::json& pixel, const Words& then);

/// A program of ours to end: it is killed with this object, or with this process.
class Child {
public:
    /// `environment` holds NAME=value to set, or NAME to unset.
    Child(const Words& command, const Words& environment, const std::filesystem::path& errors);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    /// None at the end of its output. Throws if it falls silent for minutes.
    std::optional<std::string> readLine();
    /// Whether readLine() would soon answer, after waiting so long for that.
    bool hasOutput(int milliseconds);
    /// Its exit code, or 128 and the signal.
    int wait();
    void signal(int number) const;

private:
    pid_t pid_ = 0;
    int output_ = -1;
    std::string buffered_;
};

/// A virtual display and an empty home, in which to run the real game and drive it by real clicks
/// and keys. It finds its way by the game's --trace.
class Desktop {
public:
    struct Finished {
        int exitCode;
        std::string output;
        std::string errors;
    };

    explicit Desktop(const Words& serverOptions = {});

    const TempFolder& home() const { return home_; }
    /// Runs the game to its end.
    Finished run(const Words& arguments, const Words& environment = {});

    /// Starts it, small and plain, for playing.
    void start(const Words& arguments, const Words& environment = {});
    /// Quits by the keyboard.
    Finished quit();
    /// Waits for it to end.
    Finished finish();
    void kill();

    /// Reads on to the next trace line of this type.
    nlohmann::json await(const std::string& type);
    /// Waits so long for a trace line, and reads all that there are. False if the game has ended.
    bool catchUp(int milliseconds);
    // As last traced.
    const std::string& screen() const { return screen_; }
    const nlohmann::json& controls() const { return controls_; }
    const nlohmann::json& squares() const { return squares_; }

    void click(const std::string& square);
    void drag(const std::string& from, const std::string& to);
    /// Waits for the control to be on the screen, and clicks it.
    void press(const std::string& control);
    /// The same, but leaves the button down.
    void hold(const std::string& control);
    void awaitControl(const std::string& control);
    void type(const std::string& text);
    void key(const std::string& key);
    /// Red less blue, at a pixel of the window.
    int warmth(int x, int y) const;
    /// WINDOW stands for the game's window.
    void xdotool(Words words);
    /// False if it fails, as when the window has gone.
    bool tryXdotool(Words words);
    /// Waits for the board, and plays a move by click and click. Gives the move as traced.
    std::string play(const std::string& from, const std::string& to);

private:
    std::unique_ptr<Child> launch(Words command, const Words& environment, const char* errors);
    nlohmann::json next();
    nlohmann::json note(const std::string& line);

    TempFolder home_;
    std::unique_ptr<Child> server_;
    std::string display_;
    std::unique_ptr<Child> game_;
    std::string window_;
    std::deque<nlohmann::json> unread_;
    nlohmann::json squares_;
    nlohmann::json controls_;
    std::string screen_;
};

}  // namespace wc::test
