#include "desktop.hpp"

namespace wc::test {
namespace {

TEST(Window, AGameIsReviewedAndItsTurningPointTriedAgain) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--moves", "f3 e5 g4"});
    desktop.press("hint");
    EXPECT_EQ(desktop.play("d8", "h4"), "d8h4");
    desktop.press("review");
    desktop.press("retry");
    desktop.awaitControl("rematch");
    desktop.type("h3\n");
    EXPECT_EQ(desktop.await("move")["uci"], "h2h3");
    desktop.press("return");
    desktop.awaitControl("retry");
    EXPECT_EQ(desktop.quit().errors, "");
}

TEST(Window, AShowcasePlaysOnAndASideIsTakenOver) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--showcase", "--pace", "headlong", "--white", "ai:6",
                   "--black", "ai:6", "--fen", "7k/R7/1R6/8/8/8/8/K7 w - - 0 1"});
    for (int game = 0; game < 2; ++game) EXPECT_EQ(desktop.await("end")["result"], "1-0");
    desktop.key("ctrl+n");
    desktop.press("back");
    desktop.press("showcase");
    desktop.awaitControl("tour-1");
    desktop.press("begin");
    desktop.press("take-black");
    desktop.awaitControl("hand-back");
    EXPECT_EQ(desktop.quit().errors, "");
}

TEST(Window, TheGalleryPlaysAPairingByMouseAndKeys) {
    Desktop desktop;
    desktop.start({});
    for (const char* control : {"gallery", "attacker-3", "victim-1", "play", "again", "next"})
        desktop.press(control);
    for (const char* key : {"Left", "space", "Escape"}) desktop.key(key);
    desktop.press("shelf-1");
    desktop.press("scene-1");
    desktop.press("play");
    desktop.awaitControl("previous");
    EXPECT_EQ(desktop.quit().errors, "");
    EXPECT_FALSE(
        std::filesystem::exists(desktop.home().path() / ".local/share/wizardchess/autosave.json"));
}

}  // namespace
}  // namespace wc::test
