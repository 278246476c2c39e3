#pragma once

#include "app/vr/governor.hpp"
#include "app/vr/wearer.hpp"

namespace wc::app::vr {

/// A Wearer with a headset and a renderer. A frame is await(), act(), compose() and the drawing.
class Visor {
public:
    Visor(std::unique_ptr<xr::Headset> headset, Session& session, render::Renderer& renderer,
          const ui::Textures& textures, ui::Clipboard clipboard);
    ~Visor();
    Visor(const Visor&) = delete;
    Visor& operator=(const Visor&) = delete;

    /// Gives the seconds that have passed by the headset's clock, or else `seconds`.
    float await(float seconds);
    /// Whether await() waits for the headset's display.
    bool paces() const { return moment_.seconds.has_value(); }
    /// `frame` is the window's last.
    void act(const scene::Frame& frame, float seconds);
    /// While a film has the renderer, only the panel is shown.
    void compose(const scene::Frame& frame, float seconds, bool filming);
    /// If it has changed. drawEyes() does this too.
    void paintPanel();
    /// `eyes` is less than 2 only for the benchmark's baseline.
    render::FrameCost drawEyes(std::size_t eyes = 2);
    /// The mirror; or, for someone at the mouse, a steady view with the window's own interface.
    void drawWindow(const scene::Frame& frame, const ImDrawData* interface);

    /// Somebody has touched the mouse or the keys.
    void noticeOnlooker();
    void leave() { headset_->leave(); }
    std::optional<std::string> ending() const { return headset_->ending(); }
    render::Quality quality() const { return governor_.quality(); }
    Wearer& wearer() { return wearer_; }

private:
    render::Quality ceiling() const;

    std::unique_ptr<xr::Headset> headset_;
    Session& session_;
    render::Renderer& renderer_;
    Wearer wearer_;
    Governor governor_;
    xr::Moment moment_;
    std::optional<std::size_t> paintedPanel_;
    bool filming_ = false;
    float onlookerStays_ = 0.0F;
    float sinceWindow_ = 0.0F;
};

/// For the benchmark: a head that looks at the board and a wand that points at it, with no
/// runtime to pace them.
std::unique_ptr<xr::Headset> stillHeadset(glm::ivec2 eyeSize);

}  // namespace wc::app::vr
