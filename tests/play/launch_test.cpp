#include "desktop.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

void expectRefusal(const Desktop::Finished& finished, int exitCode, const std::string& words) {
    EXPECT_EQ(finished.exitCode, exitCode) << finished.errors;
    EXPECT_NE(finished.errors.find(words), std::string::npos) << finished.errors;
    EXPECT_EQ(finished.output, "");
}

/// From a PNG's header.
std::pair<int, int> sizeOf(const fs::path& picture) {
    const std::string bytes = readFile(picture);
    const auto at = [&](int place) {
        return static_cast<unsigned char>(bytes.at(place)) * 256 +
               static_cast<unsigned char>(bytes.at(place + 1));
    };
    return {at(18), at(22)};
}

TEST(Launch, NamesWhatIsWrongOnTheCommandLine) {
    Desktop desktop;
    expectRefusal(desktop.run({"--fen", "8/8/8 w"}), 1, "8/8/8");
    expectRefusal(desktop.run({"--moves", "e4 e5 Ke3"}), 1, "Ke3");
    expectRefusal(desktop.run({"--white", "ai:99"}), 1, "ai:99");
    expectRefusal(desktop.run({"--variant", "nonesuch"}), 1, "nonesuch");
    expectRefusal(desktop.run({"--size", "100x100"}), 1, "320x240");
    expectRefusal(desktop.run({"--size", "7681x4320"}), 1, "7680x4320");
    expectRefusal(desktop.run({"--size", "7680x4321"}), 1, "7680x4320");
    expectRefusal(desktop.run({"absent.pgn"}), 1, "absent.pgn");
    expectRefusal(desktop.run({"--size", "big"}), 2, "WIDTHxHEIGHT");
    expectRefusal(desktop.run({"--quality", "best"}), 2, "best");
    expectRefusal(desktop.run({"--sheet", "cats", "out"}), 2, "cats");
    expectRefusal(desktop.run({"--frobnicate"}), 2, "--frobnicate");
}

TEST(Launch, HelpAndUsageErrorsAreInThePlayersLanguage) {
    Desktop desktop;
    const auto firstLine = [&](const Words& arguments, const Words& environment) {
        const std::string help = desktop.run(arguments, environment).output;
        return help.substr(0, help.find('\n'));
    };
    const std::string german = "Wizard Chess: Steinstatuen, die gehen, kämpfen und zerspringen.";
    const std::string english = "Wizard Chess: stone statues that walk, fight and shatter.";
    EXPECT_EQ(firstLine({"--help"}, {}), english);
    EXPECT_EQ(firstLine({"--help"}, {"LC_ALL=de_DE.UTF-8"}), german);
    EXPECT_EQ(firstLine({"--help", "--lang", "de"}, {}), german);
    EXPECT_EQ(firstLine({"--lang=en", "-h"}, {"LC_ALL=de_DE.UTF-8"}), english);
    expectRefusal(desktop.run({"--size", "big", "--lang", "de"}), 2, "BREITExHÖHE");
    expectRefusal(desktop.run({"--lang", "xx"}), 2, "\"xx\" is none of: en");
    expectRefusal(desktop.run({"--lang"}), 2, "--lang");
}

TEST(Launch, SaysWhatIsNeededWithoutADisplayOrOpenGl) {
    expectRefusal(Desktop().run({}, {"DISPLAY"}), 1, "X11 display");
    expectRefusal(Desktop().run({}, {"MESA_GL_VERSION_OVERRIDE=2.1"}), 1, "OpenGL 3.3");
    expectRefusal(Desktop({"-extension", "GLX"}).run({}), 1, "OpenGL 3.3");
}

TEST(Launch, AScreenshotShowsThePositionAndLeavesNoOtherFile) {
    Desktop desktop;
    const auto shoot = [&](const std::string& name, const std::string& moves) {
        const fs::path file = desktop.home().path() / name;
        const Desktop::Finished finished = desktop.run(
            {"--moves", moves, "--size", "400x700", "--quality", "low", "--screenshot", file});
        EXPECT_EQ(finished.exitCode, 0);
        EXPECT_EQ(finished.errors, "");
        EXPECT_EQ(sizeOf(file), std::pair(400, 700));
        return readFile(file);
    };
    const std::string first = shoot("a.png", "e4 d5 exd5");
    EXPECT_TRUE(first == shoot("b.png", "e2e4 d7d5 e4d5"));
    EXPECT_FALSE(first == shoot("c.png", "e4 d5 e5"));
    EXPECT_FALSE(fs::exists(desktop.home().path() / ".local/share/wizardchess"));
    expectRefusal(desktop.run({"--size", "320x240", "--screenshot", "/dev/null/x.png"}), 1,
                  "/dev/null/x.png");
}

TEST(Launch, AScreenshotCanCatchTheLastMoveMidway) {
    Desktop desktop;
    const fs::path file = desktop.home().path() / "shot.png";
    const auto shoot = [&](const char* seconds) {
        EXPECT_EQ(desktop
                      .run({"--moves", "e4 d5 exd5", "--size", "320x240", "--quality", "low",
                            "--screenshot", file, "--at", seconds})
                      .exitCode,
                  0);
        return readFile(file);
    };
    const std::string midway = shoot("1.5");
    EXPECT_TRUE(midway == shoot("1.5"));
    EXPECT_FALSE(midway == shoot("1.6"));
    expectRefusal(desktop.run({"--at", "1"}), 2, "--screenshot");
}

TEST(Launch, WritesASheetForEachStatueAndScreen) {
    Desktop desktop;
    const fs::path folder = desktop.home().path() / "sheets";
    for (const char* kind : {"statues", "screens"}) {
        EXPECT_EQ(desktop.run({"--size", "480x320", "--quality", "low", "--sheet", kind, folder})
                      .exitCode,
                  0);
    }
    for (const std::string name :
         {"pawn", "knight", "bishop", "rook", "queen", "king", "title", "ending", "editor"}) {
        EXPECT_EQ(sizeOf(folder / (name + ".png")), std::pair(480, 320)) << name;
    }
}

TEST(Launch, StartsWhenSettingsAskForMoreAntialiasingThanThereIs) {
    Desktop desktop;
    desktop.home().write(".config/wizardchess/settings.json",
                         R"({"version": 1, "antialiasing": 16, "duels": "off"})");
    desktop.start({"--white", "human", "--quality", "medium", "--size", "480x360"});
    EXPECT_EQ(desktop.play("e2", "e4"), "e2e4");
    EXPECT_EQ(desktop.quit().exitCode, 0);
}

TEST(Launch, TheBenchmarkGivesEveryFigure) {
    const Desktop::Finished finished =
        Desktop().run({"--benchmark", "--size", "320x240", "--quality", "low", "--duels", "quick"});
    ASSERT_EQ(finished.exitCode, 0) << finished.errors;
    const nlohmann::json report = nlohmann::json::parse(finished.output);
    for (const char* figure : {"fps", "frame_ms_median", "frame_ms_p99", "update_ms_p99",
                               "draw_calls_max", "triangles_max", "bodies_max", "startup_ms",
                               "rss_mb", "bare_frame_ms", "bullet_step_ms"}) {
        EXPECT_GT(report.at(figure).get<double>(), 0.0) << figure;
    }
}

}  // namespace
}  // namespace wc::test
