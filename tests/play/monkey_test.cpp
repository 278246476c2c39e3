// Random clicks and keys for the real window. WIZARDCHESS_MONKEY gives how many, in place of a few.

#include <gtest/gtest.h>

#include <chrono>
#include <iostream>
#include <map>
#include <thread>

#include "desktop.hpp"
#include "rules/random.hpp"

namespace wc::test {
namespace {

const std::vector<Words> kMonkeyStarts{{"--variant", "chess", "--black", "ai:2", "--clock", "1+1"},
                                       {"--variant", "year"},
                                       {"--variant", "xiangqi", "--black", "ai:1"},
                                       {"--variant", "great", "--moves", "e3e4 e8e7"},
                                       {"--variant", "hogwarts", "--white", "ai:1"},
                                       {"--showcase", "--tour"},
                                       {"--variant", "chess960", "--magic"},
                                       {"--lesson", "check"},
                                       {"--scenario", "final-challenge"},
                                       {}};

Words clicking(int button) { return {"click", "--delay", "0", std::to_string(button)}; }

class Monkey {
public:
    Monkey(Desktop& desktop, std::uint64_t seed) : desktop_(desktop), random_(seed) {}

    /// One input, as words for xdotool.
    Words next() {
        const int roll = random_.below(100);
        if (roll < 30) return pointing(aControl(), clicking(1));
        if (roll < 52) return pointing(aSquare(), clicking(1));
        if (roll < 58) return pointing(anywhere(), clicking(1 + random_.below(5)));
        if (roll < 62)
            return pointing(aSquare(), {"mousedown", std::to_string(1 + random_.below(3))});
        if (roll < 67) return pointing(aSquare(), {"mouseup", "1", "mouseup", "2", "mouseup", "3"});
        if (roll < 68) return {"windowsize", "WINDOW", number(320, 640), number(240, 480)};
        if (roll < 78)
            return {"key", oneOf({"a", "b", "c", "d", "e", "N", "Q", "1", "2", "3", "4", "5",
                                  "percent", "numbersign", "quotedbl", "slash"})};
        if (roll < 92)
            return {"key", oneOf({"Left", "Right", "Up", "Down", "space", "Return", "Tab"})};
        return {"key",
                oneOf({"Escape", "Escape", "BackSpace",  "Home",     "End",          "Prior",
                       "Next",   "plus",   "minus",      "F1",       "F2",           "F3",
                       "F4",     "F4",     "F5",         "F6",       "F6",           "F7",
                       "F8",     "F9",     "ctrl+z",     "ctrl+c",   "ctrl+shift+c", "ctrl+v",
                       "ctrl+s", "ctrl+o", "ctrl+Right", "shift+F7", "shift+Tab"})};
    }

private:
    std::string number(int least, int most) {
        return std::to_string(least + random_.below(most - least + 1));
    }
    std::string oneOf(const Words& words) {
        return words[random_.below(static_cast<int>(words.size()))];
    }
    nlohmann::json anywhere() { return {random_.below(640), random_.below(480)}; }
    nlohmann::json placeAmong(const nlohmann::json& places) {
        if (places.empty()) return anywhere();
        return *std::next(places.begin(), random_.below(static_cast<int>(places.size())));
    }
    nlohmann::json aControl() {
        nlohmann::json controls = desktop_.controls();
        controls.erase("quit");
        return placeAmong(controls);
    }
    nlohmann::json aSquare() { return placeAmong(desktop_.squares()); }

    Desktop& desktop_;
    Random random_;
};

/// By Escape and the Quit button alone, whatever the monkey has rebound. False on a stuck screen.
bool findTheWayOut(Desktop& desktop) {
    desktop.xdotool({"mouseup", "1", "mouseup", "2", "mouseup", "3"});
    for (int tries = 0; tries < 40; ++tries) {
        // Ever more patient: a second Escape, sent too soon, would undo the first.
        std::this_thread::sleep_for(std::chrono::milliseconds(150 * (tries + 1)));
        if (!desktop.catchUp(0)) return true;
        const nlohmann::json& controls = desktop.controls();
        desktop.tryXdotool(controls.contains("quit") ? pointing(controls["quit"], clicking(1))
                                                     : Words{"key", "Escape"});
    }
    return false;
}

TEST(Window, AButtonLetGoOutsideItDoesNotStayDown) {
    Desktop desktop;
    desktop.start({"--variant", "chess"});
    desktop.await("ready");
    desktop.xdotool(pointing({200, 100}, {"mousedown", "3", "mousedown", "1", "sleep", "0.3"}));
    desktop.xdotool(
        pointing({700, 500}, {"sleep", "0.3", "mouseup", "1", "sleep", "0.3", "mouseup", "3"}));
    ASSERT_TRUE(findTheWayOut(desktop));
    EXPECT_EQ(desktop.finish().exitCode, 0);
}

TEST(Window, AMonkeyNeitherCrashesItNorGetsStuck) {
    const char* wanted = std::getenv("WIZARDCHESS_MONKEY");
    const int total = wanted != nullptr ? std::stoi(wanted) : 300;
    const int perStart = std::min(250, total / static_cast<int>(kMonkeyStarts.size()) + 1);
    Desktop desktop;
    // It may switch on speech, the microphone and VR, and must find none of the machine's own.
    const std::string nothing = (desktop.home().path() / "nothing").string();
    const Words sealed{"SPEECHD_ADDRESS=unix_socket:" + nothing, "SPEECHD_CMD=/bin/false",
                       "SDL_AUDIODRIVER=dummy", "XR_RUNTIME_JSON=" + nothing};
    std::map<std::string, int> inputs;
    for (int given = 0, round = 0; given < total; ++round) {
        SCOPED_TRACE("round " + std::to_string(round));
        Monkey monkey(desktop, round);
        desktop.start(kMonkeyStarts[round % kMonkeyStarts.size()], sealed);
        for (int each = 0; each < perStart && desktop.catchUp(15); ++each, ++given) {
            ++inputs[desktop.screen()];
            if (!desktop.tryXdotool(monkey.next())) break;
        }
        ASSERT_TRUE(findTheWayOut(desktop)) << "stuck at " << desktop.screen();
        const Desktop::Finished end = desktop.finish();
        ASSERT_EQ(end.exitCode, 0) << end.errors;
    }
    for (const auto& [screen, count] : inputs) std::cout << screen << ' ' << count << '\n';
    EXPECT_GT(inputs["board"], 0);
    EXPECT_GT(inputs["year"], 0);
}

}  // namespace
}  // namespace wc::test
