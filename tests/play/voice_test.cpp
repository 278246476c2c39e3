#include "desktop.hpp"
#include "speech/speaker.hpp"

namespace wc::test {
namespace {

TEST(Window, SpokenMovesComeThroughTheSoundDriver) {
    Desktop desktop;
    // SDL's disk driver reads this file whenever the microphone is opened, and then silence. It is
    // set to run fast, so the longest order is soon over and no release has to be timed.
    const auto record = [&](const std::string& text) {
        const voice::Recording said = say(text);
        return desktop.home().write("microphone.raw", {reinterpret_cast<const char*>(said.data()),
                                                       said.size() * sizeof said[0]});
    };
    const std::string file = record("knight to f three");
    desktop.start({"--moves", "d4 d5", "--duels", "off"},
                  {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIODELAY=1", "SDL_DISKAUDIOFILEIN=" + file});
    desktop.await("ready");
    desktop.xdotool({"keydown", "F8"});
    EXPECT_EQ(desktop.await("move")["uci"], "g1f3");
    desktop.xdotool({"keyup", "F8"});
    EXPECT_EQ(desktop.play("e7", "e6"), "e7e6");

    desktop.await("ready");
    record("knight to delta two");
    desktop.hold("talk");
    desktop.awaitControl("meant-2");
    desktop.xdotool({"mouseup", "1"});
    desktop.press("meant-2");
    EXPECT_TRUE(desktop.await("move")["uci"].get<std::string>().ends_with("d2"));
    EXPECT_EQ(desktop.quit().exitCode, 0);
}

TEST(Window, WithoutAMicrophoneTheGameSaysSoAndGoesOn) {
    Desktop desktop;
    desktop.start({"--variant", "chess"}, {"SDL_AUDIODRIVER=none"});
    desktop.await("ready");
    desktop.key("F8");
    while (desktop.await("screen")["name"] != "message") continue;
    desktop.key("Escape");
    EXPECT_EQ(desktop.play("e2", "e4"), "e2e4");
    EXPECT_EQ(desktop.quit().errors, "");
}

}  // namespace
}  // namespace wc::test
