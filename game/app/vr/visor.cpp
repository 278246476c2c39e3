#include "app/vr/visor.hpp"

#include "app/session.hpp"

namespace wc::app::vr {
namespace {

/// The window goes back to the mirror when the mouse has lain still for so long.
constexpr float kOnlookerSeconds = 60.0F;
constexpr float kWindowFrame = 1.0F / 31.0F;

}  // namespace

Visor::Visor(std::unique_ptr<xr::Headset> headset, Session& session, render::Renderer& renderer,
             const ui::Textures& textures, ui::Clipboard clipboard)
    : headset_(std::move(headset)),
      session_(session),
      renderer_(renderer),
      wearer_(session, textures, std::move(clipboard)) {
    renderer_.setHeadset(true);
    session_.setPaused(true);
    governor_.setCeiling(ceiling());
}

Visor::~Visor() { renderer_.setHeadset(false); }

render::Quality Visor::ceiling() const {
    if (const int chosen = session_.settings()[Setting::Quality]; chosen != 0)
        return static_cast<render::Quality>(chosen - 1);
    return renderer_.isSoftware() ? render::Quality::Low : render::Quality::High;
}

float Visor::await(float seconds) {
    const bool drew = moment_.head && !filming_;
    moment_ = headset_->await();
    session_.setPaused(!moment_.worn);
    governor_.setCeiling(ceiling());
    // A runtime may slow down a game that is not in front.
    if (drew && moment_.worn) governor_.witness(moment_.missed);
    return moment_.seconds.value_or(seconds);
}

void Visor::act(const scene::Frame& frame, float seconds) {
    wearer_.act(moment_, frame, seconds);
    if (wearer_.wantsToLeave()) leave();
    onlookerStays_ -= seconds;
    sinceWindow_ += seconds;
}

void Visor::compose(const scene::Frame& frame, float seconds, bool filming) {
    filming_ = filming;
    wearer_.compose(frame, seconds);
    for (const Haptics::Pulse& pulse : wearer_.takePulses())
        headset_->pulse(pulse.hand, pulse.strength, pulse.seconds);
}

void Visor::noticeOnlooker() { onlookerStays_ = kOnlookerSeconds; }

void Visor::paintPanel() {
    const std::size_t look = wearer_.panel().fingerprint();
    if (std::exchange(paintedPanel_, look) != look)
        renderer_.paintPanel(*wearer_.panel().drawData());
}

render::FrameCost Visor::drawEyes(std::size_t eyes) {
    if (!moment_.head) {
        headset_->submit({}, {});
        return {};
    }
    paintPanel();
    scene::Immersion immersion = wearer_.immersion();
    immersion.rig.eyes.resize(eyes);
    if (filming_) immersion.darkness = 1.0F;
    const glm::ivec2 size =
        glm::max(glm::vec2(headset_->eyeSize()) * governor_.sharpness(), glm::vec2(1.0F));
    const render::FrameCost cost = renderer_.drawEyes(wearer_.frame(), immersion, size);
    headset_->submit(renderer_.eyeTextures(), size);
    return cost;
}

void Visor::drawWindow(const scene::Frame& frame, const ImDrawData* interface) {
    if (paces() && sinceWindow_ < kWindowFrame) return;
    sinceWindow_ = 0.0F;
    if (filming_) {
        renderer_.drawLastCapture(interface);
    } else if (moment_.head && moment_.worn && onlookerStays_ <= 0.0F) {
        renderer_.drawMirror();
    } else {
        renderer_.drawPlainly(frame, interface);
    }
}

}  // namespace wc::app::vr
