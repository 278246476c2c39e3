#include "desktop.hpp"

namespace wc::test {
namespace {

TEST(Window, ANewcomerTakesTheFirstLessonAndSolvesAPuzzleFromAFile) {
    Desktop desktop;
    desktop.start({"--duels", "quick"});
    desktop.press("learn");
    desktop.press("begin");
    EXPECT_EQ(desktop.play("d2", "d3"), "d2d3");
    EXPECT_EQ(desktop.await("takeback")["uci"], "d2d3");
    EXPECT_EQ(desktop.play("d2", "d6"), "d2d6");
    desktop.press("onward");
    desktop.awaitControl("hint");
    EXPECT_EQ(desktop.quit().errors, "");

    desktop.start({"--duels", "off",
                   desktop.home().write(
                       "mine.csv", "a1,r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a7 e1e8,700\n")});
    desktop.awaitControl("shelf-3");
    desktop.press("grade-0");
    EXPECT_EQ(desktop.await("move")["uci"], "a8a7");
    desktop.await("ready");
    desktop.type("Re8\n");
    EXPECT_EQ(desktop.await("end")["reason"], "checkmate");
    desktop.awaitControl("onward");
    EXPECT_EQ(desktop.quit().errors, "");

    const auto progress = nlohmann::json::parse(
        readFile(desktop.home().path() / ".local/share/wizardchess/progress.json"));
    EXPECT_EQ(progress["lessons"]["rook"], 1);
    EXPECT_EQ(progress["puzzles"].front(), "unaided");
}

}  // namespace
}  // namespace wc::test
