#include <thread>

#include "desktop.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

TEST(Window, AGameFromTheTitleToMateByClicks) {
    Desktop desktop;
    desktop.start({});
    desktop.press("new-game");
    desktop.press("opponent-1");
    desktop.awaitControl("other-name");
    desktop.press("begin");

    for (const std::string move : {"e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"}) {
        ASSERT_EQ(desktop.play(move.substr(0, 2), move.substr(2)), move);
    }
    EXPECT_EQ(desktop.await("capture")["square"], "f7");
    const nlohmann::json end = desktop.await("end");
    EXPECT_EQ(end["result"], "1-0");
    EXPECT_EQ(end["reason"], "checkmate");
    desktop.awaitControl("rematch");

    const Desktop::Finished finished = desktop.quit();
    EXPECT_EQ(finished.exitCode, 0);
    EXPECT_EQ(finished.errors, "");
    const fs::directory_iterator records(desktop.home().path() / ".local/share/wizardchess/games");
    EXPECT_NE(readFile(records->path()).find("4. Qxf7# 1-0"), std::string::npos);
}

TEST(Window, TheFinalChallengeFromTheTitleToItsEnding) {
    Desktop desktop;
    desktop.start({"--duels", "off"});
    desktop.press("challenge");
    desktop.press("begin");
    EXPECT_EQ(desktop.await("move")["uci"], "d1d3");
    desktop.await("ready");
    desktop.press("saddle");
    for (const std::string move : {"c5c3", "g5h3", "a3c5", "c5e3"}) {
        ASSERT_EQ(desktop.play(move.substr(0, 2), move.substr(2)), move);
        if (move != "c5e3") desktop.await("move");
    }
    EXPECT_EQ(desktop.await("end")["result"], "0-1");
    desktop.press("title");
    desktop.awaitControl("challenge");
}

TEST(Window, DragsTypesPromotesAndTakesBack) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--fen", "r3k3/1P5p/8/8/8/8/1P6/4K3 w - - 0 1"});
    desktop.await("ready");
    desktop.drag("b2", "b8");
    desktop.drag("b2", "b4");
    EXPECT_EQ(desktop.await("move")["uci"], "b2b4");

    desktop.await("ready");
    desktop.type("h5\n");
    EXPECT_EQ(desktop.await("move")["uci"], "h7h5");

    desktop.await("ready");
    desktop.drag("b7", "a8");
    desktop.press("promote-N");
    EXPECT_EQ(desktop.await("move")["uci"], "b7a8n");

    desktop.press("take-back");
    EXPECT_EQ(desktop.await("takeback")["uci"], "b7a8n");
}

TEST(Window, PlaysTheComputerAsBlackFromEveryViewAndShape) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--white", "ai:2"});
    desktop.await("move");
    const nlohmann::json squares = desktop.await("ready")["squares"];
    EXPECT_GT(squares["e8"][1], squares["e1"][1]) << "Black sits nearest";

    desktop.key("Tab");
    EXPECT_EQ(desktop.play("h7", "h6"), "h7h6");
    desktop.await("move");
    desktop.await("ready");
    desktop.xdotool({"windowsize", "WINDOW", "400", "600"});
    for (const nlohmann::json& pixel : nlohmann::json(desktop.await("ready")["squares"]))
        EXPECT_LT(pixel[0], 400);
    desktop.key("Tab");
    EXPECT_EQ(desktop.play("a7", "a6"), "a7a6");

    desktop.press("resign");
    desktop.press("confirm");
    EXPECT_EQ(desktop.await("end")["reason"], "resignation");
}

TEST(Window, NearStatuesCoverFarOnesFromBlacksSeat) {
    Desktop desktop;
    desktop.xdotool({"mousemove", "0", "0"});
    desktop.start({"--white", "ai:1", "--fen", "8/p7/8/4k3/4R3/8/8/K7 b"});
    // At the middle of e4: White's stone is warm, and Black's cold.
    const auto warmth = [&] {
        const nlohmann::json squares = desktop.await("ready")["squares"];
        const auto between = [&](int axis) {
            return (squares["d4"][axis].get<int>() + squares["f4"][axis].get<int>()) / 2;
        };
        return desktop.warmth(between(0), between(1));
    };
    EXPECT_LT(warmth(), 0) << "the king stands before the rook";
    desktop.key("Tab");
    EXPECT_GT(warmth(), 0) << "from above, nothing hides the rook";
    desktop.key("Tab");
    EXPECT_LT(warmth(), 0) << "the king stands before the rook again";
}

TEST(Window, ContinuesAXiangqiGameAfterBeingKilled) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--variant", "xiangqi"});
    EXPECT_EQ(desktop.play("h3", "e3"), "h3e3");
    const fs::path autosave = desktop.home().path() / ".local/share/wizardchess/autosave.json";
    for (int tries = 0; tries < 600 && !fs::exists(autosave); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    desktop.kill();

    desktop.start({"--duels", "off"});
    desktop.press("continue");
    EXPECT_EQ(desktop.play("h10", "g8"), "h10g8");
}

TEST(Window, CopiesAndPastesByTheClipboard) {
    Desktop desktop;
    desktop.start({"--duels", "off", "--variant", "xiangqi", "--moves", "C2=5"});
    desktop.await("ready");
    desktop.key("ctrl+c");
    desktop.key("ctrl+v");
    EXPECT_EQ(desktop.await("placed")["pieces"]["e3"], "C");

    desktop.press("return");
    desktop.await("ready");
    desktop.key("ctrl+shift+c");
    desktop.key("ctrl+v");
    desktop.press("next");
    EXPECT_EQ(desktop.await("move")["uci"], "h3e3");
}

TEST(Window, PicksAFileSearchesItAndPlaysOnFromAGame) {
    Desktop desktop;
    desktop.home().write(
        "two.pgn",
        "[White \"Alpha\"]\n\n1. e4 e5 *\n\n[White \"Béta ## %s\"]\n\n1. d4 d5 2. c4 *\n");
    desktop.start({"--duels", "off"});
    desktop.press("open");
    desktop.press("file-0");
    desktop.press("game-0");
    desktop.press("games");
    desktop.awaitControl("search");
    desktop.type("beta\n");
    desktop.press("next");
    EXPECT_EQ(desktop.await("move")["uci"], "d2d4");

    desktop.press("play-from-here");
    desktop.press("opponent-1");
    desktop.awaitControl("other-name");
    desktop.press("begin");
    EXPECT_EQ(desktop.play("g8", "f6"), "g8f6");
}

}  // namespace
}  // namespace wc::test
