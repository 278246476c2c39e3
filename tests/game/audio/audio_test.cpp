#include "audio/audio.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <numbers>
#include <set>
#include <span>
#include <thread>

#include "audio/clip.hpp"
#include "audio/composer.hpp"
#include "audio/effects.hpp"
#include "audio/voices.hpp"
#include "scene/tune.hpp"

namespace wc::audio {
namespace {

using scene::Sound;
using Samples = std::vector<float>;

constexpr int kFrame = kSampleRate / 60;
constexpr Volumes kEffectsOnly{1.0F, 0.0F, 0.0F};
constexpr float kAudible = 0.003F;  // -50 dB
constexpr float kSilent = 1e-5F;

/// Keeps OpenAL from looking for the sound servers of whoever runs the tests.
class Hall : public testing::Test {
protected:
    void SetUp() override {
        setenv("ALSOFT_DRIVERS", "null", 1);
        // OpenAL reads its settings once, so a test that changes them needs a fresh process.
        GTEST_FLAG_SET(death_test_style, "threadsafe");
    }
};

void append(Samples& samples, const Samples& more) {
    samples.insert(samples.end(), more.begin(), more.end());
}

Samples listen(Audio& audio, float seconds) {
    Samples heard;
    for (long frame = std::lround(seconds * 60.0F); frame > 0; --frame) {
        audio.update(1.0F / 60.0F);
        append(heard, audio.renderLoopback(kFrame));
    }
    return heard;
}

std::span<const float> during(const Samples& stereo, float from, float to) {
    const auto index = [](float time) { return 2 * static_cast<std::size_t>(time * kSampleRate); };
    return std::span(stereo).subspan(index(from), index(to) - index(from));
}

float peakOf(std::span<const float> samples) {
    float peak = 0.0F;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

double decibelsOf(std::span<const float> samples, std::size_t first = 0, std::size_t stride = 1) {
    double sum = 1e-20;
    for (std::size_t i = first; i < samples.size(); i += stride) sum += samples[i] * samples[i];
    return 10.0 *
           std::log10(sum * static_cast<double>(stride) / static_cast<double>(samples.size()));
}

double leftOverRight(std::span<const float> stereo) {
    return decibelsOf(stereo, 0, 2) - decibelsOf(stereo, 1, 2);
}

float steepestStep(std::span<const float> samples, std::size_t channels) {
    float steepest = 0.0F;
    for (std::size_t i = channels; i < samples.size(); ++i) {
        steepest = std::max(steepest, std::abs(samples[i] - samples[i - channels]));
    }
    return steepest;
}

scene::Transform seatAt(float distance) {
    const glm::quat down = glm::angleAxis(-0.7F, glm::vec3(1.0F, 0.0F, 0.0F));
    return {down * glm::vec3(0.0F, 0.0F, distance), down};
}

Samples loudestScene(Audio& audio) {
    Random random(5);
    audio.play({Sound::BlowCrush, {0.0F, 1.0F, 0.0F}, 1.0F, 1.0F});
    audio.play({Sound::Shatter, {0.0F, 1.0F, 0.0F}, 1.0F, 1.0F});
    Samples heard;
    for (int frame = 0; frame < 30; ++frame) {
        for (int contact = frame % 3 == 0 ? 4 : 0; contact > 0; --contact) {
            const glm::vec3 place{random.between(-1.0F, 1.0F), 0.0F, random.between(-1.0F, 1.0F)};
            audio.play({Sound::Rubble, place, 1.0F, random.unit()});
        }
        append(heard, listen(audio, 1.0F / 60.0F));
    }
    append(heard, listen(audio, 1.0F));
    return heard;
}

TEST_F(Hall, EveryVoiceOfAScriptsSoundIsHeardOnTimeAndDoesNotClip) {
    using Voice = scene::TunePart::Voice;
    Audio audio(Output::Loopback, 1);
    audio.setVolumes(kEffectsOnly);
    for (int voice = 0; voice <= static_cast<int>(Voice::Grains); ++voice) {
        for (const float hertz : {20.0F, 12'000.0F}) {
            const scene::TunePart part{
                static_cast<Voice>(voice), 0.2F, 0.3F, hertz, 440.0F, 1.0F, 10.0F};
            audio.play({.position = {0.0F, 0.0F, -1.0F},
                        .tune = std::make_shared<scene::Tune>(scene::Tune{{part}})});
            const Samples heard = listen(audio, 0.6F);
            EXPECT_GT(peakOf(during(heard, 0.2F, 0.6F)), kAudible) << voice << " at " << hertz;
            EXPECT_LT(peakOf(heard), 1.0F) << voice << " at " << hertz;
            if (voice == 0 && hertz == 20.0F) {
                EXPECT_LT(peakOf(during(heard, 0.0F, 0.15F)), kAudible);
            }
        }
    }
}

TEST_F(Hall, ABlowIsHeardOnItsOwnSide) {
    Audio audio(Output::Loopback, 1);
    audio.setVolumes(kEffectsOnly);
    const auto balance = [&](const glm::vec3& position) {
        audio.play({Sound::BlowCut, position});
        return leftOverRight(during(listen(audio, 3.0F), 0.0F, 0.1F));
    };
    EXPECT_GT(balance({-3.0F, 0.0F, 0.0F}), 3.0);
    EXPECT_LT(balance({3.0F, 0.0F, 0.0F}), -3.0);

    // From Black's side, left and right change places.
    const glm::quat about = glm::angleAxis(std::numbers::pi_v<float>, glm::vec3(0.0F, 1.0F, 0.0F));
    audio.setListener({glm::vec3(0.0F), about});
    EXPECT_LT(balance({-3.0F, 0.0F, 0.0F}), -3.0);

    audio.setListener(seatAt(12.0F));
    EXPECT_GT(balance({-3.5F, 0.0F, 0.0F}), 0.5) << "file a, from the seat";
    EXPECT_LT(balance({3.5F, 0.0F, 0.0F}), -0.5) << "file h, from the seat";
}

TEST_F(Hall, ABlowStartsWithinAFrameOfItsCue) {
    Audio audio(Output::Loopback, 2);
    audio.setVolumes(kEffectsOnly);
    audio.setListener(seatAt(12.0F));
    for (const Sound blow : {Sound::BlowCut, Sound::BlowCrush, Sound::BlowSear}) {
        ASSERT_LT(peakOf(listen(audio, 0.1F)), kAudible);
        audio.play({blow});
        const Samples heard = listen(audio, 5.0F);
        EXPECT_GT(peakOf(during(heard, 0.0F, 1.0F / 60.0F)), 0.5F * peakOf(heard));
    }
}

TEST_F(Hall, TheHallRingsOnAfterAStep) {
    Audio audio(Output::Loopback, 3);
    audio.setVolumes(kEffectsOnly);
    audio.play({Sound::Step, {0.0F, 0.0F, -5.0F}});
    const Samples heard = listen(audio, 3.0F);
    // A step itself is over in half a second.
    const double step = decibelsOf(during(heard, 0.0F, 0.2F));
    const double tail = decibelsOf(during(heard, 0.8F, 1.0F));
    EXPECT_GT(tail, step - 40.0);
    EXPECT_LT(tail, step - 10.0);
    EXPECT_LT(decibelsOf(during(heard, 2.6F, 2.8F)), tail - 20.0);
}

TEST_F(Hall, EachHallRingsForItsOwnTime) {
    for (const float decay : {1.1F, 3.8F}) {
        Audio audio(Output::Loopback, 3);
        audio.setVolumes(kEffectsOnly);
        audio.setSoundscape({.reverb = {.decay = decay, .brightness = 1.0F}});
        listen(audio, 0.5F);
        audio.play({Sound::Step, {0.0F, 0.0F, -5.0F}});
        const Samples heard = listen(audio, 1.5F);
        const double fall =
            decibelsOf(during(heard, 0.6F, 0.9F)) - decibelsOf(during(heard, 1.2F, 1.5F));
        EXPECT_NEAR(60.0 * 0.6 / fall, decay, 0.3 * decay);
    }
}

TEST_F(Hall, WaterAndCricketsAreHeardOnlyWhereTheyAre) {
    Audio audio(Output::Loopback, 4);
    audio.setVolumes({0.0F, 0.0F, 1.0F});
    const auto heardIn = [&](const scene::Soundscape& soundscape) {
        audio.setSoundscape(soundscape);
        listen(audio, 4.0F);
        return listen(audio, 4.0F);
    };
    EXPECT_LT(peakOf(heardIn({.wind = 0.0F})), kSilent);
    const Samples water = heardIn({.waters = {{-3.0F, 0.0F, 0.0F}}, .wind = 0.0F});
    EXPECT_GT(peakOf(water), kAudible);
    EXPECT_GT(leftOverRight(water), 2.0);
    EXPECT_GT(peakOf(heardIn({.wind = 0.0F, .crickets = 1.0F})), kAudible / 3);
}

TEST_F(Hall, BothEnsemblesPlayAsLoud) {
    const auto loudness = [](scene::Ensemble ensemble) {
        Audio audio(Output::Loopback, 5);
        audio.setVolumes({0.0F, 1.0F, 0.0F});
        audio.setSoundscape({.ensemble = ensemble});
        audio.setTension(0.8F);
        return decibelsOf(listen(audio, 20.0F));
    };
    const double gap = loudness(scene::Ensemble::Bowed) - loudness(scene::Ensemble::Plucked);
    EXPECT_LT(std::abs(gap), 5.0);
    EXPECT_NE(gap, 0.0);
}

TEST_F(Hall, TheLoudestSceneStaysBelowFullScale) {
    // Each seed synthesises other takes, whose peaks fall together in other ways.
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Audio audio(Output::Loopback, seed);
        audio.setSoundscape({.fires = {{-2.0F, 1.0F, 0.0F}, {2.0F, 1.0F, 2.0F}},
                             .ensemble = static_cast<scene::Ensemble>(seed % 2)});
        audio.setTension(1.0F);
        listen(audio, 5.0F);
        for (const glm::vec3& head : {glm::vec3(0.0F, 1.0F, 2.0F), glm::vec3(2.0F, 1.0F, 0.0F)}) {
            audio.setListener({head});
            for (int fall = 0; fall < 3; ++fall) {
                const float peak = peakOf(loudestScene(audio));
                EXPECT_LT(peak, 0.95F) << "the limiter should have nothing to do; seed " << seed;
                EXPECT_GT(peak, 0.3F);
            }
        }
    }
}

TEST_F(Hall, EverySoundAtOnceDoesNotClip) {
    Audio audio(Output::Loopback, 5);
    for (std::size_t cue = 0; cue < 10 * kSoundCount; ++cue) {
        audio.play({static_cast<Sound>(cue % kSoundCount), {1.0F, 0.0F, 0.0F}, 1.0F, 1.0F});
    }
    EXPECT_LE(peakOf(listen(audio, 1.5F)), 1.0F);
}

TEST_F(Hall, EverySoundCarriesToTheFarthestSeatAndDiesAway) {
    Audio audio(Output::Loopback, 6);
    audio.setVolumes(kEffectsOnly);
    audio.setListener(seatAt(30.0F));
    for (std::size_t sound = 0; sound < kSoundCount; ++sound) {
        SCOPED_TRACE(sound);
        audio.play({static_cast<Sound>(sound)});
        EXPECT_GT(peakOf(listen(audio, 1.0F)), 0.03F);
        int seconds = 1;
        while (seconds < 8 && peakOf(listen(audio, 1.0F)) > kAudible) ++seconds;
        EXPECT_LT(seconds, 8);
    }
}

TEST(Effects, EveryTakeStartsAndEndsAtRest) {
    for (std::size_t sound = 0; sound < kSoundCount; ++sound) {
        for (const float weight : {0.0F, 1.0F}) {
            SCOPED_TRACE(sound);
            Clip clip{Random(sound)};
            effectOf(static_cast<Sound>(sound),
                     weight > 0 ? scene::Ensemble::Plucked : scene::Ensemble::Bowed)
                .make(clip, weight);
            const Samples take = std::move(clip).once();
            EXPECT_TRUE(std::ranges::all_of(take, [](float x) { return std::abs(x) <= 1.0F; }));
            EXPECT_LT(peakOf(std::span(take).first(2)), 0.01F);
            EXPECT_LT(peakOf(std::span(take).last(kSampleRate / 1000)), 1e-3F);
        }
    }
}

TEST(Clip, ALoopHasNoSeam) {
    Clip clip{Random(1)};
    clip.mode(0.5F, 110.3F, 4.0F, 1.0F);
    Samples loop = std::move(clip).looped(1.0F);
    ASSERT_EQ(loop.size(), kSampleRate);
    EXPECT_GT(peakOf(std::span(loop).first(1000)), 0.2F);
    const float steepest = steepestStep(loop, 1);
    loop.push_back(loop.front());
    EXPECT_LE(steepestStep(loop, 1), steepest * 1.01F);
}

TEST_F(Hall, TheQuietestVoiceGivesWayWithoutAClick) {
    const auto device = Device::open(Output::Loopback);
    const Device::Use use(*device);
    Clip clip{Random(1)};
    clip.mode(0.0F, 100.0F, 20.0F, 1.0F);
    const Take hum(std::move(clip).once());
    const Take hush(Samples(kSampleRate, 0.0F));
    Voices voices(*device, 1);
    const auto run = [&](int frames) {
        Samples heard(2 * kFrame * frames);
        for (int frame = 0; frame < frames; ++frame) {
            voices.update(1.0F / 60.0F);
            device->render(std::span(heard).subspan(2 * kFrame * frame, 2 * kFrame));
        }
        return heard;
    };

    voices.play({.take = &hum, .gain = 0.5F, .reverberation = 0.0F});
    run(10);
    voices.play({.take = &hush, .gain = 0.1F});
    const Samples kept = run(10);
    EXPECT_GT(peakOf(during(kept, 0.1F, 0.15F)), 0.05F)
        << "a quieter sound must not take its place";

    voices.play({.take = &hush, .gain = 0.9F});
    Samples stolen(kept.end() - 2, kept.end());
    append(stolen, run(20));
    EXPECT_LT(peakOf(during(stolen, 0.1F, 0.3F)), kSilent);
    EXPECT_LT(steepestStep(stolen, 2), 2.0F * steepestStep(kept, 2));
}

TEST_F(Hall, StrengthIsHeardAndNoTwoStepsAreAlike) {
    Audio audio(Output::Loopback, 7);
    audio.setVolumes(kEffectsOnly);
    const auto step = [&](float strength) {
        audio.play({Sound::Step, {0.0F, 0.0F, -5.0F}, strength});
        return listen(audio, 3.0F);
    };
    const Samples first = step(1.0F);
    Samples difference = step(1.0F);
    for (std::size_t i = 0; i < first.size(); ++i) difference[i] -= first[i];
    EXPECT_GT(decibelsOf(difference), decibelsOf(first) - 6.0);
    EXPECT_LT(decibelsOf(step(0.2F)), decibelsOf(first) - 5.0);
}

TEST_F(Hall, EachVolumeGovernsOnlyItsOwnPart) {
    const auto mix = [](const Volumes& volumes) {
        Audio audio(Output::Loopback, 8);
        audio.setVolumes(volumes);
        audio.setFires({{-4.0F, 1.0F, 0.0F}});
        Samples heard = listen(audio, 2.0F);
        audio.play({Sound::Parry, {0.0F, 0.0F, -8.0F}});
        append(heard, listen(audio, 1.0F));
        return heard;
    };
    const Samples effects = mix(kEffectsOnly);
    const Samples music = mix({0.0F, 1.0F, 0.0F});
    const Samples ambience = mix({0.0F, 0.0F, 1.0F});
    EXPECT_LT(peakOf(during(effects, 0.0F, 2.0F)), kSilent);
    for (const Samples* part : {&effects, &music, &ambience}) EXPECT_GT(peakOf(*part), kAudible);

    // Were any part heard under another's volume, or under none, the sum would hold it twice.
    Samples rest = mix({});
    for (std::size_t i = 0; i < rest.size(); ++i) rest[i] -= effects[i] + music[i] + ambience[i];
    EXPECT_LT(peakOf(rest), 1e-3F);
}

TEST_F(Hall, AFireIsHeardFromItsBrazierUntilItIsPutOut) {
    Audio audio(Output::Loopback, 9);
    audio.setVolumes({0.0F, 0.0F, 1.0F});
    audio.setFires({{-2.0F, 0.0F, 0.0F}});
    listen(audio, 2.0F);
    const Samples lit = listen(audio, 14.0F);
    audio.setFires({});
    listen(audio, 3.0F);
    const Samples out = listen(audio, 14.0F);
    EXPECT_GT(leftOverRight(lit), leftOverRight(out) + 1.0);
    EXPECT_GT(decibelsOf(lit), decibelsOf(out) + 2.0);
}

TEST_F(Hall, TheSameSeedGivesTheSameSamples) {
    const auto record = [](std::uint64_t seed) {
        Audio audio(Output::Loopback, seed);
        return loudestScene(audio);
    };
    const Samples first = record(10);
    EXPECT_TRUE(first == record(10));
    EXPECT_FALSE(first == record(11));
}

TEST_F(Hall, NumbersOutOfRangeDoNoHarm) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Audio audio(Output::Loopback, 12);
    audio.setVolumes({7.0F, kNan, -1.0F});
    audio.setTension(kNan);
    audio.update(kNan);
    audio.play({Sound::Rubble, glm::vec3(kNan)});
    audio.play({Sound::Rubble, glm::vec3(0.0F), 50.0F, -3.0F});
    const Samples heard = listen(audio, 1.0F);
    EXPECT_TRUE(std::ranges::all_of(heard, [](float x) { return std::abs(x) < 0.5F; }));
    EXPECT_GT(peakOf(heard), kAudible);
}

TEST_F(Hall, TheScoreGivesWayToAnEndingAndReturns) {
    Audio audio(Output::Loopback, 13);
    audio.setVolumes({0.0F, 1.0F, 0.0F});
    audio.setTension(1.0F);
    listen(audio, 5.0F);
    audio.play({Sound::Victory});
    const Samples heard = listen(audio, 12.0F);
    EXPECT_LT(peakOf(during(heard, 3.0F, 6.0F)), kAudible);
    EXPECT_GT(peakOf(during(heard, 10.0F, 12.0F)), 10.0F * kAudible);
}

TEST(Composer, TightensWithTension) {
    const auto twoMinutesAt = [](float tension) {
        Composer composer{Random(1)};
        composer.setTension(tension);
        composer.advance(20.0F);
        return composer.advance(120.0F);
    };
    const std::vector<Note> calm = twoMinutesAt(0.0F);
    const std::vector<Note> tense = twoMinutesAt(1.0F);
    EXPECT_GT(std::ranges::count(calm, Instrument::Celesta, &Note::instrument), 10);
    EXPECT_LT(calm.size(), 90U);
    EXPECT_EQ(std::ranges::count(calm, Instrument::Drum, &Note::instrument), 0);
    EXPECT_GT(std::ranges::count(tense, Instrument::Drum, &Note::instrument), 100);
    EXPECT_GT(tense.size(), 4 * calm.size());
}

TEST(Composer, PlucksFiveNotesForXiangqiUntilThereIsDanger) {
    Composer composer{Random(1)};
    composer.setEnsemble(scene::Ensemble::Plucked);
    const std::vector<Note> calm = composer.advance(120.0F);
    EXPECT_GT(calm.size(), 30U);
    for (const Note& note : calm) {
        EXPECT_GE(note.instrument, Instrument::Zither);
        EXPECT_LE(note.instrument, Instrument::ZitherSweep);
        EXPECT_TRUE(std::set({0, 2, 5, 7, 9}).contains(note.key % 12)) << note.key;
    }
    composer.setTension(1.0F);
    const std::vector<Note> tense = composer.advance(120.0F);
    EXPECT_GT(tense.size(), 4 * calm.size());
    for (const Instrument joins : {Instrument::LuteRoll, Instrument::Woodblock, Instrument::Gong})
        EXPECT_GT(std::ranges::count(tense, joins, &Note::instrument), 10);
    EXPECT_EQ(std::ranges::count(tense, Instrument::LongBow, &Note::instrument), 0);
}

/// Exits with 0 if there was no device, and no sound.
[[noreturn]] void playWithoutADevice() {
    // ALSA with no settings finds nothing, and says so at length.
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    std::fflush(stdout);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Audio audio(Output::Device, 1);
    audio.setVolumes({});
    audio.setListener(seatAt(12.0F));
    audio.setFires({{1.0F, 0.0F, 0.0F}});
    audio.setTension(1.0F);
    const bool silent = peakOf(loudestScene(audio)) == 0.0F;
    std::fputs("still open", stderr);
    std::exit(silent && !audio.audible() ? 0 : 1);
}

TEST_F(Hall, WithoutADeviceItIsSilentAndPrintsNothing) {
    EXPECT_EXIT(playWithoutADevice(), testing::ExitedWithCode(0), "^still open$");
}

/// Plays through OpenAL's file-writing device, and exits with 0 once sound reaches the file.
[[noreturn]] void playToAFile() {
    const std::string stem = testing::TempDir() + "wizardchess-audio-" + std::to_string(getpid());
    const std::string settings = stem + ".conf";
    const std::string wave = stem + ".wav";
    std::ofstream(settings) << "[general]\nsample-type = float32\n[wave]\nfile = " << wave << "\n";
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
    bool heard = false;
    {
        Audio audio(Output::Device, 1);
        for (int tries = 0; audio.audible() && !heard && tries < 1200; ++tries) {
            audio.play({Sound::BlowCut});
            audio.update(0.05F);
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            Samples latest(4096);
            std::ifstream file(wave, std::ios::binary);
            const auto bytes = static_cast<std::streamsize>(latest.size() * sizeof(float));
            if (std::filesystem::file_size(wave) < 2 * static_cast<std::size_t>(bytes)) continue;
            file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char*>(latest.data()), bytes);
            heard = peakOf(latest) > 0.05F;
        }
    }
    std::filesystem::remove(settings);
    std::filesystem::remove(wave);
    std::exit(heard ? 0 : 1);
}

TEST_F(Hall, ADeviceSoundsOnceItsSoundsAreMade) {
    EXPECT_EXIT(playToAFile(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace wc::audio
