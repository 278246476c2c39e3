#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "app/film_encoder.hpp"
#include "app/film_job.hpp"
#include "app/film_stream.hpp"
#include "app/screenplay.hpp"
#include "assets/statue_loader.hpp"
#include "baked_model.hpp"
#include "notation/fen.hpp"
#include "notation/typed_moves.hpp"
#include "rules/error.hpp"
#include "script/variant_loader.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace wc::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using State = FilmJob::State;

constexpr const char* kPawnsMeet = "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1";
constexpr const char* kLongGame =
    "e4 d5 exd5 Nf6 Nc3 a6 a3 h6 h3 Qxd5 Nxd5 b6 b3 c6 c3 g6 g3 e6 d3 Be7 Be2";

Record recordOf(const std::string& moves, const std::string& fen = "") {
    const VariantPtr chess = loadVariant(Folders::locate(), "chess");
    const Position start = parseFen(chess, fen.empty() ? chess->startFens.front() : fen);
    Position walk = start;
    return Record::of(start, playTypedMoves(walk, moves));
}

Screenplay screenplayOf(const Record& record, std::vector<Passage> passages, Duels duels) {
    Theatre theatre(record.variant, bakedModel, Folders::locate(), 0);
    theatre.setDuels(duels);
    return {record, std::nullopt, std::move(passages), std::move(theatre), {64, 48}};
}

/// Sets PATH while it lives.
class WithPath {
public:
    explicit WithPath(const fs::path& folder) : before_(std::getenv("PATH")) {
        setenv("PATH", folder.c_str(), 1);
    }
    ~WithPath() { setenv("PATH", before_.c_str(), 1); }

private:
    std::string before_;
};

/// Films a pawn's capture over an older film. Its pictures are black until `whiteFrom`.
class Film : public testing::Test {
protected:
    std::unique_ptr<FilmJob> start() {
        const ui::Textures textures{
            [this](int, int, const std::vector<std::uint8_t>&) { return this; }, [](void*) {}};
        const auto shoot = [this](const scene::Frame& frame, const ImDrawData*) {
            const glm::ivec2 size = request.size;
            return render::Image{
                size.x, size.y,
                std::vector<std::uint8_t>(4 * size.x * size.y, frame.time >= whiteFrom ? 255 : 0)};
        };
        return std::make_unique<FilmJob>(
            request, FilmCrew{Folders::locate(), bakedModel, textures, {}, shoot});
    }
    static void finish(FilmJob& job) {
        while (job.running()) job.advance(10ms);
    }
    std::string refusal() {
        try {
            start();
        } catch (const InputError& error) {
            return error.what();
        }
        return "";
    }
    std::string decoded(std::vector<std::string> how) const {
        how.insert(how.begin(), {"-v", "error", "-i", request.file});
        how.emplace_back("-");
        const test::Finished finished = test::run({findFfmpeg(), how});
        EXPECT_EQ(finished.errors, "");
        return finished.out;
    }
    void expectNothingChanged() const {
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
        EXPECT_EQ(test::readFile(older), "an older film");
    }

    test::TempFolder folder;
    /// Its name would mean something to a shell, and to ffmpeg.
    fs::path older = folder.write("-y pipe:%d $(x) \"%s\" ##\n將.mp4", "an older film");
    FilmRequest request{.record = recordOf("exd5", kPawnsMeet), .file = older, .size = {64, 48}};
    double whiteFrom = 1e9;
};

/// The moment near `around` at which the sound grows by the most.
double sharpestOnset(const std::string& bytes, double around) {
    constexpr int kWindow = audio::kSampleRate / 100;
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    const auto energyFrom = [&](int first) {
        double sum = 0.0;
        for (int i = first; i < first + kWindow; ++i) sum += std::pow(samples.at(i), 2);
        return sum;
    };
    std::pair<double, int> sharpest;
    const int middle = static_cast<int>(around * audio::kSampleRate);
    for (int at = middle - 50 * kWindow; at < middle + 50 * kWindow; at += kWindow / 10) {
        // The hall rings on, so the last tenth of a second is the measure of what is new.
        double before = 0.0;
        for (int back = 1; back <= 10; ++back)
            before = std::max(before, energyFrom(at - back * kWindow));
        sharpest = std::max(sharpest, {energyFrom(at) - before, at});
    }
    return static_cast<double>(sharpest.second) / audio::kSampleRate;
}

TEST_F(Film, TheBlowIsHeardWithinAFrameOfItsPicture) {
    Screenplay rehearsal = screenplayOf(request.record, {{0, 1}}, Duels::Full);
    const auto isBlow = [](const scene::SoundCue& cue) {
        return cue.sound == scene::Sound::BlowCut || cue.sound == scene::Sound::BlowCrush;
    };
    while (std::ranges::none_of(rehearsal.takeSounds(), isBlow)) {
        ASSERT_FALSE(rehearsal.over());
        rehearsal.step();
    }
    whiteFrom = rehearsal.frame().time;
    request.volumes = {1.0F, 0.0F, 0.0F};

    const auto job = start();
    finish(*job);
    ASSERT_EQ(job->state(), State::Done) << job->error();
    const std::string shades = decoded({"-an", "-s", "1x1", "-pix_fmt", "gray", "-f", "rawvideo"});
    const std::string sound = decoded({"-vn", "-ac", "1", "-f", "f32le"});
    constexpr double kFrame = 1.0 / kFilmFramesPerSecond;
    EXPECT_NEAR(kFrame * shades.size(), job->seconds(), 1e-6);
    EXPECT_NEAR(sound.size() / (4.0 * audio::kSampleRate), job->seconds(), kFrame);
    const auto white =
        std::ranges::find_if(shades, [](unsigned char shade) { return shade > 128; });
    ASSERT_NE(white, shades.end());
    const double seen = kFrame * (white - shades.begin());
    EXPECT_NEAR(sharpestOnset(sound, seen), seen, kFrame);
}

TEST_F(Film, ReplacesTheOlderFilmOnlyWhenItIsWhole) {
    request.duels = Duels::Off;
    const auto job = start();
    for (float progress = 0.0F; job->running(); job->advance(0ms)) {
        EXPECT_GE(job->progress(), std::exchange(progress, job->progress()));
        EXPECT_LT(progress, 1.0F);
        expectNothingChanged();
    }
    EXPECT_EQ(job->state(), State::Done) << job->error();
    EXPECT_EQ(job->progress(), 1.0F);
    EXPECT_EQ(test::readFile(older).substr(4, 4), "ftyp");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Film, CancellingOrDroppingItChangesNothing) {
    for (const bool cancelled : {true, false}) {
        auto job = start();
        while (job->running() && job->seconds() < 1.0) job->advance(0ms);
        if (cancelled) {
            job->cancel();
            job->advance(0ms);
            EXPECT_EQ(job->state(), State::Cancelled);
        } else {
            job.reset();
        }
        expectNothingChanged();
    }
}

TEST_F(Film, AMissingFfmpegIsNamed) {
    const WithPath empty(folder.path());
    EXPECT_NE(refusal().find("install ffmpeg"), std::string::npos);
    expectNothingChanged();
}

TEST_F(Film, AnFfmpegThatFailsIsReportedWhateverItsExitCode) {
    request.duels = Duels::Off;
    for (const auto& [script, words] :
         {std::pair{"echo No space left on device >&2; exit 1", "No space left"},
          {"echo half >&3; /bin/cat >/dev/null; echo Error writing trailer >&2", "trailer"},
          {"/bin/cat >/dev/null", "gave up"}}) {
        const test::TempFolder programs;
        fs::permissions(programs.write("ffmpeg", std::string("#!/bin/sh\n") + script + "\n"),
                        fs::perms::owner_all);
        const WithPath path(programs.path());
        const auto job = start();
        finish(*job);
        EXPECT_EQ(job->state(), State::Failed);
        EXPECT_NE(job->error().find(words), std::string::npos) << job->error();
        expectNothingChanged();
    }
}

TEST_F(Film, RunningOutOfRoomChangesNothing) {
    std::signal(SIGXFSZ, SIG_IGN);  // As the game does.
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{4096, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const auto job = start();
    setrlimit(RLIMIT_FSIZE, &before);
    finish(*job);
    EXPECT_EQ(job->state(), State::Failed);
    EXPECT_NE(job->error().find(older.string()), std::string::npos) << job->error();
    expectNothingChanged();
}

TEST_F(Film, RefusesAPlaceThatCannotHoldAFilm) {
    const test::TempFolder other;
    fs::create_directory(other.path() / "folder.mp4");
    for (const auto& [name, words] : {std::pair{"game.pgn", ".mp4"},
                                      {"folder.mp4", "not a file"},
                                      {"absent/film.mp4", "absent/film.mp4"}}) {
        request.file = other.path() / name;
        EXPECT_NE(refusal().find(words), std::string::npos) << name;
    }
}

TEST(FilmPath, IsOneThatNoFileHas) {
    const test::TempFolder folder;
    folder.write("a_b.mp4", "");
    EXPECT_EQ(unusedFilmPath(folder.path(), "a/b"), folder.path() / "a_b (2).mp4");
}

TEST(Highlights, AreTheCapturesWithTheMoveBeforeAndTheEnd) {
    EXPECT_EQ(highlightsOf(recordOf(kLongGame)), (std::vector<Passage>{{1, 3}, {8, 11}, {18, 21}}));
    EXPECT_EQ(highlightsOf(recordOf(kLongGame), 10), (std::vector<Passage>{{10, 11}, {18, 21}}));
    EXPECT_EQ(highlightsOf(recordOf("e4")), (std::vector<Passage>{{0, 1}}));
    EXPECT_EQ(highlightsOf(recordOf("")), (std::vector<Passage>{{0, 0}}));
}

TEST(Screenplay, PlaysItsPassagesWithDarknessBetweenAndTellsTheResult) {
    Record record = recordOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    record.setTag("White", "100% {}");
    Screenplay screenplay = screenplayOf(record, {{0, 1}, {5, 7}}, Duels::Off);
    std::vector<std::string> told;
    for (; !screenplay.over(); screenplay.step()) {
        const ui::FilmWords words = screenplay.words();
        const std::string now = words.darkness > 0.99F ? "dark" : words.headline + words.caption;
        if (!now.empty() && (told.empty() || told.back() != now)) told.push_back(now);
    }
    EXPECT_EQ(told, (std::vector<std::string>{"dark", "100% {} v Black", "1. e4", "dark", "3… Nf6",
                                              "4. Qxf7#", "100% {} wins", "dark"}));
    EXPECT_EQ(screenplay.frame().statues.size(), 31U);
}

}  // namespace
}  // namespace wc::app
