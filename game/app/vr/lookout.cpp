#include "app/vr/lookout.hpp"

#include <algorithm>

#include "scene/motion.hpp"
#include "scene/year/places.hpp"

namespace wc::app::vr {
namespace {

constexpr float kSecondsToLowerRoofs = 0.6F;
/// It is the dais made small, and turned so that its pillars are behind.
constexpr float kStoneScale = 0.15F;
/// Near its front edge, one can see the nearest squares.
constexpr float kStoneSetBack = 0.12F;

}  // namespace

void Lookout::show(float height, float seconds, scene::Frame& frame, scene::Immersion& immersion) {
    const bool lit = std::ranges::any_of(frame.props, [](const scene::PropView& prop) {
        return prop.name == "halo" && prop.place.position.x < scene::kPitchBegins;
    });
    sunk_ = std::clamp(sunk_ + (lit ? seconds : -seconds) / kSecondsToLowerRoofs, 0.0F, 1.0F);
    immersion.roofsSunk = scene::ease(sunk_);
    frame.props.push_back({"dais",
                           {{place_.x, height, place_.z + kStoneSetBack},
                            scene::rotationBy(scene::kUp * scene::kPi),
                            kStoneScale}});
}

}  // namespace wc::app::vr
