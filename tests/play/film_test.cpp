#include <csignal>

#include "desktop.hpp"
#include "support/program.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

TEST(Film, IsAnMp4OfAnySizeWithPicturesAndSoundOfOneLength) {
    Desktop desktop;
    const fs::path record = desktop.home().write(
        "game.pgn", "[FEN \"4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1\"]\n[SetUp \"1\"]\n\n1. exd5 *\n");
    const fs::path film = desktop.home().path() / "game.mp4";
    const Desktop::Finished finished = desktop.run(
        {record, "--film", film, "--size", "321x241", "--quality", "low", "--duels", "off"});
    ASSERT_EQ(finished.exitCode, 0) << finished.errors;
    EXPECT_EQ(finished.output, "");
    EXPECT_NE(finished.errors.find("100%"), std::string::npos) << finished.errors;

    const Finished probed =
        run({peerProgram("ffprobe"), {"-v", "error", "-show_streams", "-of", "json", film}});
    EXPECT_EQ(probed.errors, "");
    const nlohmann::json streams = nlohmann::json::parse(probed.out).at("streams");
    ASSERT_EQ(streams.size(), 2U);
    EXPECT_EQ(streams[0]["codec_name"], "h264");
    EXPECT_EQ(streams[0]["width"], 321);
    EXPECT_EQ(streams[0]["height"], 241);
    EXPECT_EQ(streams[0]["avg_frame_rate"], "30/1");
    EXPECT_EQ(streams[1]["codec_name"], "aac");
    EXPECT_EQ(streams[1]["channels"], 2);
    const auto secondsOf = [&](int stream) {
        return std::stod(streams[stream]["duration"].get<std::string>());
    };
    EXPECT_GT(secondsOf(0), 5.0);
    EXPECT_NEAR(secondsOf(1), secondsOf(0), 1.0 / 30);
}

TEST(Film, WithoutFfmpegSaysSoBeforeItNeedsADisplay) {
    Desktop desktop;
    const fs::path film = desktop.home().path() / "game.mp4";
    const Desktop::Finished finished = desktop.run({"--film", film}, {"DISPLAY", "PATH=/nowhere"});
    EXPECT_EQ(finished.exitCode, 1);
    EXPECT_NE(finished.errors.find("install ffmpeg"), std::string::npos) << finished.errors;
    EXPECT_FALSE(fs::exists(film));
}

TEST(Film, CtrlCOrAKillLeavesOnlyTheOlderFilm) {
    for (const int signal : {SIGINT, SIGKILL}) {
        Desktop desktop;
        const fs::path film = desktop.home().write("films/game.mp4", "an older film");
        // It stands in for ffmpeg, and signals the game once it has written a part.
        const fs::path ffmpeg = desktop.home().write(
            "programs/ffmpeg", "#!/bin/sh\necho part >&3\nkill -" + std::to_string(signal) +
                                   " $PPID\nexec /bin/cat >/dev/null\n");
        fs::permissions(ffmpeg, fs::perms::owner_all);
        const Desktop::Finished finished = desktop.run(
            {"--moves", "e4 e5", "--film", film, "--size", "320x240", "--quality", "low"},
            {"PATH=" + ffmpeg.parent_path().string()});
        EXPECT_EQ(finished.exitCode, signal == SIGINT ? 1 : 128 + SIGKILL);
        EXPECT_EQ(finished.errors.find("cancelled") != std::string::npos, signal == SIGINT);
        EXPECT_EQ(readFile(film), "an older film");
        EXPECT_EQ(std::distance(fs::directory_iterator(film.parent_path()), {}), 1);
    }
}

}  // namespace
}  // namespace wc::test
