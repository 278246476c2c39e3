#pragma once

#include <chrono>
#include <optional>

#include "app/film_job.hpp"
#include "app/options.hpp"
#include "app/session.hpp"
#include "app/statue_store.hpp"
#include "app/switchboard.hpp"
#include "app/thrift.hpp"
#include "app/tracer.hpp"
#include "audio/audio.hpp"
#include "input/window.hpp"
#include "render/renderer.hpp"
#include "voice/speaker.hpp"

namespace wc::xr {
class Headset;
}

namespace wc::app {

namespace vr {
class Visor;
}

/// A Session with its window, picture and sound, and the loop that joins them.
class Game {
public:
    using Clock = std::chrono::steady_clock;

    /// Throws InputError when there is no display, or its OpenGL is too old.
    Game(const Options& options, const Folders& folders, const VariantPtr& variant,
         std::uint64_t seed);
    ~Game();

    /// Until the player quits.
    void run();

    /// The two halves of a frame.
    void update(float seconds);
    render::FrameCost draw();
    /// The end of update(): prepares a frame of how things stand, and plays no move.
    void show(float seconds = 0.0F);
    /// What draw() would show.
    render::Image capture();

    /// While the job is held and running, update() advances it, and the window shows its latest
    /// picture in place of the hall. Dropping it cancels it. Throws InputError.
    std::shared_ptr<FilmJob> startFilm(FilmRequest request);

    /// If there is no headset it says so, and the game goes on in the window.
    void enterVr();
    void wear(std::unique_ptr<xr::Headset> headset);
    /// Null outside VR.
    vr::Visor* visor() { return visor_.get(); }

    Session& session() { return session_; }
    render::Renderer& renderer() { return renderer_; }
    const StatueStore& statues() const { return statues_; }
    const audio::Audio& audio() const { return audio_; }
    /// The head that hears.
    scene::Transform listener() const;
    render::Quality windowQuality() const;
    glm::ivec2 size() const { return size_; }

private:
    ui::Layout layout() const;
    /// An intent from the window.
    void obey(const input::Intent& intent);
    /// Gives the seconds that the frame is to take.
    float awaitHeadset(float seconds);
    void speakOut();
    /// Brings the window, the picture and the sound into line with the session.
    void follow();
    void applySettings();
    void stage(const VariantPtr& variant);
    /// Times the present frame, unless that was done in a window of about this size.
    void tryQualities();
    /// Null unless it is running.
    std::shared_ptr<FilmJob> film() const;

    bool interactive_;
    Folders folders_;
    StatueStore statues_;
    input::Window window_;
    glm::ivec2 size_;
    render::Renderer renderer_;
    audio::Audio audio_;
    std::optional<voice::Speaker> speaker_;
    std::optional<Tracer> tracer_;
    Session session_;
    Switchboard switchboard_;
    std::unique_ptr<vr::Visor> visor_;

    scene::Frame frame_;
    std::optional<Settings> applied_;
    float textScale_ = 1.0F;
    int samples_ = 0;
    bool hushed_ = false;
    VariantPtr staged_;
    int stagedHall_ = 0;
    std::weak_ptr<FilmJob> film_;
    Repose repose_;
    std::size_t interfaceLook_ = 0;
    render::Quality automatic_ = render::Quality::Low;
    float triedArea_ = 0.0F;  ///< Of the window, when `automatic_` was found.
};

}  // namespace wc::app
