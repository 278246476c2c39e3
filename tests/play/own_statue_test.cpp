#include "desktop.hpp"
#include "script/folders.hpp"

namespace wc::test {
namespace {

TEST(Window, APlayersStatueIsShownAndABrokenOneIsReported) {
    Desktop desktop;
    const auto pictureWithPawn = [&](const std::string& bytes) {
        if (!bytes.empty())
            desktop.home().write(".local/share/wizardchess/statues/pawn.glb", bytes);
        const std::string file = desktop.home().path() / "board.png";
        const Desktop::Finished finished = desktop.run({"--variant", "gardner", "--quality", "low",
                                                        "--size", "320x240", "--screenshot", file});
        EXPECT_EQ(finished.exitCode, 0);
        return std::pair(readFile(file), finished.errors);
    };
    const std::string ours = pictureWithPawn("").first;
    const auto [replaced, silence] =
        pictureWithPawn(readFile(Folders::locate().data / "statues/rook.glb"));
    EXPECT_TRUE(replaced != ours);
    EXPECT_EQ(silence, "");
    const auto [kept, complaint] = pictureWithPawn("not a model");
    EXPECT_TRUE(kept == ours);
    EXPECT_NE(complaint.find("pawn.glb"), std::string::npos) << complaint;
}

}  // namespace
}  // namespace wc::test
