#include "app/film_job.hpp"

#include <algorithm>
#include <thread>

#include "app/film_encoder.hpp"
#include "app/film_stream.hpp"
#include "app/screenplay.hpp"

namespace wc::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kStepsPerFrame = 2;
constexpr int kSamplesPerStep = audio::kSampleRate / (kFilmFramesPerSecond * kStepsPerFrame);
static_assert(Theatre::kStepSeconds == 1.0 / (kFilmFramesPerSecond * kStepsPerFrame));
/// The rest is for ffmpeg to finish.
constexpr float kProgressOfLastFrame = 0.99F;

Screenplay screenplayOf(FilmRequest& request, const FilmCrew& crew) {
    const int length = static_cast<int>(request.record.line.moves.size());
    const int first = std::clamp(request.firstPly, 0, length);
    std::vector<Passage> passages{{first, length}};
    if (request.highlights) passages = highlightsOf(request.record, first);
    Theatre theatre(request.record.variant, crew.models, crew.folders, request.seed);
    theatre.setDuels(request.duels);
    theatre.setComfort(request.comfort);
    theatre.setAtmosphere(request.atmosphere, Side::White);
    return {std::move(request.record), request.ending, std::move(passages), std::move(theatre),
            request.size};
}

}  // namespace

/// All that is needed only while the film is being made.
struct FilmJob::Set {
    Set(FilmRequest request, FilmCrew borrowed)
        : crew(std::move(borrowed)),
          encoder(request.file, request.size),
          screenplay(screenplayOf(request, crew)),
          titles(crew.textures, request.size),
          audio(audio::Output::Loopback, request.seed),
          volumes(request.volumes) {}

    /// What is heard during one step, beginning with the cues of the step before.
    void listen(std::vector<float>& sound) {
        for (const scene::SoundCue& cue : screenplay.takeSounds()) audio.play(cue);
        audio.setTension(screenplay.tension());
        audio.update(static_cast<float>(Theatre::kStepSeconds));
        const std::vector<float> samples = audio.renderLoopback(kSamplesPerStep);
        const float from = std::exchange(loudness, screenplay.loudness());
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float share = static_cast<float>(i) / static_cast<float>(samples.size());
            sound.push_back(samples[i] * std::lerp(from, loudness, share));
        }
    }

    FilmCrew crew;
    FilmEncoder encoder;
    Screenplay screenplay;
    ui::FilmTitles titles;
    audio::Audio audio;
    audio::Volumes volumes;
    float loudness = 0.0F;
};

FilmJob::FilmJob(FilmRequest request, FilmCrew crew)
    : file_(request.file), set_(std::make_unique<Set>(std::move(request), std::move(crew))) {}

FilmJob::~FilmJob() = default;

void FilmJob::advance(std::chrono::milliseconds budget) {
    if (!running()) return;
    const Clock::time_point deadline = Clock::now() + budget;
    try {
        do {
            if (set_->encoder.finished()) return end(State::Done);
            if (!set_->screenplay.over() && set_->audio.ready() && set_->encoder.wantsFrame()) {
                shootFrame();
            } else {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
        } while (Clock::now() < deadline);
    } catch (const std::exception& error) {
        // Running out of memory for a huge picture must not end the game either.
        error_ = error.what();
        end(State::Failed);
    }
}

void FilmJob::shootFrame() {
    Set& set = *set_;
    if (frames_ == 0) {
        set.audio.setVolumes(set.volumes);
        set.audio.setSoundscape(set.crew.soundscape);
    }
    const scene::Frame frame = set.screenplay.frame();
    const render::Image picture = set.crew.shoot(frame, set.titles.build(set.screenplay.words()));
    set.audio.setListener(frame.camera.head);
    std::vector<float> sound;
    for (int step = 0; step < kStepsPerFrame; ++step) {
        set.listen(sound);
        set.screenplay.step();
    }
    set.encoder.addFrame(picture.pixels, sound);
    if (set.screenplay.over()) set.encoder.close();
    ++frames_;
    progress_ = set.screenplay.progress() * kProgressOfLastFrame;
}

void FilmJob::cancel() {
    if (running()) end(State::Cancelled);
}

void FilmJob::end(State state) {
    state_ = state;
    if (state == State::Done) progress_ = 1.0F;
    set_.reset();
}

double FilmJob::seconds() const { return static_cast<double>(frames_) / kFilmFramesPerSecond; }

std::optional<std::chrono::seconds> FilmJob::timeLeft() const {
    if (!running() || frames_ < kFilmFramesPerSecond) return std::nullopt;
    const std::chrono::duration<double> spent = Clock::now() - begun_;
    return std::chrono::ceil<std::chrono::seconds>(spent * (1.0 / progress_ - 1.0));
}

}  // namespace wc::app
