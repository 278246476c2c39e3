#include "app/game.hpp"

#include <ctime>
#include <iostream>
#include <thread>

#include "app/language_choice.hpp"
#include "app/vr/visor.hpp"
#include "rules/language.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace {

using namespace std::chrono_literals;

constexpr auto kShortestFrame = 7ms;
/// The game goes on between frames, and unseen: clocks run, and the computer moves.
constexpr float kLongestSleep = 0.1F;
constexpr auto kFilmingPerFrame = 30ms;
/// A window that has grown or shrunk by this much in area tries the qualities again.
constexpr float kRetrialGrowth = 1.5F;

float secondsSince(Game::Clock::time_point start) {
    return std::chrono::duration<float>(Game::Clock::now() - start).count();
}

ui::Textures texturesOf(render::Renderer& renderer) {
    return {[&renderer](int width, int height, std::vector<std::uint8_t> rgba) {
                return renderer.createTexture({width, height, std::move(rgba)});
            },
            [&renderer](void* texture) { renderer.destroyTexture(texture); }};
}

ui::Clipboard clipboardOf(input::Window& window) {
    return {[&window] { return window.clipboard(); },
            [&window](const std::string& text) { window.setClipboard(text); }};
}

render::Quality qualityOf(std::optional<int> setting) {
    return static_cast<render::Quality>(setting.value_or(1) - 1);
}

std::optional<glm::ivec2> windowSizeFor(const Options& options) {
    // A film is drawn off screen.
    if (!options.film.empty()) return input::kSmallestWindow;
    return options.interactive() ? options.size : options.size.value_or(glm::ivec2(1280, 720));
}

}  // namespace

Game::Game(const Options& options, const Folders& folders, const VariantPtr& variant,
           std::uint64_t seed)
    : interactive_(options.interactive()),
      folders_(folders),
      statues_(folders),
      window_(windowSizeFor(options), interactive_ || options.benchmark),
      size_(window_.size()),
      renderer_({window_.nativeHandle(), size_.x, size_.y, !options.benchmark}, folders,
                qualityOf(options.quality)),
      audio_(audio::Output::Device, seed),
      session_({folders, [this](const std::string& name) { return statues_.get(name); },
                clipboardOf(window_),
                [this](const Happening& happening, const Variant& rules) {
                    if (tracer_) tracer_->happening(happening, rules);
                },
                seed, interactive_,
                [this](FilmRequest request) { return startFilm(std::move(request)); }},
               variant),
      switchboard_(session_, texturesOf(renderer_), clipboardOf(window_),
                   [this](const input::Intent& intent) { obey(intent); }) {
    if (options.trace) tracer_.emplace();
    const bool stillPictures = !interactive_ && !options.benchmark;
    if (stillPictures) {
        session_.overrideSetting(Setting::Quality, static_cast<int>(render::Quality::High) + 1);
        for (const Setting volume : {Setting::Effects, Setting::Music, Setting::Ambience})
            session_.overrideSetting(volume, 0);
    }
    if (options.quality) session_.overrideSetting(Setting::Quality, *options.quality);
    if (options.duels) session_.overrideSetting(Setting::Duels, *options.duels);
    if (options.language) session_.overrideSetting(Setting::Language, *options.language);
    if (options.hall) session_.overrideSetting(Setting::Hall, *options.hall);
    if (options.vrScale) session_.overrideSetting(Setting::VrScale, *options.vrScale);
    if (options.textSize) session_.overrideSetting(Setting::TextSize, *options.textSize);
    if (options.speak) session_.overrideSetting(Setting::Speech, 1);
    if (options.size) session_.overrideSetting(Setting::Fullscreen, 0);
    for (const std::string& complaint : statues_.complaints()) {
        std::cerr << "wizardchess: " << complaint << '\n';
        if (interactive_) session_.warn(complaint);
    }
    follow();
}

Game::~Game() = default;

void Game::wear(std::unique_ptr<xr::Headset> headset) {
    visor_ = std::make_unique<vr::Visor>(std::move(headset), session_, renderer_,
                                         texturesOf(renderer_), clipboardOf(window_));
}

ui::Layout Game::layout() const { return {size_, textScale_}; }

void Game::run() {
    for (Clock::time_point last = Clock::now(); !session_.quitting();) {
        const Clock::time_point start = Clock::now();
        update(std::chrono::duration<float>(start - std::exchange(last, start)).count());
        if (visor_ && visor_->paces()) {
            draw();
            continue;
        }
        const bool hidden = window_.minimised();
        if (!hidden && repose_.wait() == 0.0F) {
            const std::clock_t processor = std::clock();
            draw();
            // The clock also counts waiting for the display, and the processor other threads.
            repose_.drew(std::min(secondsSince(start),
                                  static_cast<float>(std::clock() - processor) / CLOCKS_PER_SEC));
        }
        const float sleep = hidden ? kLongestSleep : repose_.wait() - secondsSince(start);
        if (sleep > 0.0F && !film())
            window_.waitForEvent(1 + static_cast<int>(1000.0F * std::min(sleep, kLongestSleep)));
        std::this_thread::sleep_until(start + kShortestFrame);
    }
}

void Game::update(float seconds) {
    if (visor_) seconds = awaitHeadset(seconds);
    const std::vector<input::Event> events = window_.poll();
    if (const glm::ivec2 size = window_.size(); size != size_) {
        size_ = size;
        renderer_.resize(size.x, size.y);
    }
    // Time first: it passed before the events are acted on, and belongs to whoever was to move.
    session_.update(seconds);
    if (visor_) visor_->act(frame_, seconds);
    if (visor_ && !events.empty()) visor_->noticeOnlooker();
    for (const input::Event& event : events) switchboard_.take(event, layout());
    if (const auto job = film()) job->advance(kFilmingPerFrame);
    show(seconds);
    const bool exposed = window_.takeExposure();
    repose_.pass(seconds, exposed || !events.empty() || film() || session_.stirring());
    const std::size_t look = switchboard_.interface().fingerprint();
    if (std::exchange(interfaceLook_, look) != look) repose_.hasten();

    for (const scene::SoundCue& cue : session_.takeSounds())
        audio_.play(visor_ ? visor_->wearer().feel(cue) : cue);
    if (visor_) visor_->compose(frame_, seconds, film() != nullptr);
    if (visor_ && visor_->wearer().takePress()) audio_.play({scene::Sound::Button});
    audio_.setListener(listener());
    audio_.setTension(session_.tension());
    audio_.update(seconds);
    speakOut();
}

scene::Transform Game::listener() const {
    return visor_ ? visor_->wearer().immersion().rig.head : frame_.camera.head;
}

void Game::show(float seconds) {
    switchboard_.build(seconds, layout());
    if (switchboard_.interface().takePress()) audio_.play({scene::Sound::Button});
    follow();
    session_.setLayout(layout());
    frame_ = session_.frame();
    if (session_.settings()[Setting::Quality] == 0 && !film() && !visor_) tryQualities();
}

void Game::speakOut() {
    const Speech speech = switchboard_.takeSpeech();
    if (!speaker_ && speech.lines.empty()) return;
    if (!speaker_) speaker_.emplace();
    if (speech.interrupts) speaker_->hush();
    for (const std::string& line : speech.lines) {
        speaker_->say(line, currentLanguage().code);
        if (tracer_) Tracer::speech(line);
    }
    if (const std::optional<std::string> trouble = speaker_->takeTrouble()) {
        const std::string words = tr("Nothing can be spoken: speech-dispatcher does not answer.");
        std::cerr << "wizardchess: " << words << ' ' << *trouble << '\n';
        session_.notify(words);
    }
}

void Game::follow() {
    if (applied_ != session_.settings() || hushed_ != session_.listening()) applySettings();
    if (film()) return;
    renderer_.setQuality(windowQuality());
    renderer_.setAntialiasing(samples_);
    stage(session_.activity().variant());
}

render::Quality Game::windowQuality() const {
    if (visor_) return visor_->quality();
    if (const int chosen = session_.settings()[Setting::Quality]; chosen != 0)
        return qualityOf(chosen);
    return automatic_;
}

void Game::tryQualities() {
    const float area = static_cast<float>(size_.x) * static_cast<float>(size_.y);
    if (area < triedArea_ * kRetrialGrowth && area * kRetrialGrowth > triedArea_) return;
    triedArea_ = area;
    // A software renderer would take seconds to fail.
    const auto finest = renderer_.isSoftware() ? render::Quality::Low : render::Quality::High;
    automatic_ = qualityThatHolds(finest, [this](render::Quality quality) {
        renderer_.setQuality(quality);
        const Clock::time_point start = Clock::now();
        renderer_.drawUnseen(frame_);
        return secondsSince(start);
    });
    renderer_.setQuality(automatic_);
}

void Game::stage(const VariantPtr& variant) {
    const int hall = session_.settings()[Setting::Hall];
    if (variant == staged_ && hall == stagedHall_) return;
    staged_ = variant;
    stagedHall_ = hall;
    Board board = variant->board;
    if (hall != 0) board.look.hall = kHalls.at(hall - 1);
    renderer_.setBoard(board);
    for (const PieceKind& kind : variant->kinds) renderer_.prepare(statues_.get(kind.statue));
    audio_.setSoundscape(renderer_.soundscape());
}

void Game::applySettings() {
    const Settings& settings = session_.settings();
    const auto changed = [&](Setting setting) {
        return !applied_ || (*applied_)[setting] != settings[setting];
    };
    if (changed(Setting::Language)) speak(settings[Setting::Language], folders_);
    if (changed(Setting::Antialiasing)) triedArea_ = 0.0F;
    if (changed(Setting::Fullscreen)) window_.setFullscreen(settings[Setting::Fullscreen] != 0);
    const auto share = [&](Setting setting) {
        return static_cast<float>(settings.number(setting)) / 100.0F;
    };
    samples_ = settings.number(Setting::Antialiasing);
    textScale_ = share(Setting::TextSize);
    // The microphone would hear the loudspeakers.
    hushed_ = session_.listening();
    const auto volume = [&](Setting setting) { return share(setting) * (hushed_ ? 0.1F : 1.0F); };
    audio_.setVolumes(
        {volume(Setting::Effects), volume(Setting::Music), volume(Setting::Ambience)});
    applied_ = settings;
}

std::shared_ptr<FilmJob> Game::startFilm(FilmRequest request) {
    if (const auto earlier = film()) earlier->cancel();
    stage(request.record.variant);
    const auto shoot = [this, size = request.size, quality = request.quality](
                           const scene::Frame& frame, const ImDrawData* titles) {
        renderer_.setQuality(quality);
        renderer_.setAntialiasing(0);
        return renderer_.capture(frame, titles, size.x, size.y);
    };
    auto job = std::make_shared<FilmJob>(
        std::move(request),
        FilmCrew{folders_, [this](const std::string& name) { return statues_.get(name); },
                 texturesOf(renderer_), renderer_.soundscape(), shoot});
    film_ = job;
    return job;
}

std::shared_ptr<FilmJob> Game::film() const {
    std::shared_ptr<FilmJob> job = film_.lock();
    return job && job->running() ? job : nullptr;
}

render::FrameCost Game::draw() {
    const ImDrawData* interface = switchboard_.interface().drawData();
    const render::FrameCost cost = visor_   ? visor_->drawEyes()
                                   : film() ? renderer_.drawLastCapture(interface)
                                            : renderer_.draw(frame_, interface);
    if (visor_) visor_->drawWindow(frame_, interface);
    if (tracer_) tracer_->frame(session_, switchboard_.interface().controls(), size_);
    return cost;
}

render::Image Game::capture() {
    return renderer_.capture(frame_, switchboard_.interface().drawData(), size_.x, size_.y);
}

}  // namespace wc::app
