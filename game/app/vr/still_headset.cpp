#include "app/vr/visor.hpp"

namespace wc::app::vr {
namespace {

class StillHeadset final : public xr::Headset {
public:
    explicit StillHeadset(glm::ivec2 eyeSize) : eyeSize_(eyeSize) {}

    glm::ivec2 eyeSize() const override { return eyeSize_; }
    xr::Moment await() override {
        constexpr float kHalfEyeGap = 0.032F;
        const auto downBy = [](float angle) { return glm::angleAxis(-angle, glm::vec3(1, 0, 0)); };
        // About a hundred degrees across, and wider towards the temple.
        const float rise = 1.15F * static_cast<float>(eyeSize_.y) / static_cast<float>(eyeSize_.x);
        xr::Moment moment;
        moment.worn = true;
        moment.head = {{glm::vec3(0.0F), downBy(0.35F)},
                       {{{{-kHalfEyeGap, 0.0F, 0.0F}}, -1.25F, 1.05F, -rise, rise},
                        {{{kHalfEyeGap, 0.0F, 0.0F}}, -1.05F, 1.25F, -rise, rise}}};
        xr::Hand& hand = moment.hands[xr::kRight];
        hand.tracked = true;
        hand.aim = {{0.15F, -0.18F, -0.2F}, downBy(0.6F)};
        hand.palm = hand.aim.position;
        return moment;
    }
    void submit(std::span<const unsigned>, glm::ivec2) override {}
    void pulse(std::size_t, float, float) override {}
    void leave() override { ending_ = ""; }
    std::optional<std::string> ending() const override { return ending_; }

private:
    glm::ivec2 eyeSize_;
    std::optional<std::string> ending_;
};

}  // namespace

std::unique_ptr<xr::Headset> stillHeadset(glm::ivec2 eyeSize) {
    return std::make_unique<StillHeadset>(eyeSize);
}

}  // namespace wc::app::vr
