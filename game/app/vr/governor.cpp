#include "app/vr/governor.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wc::app::vr {
namespace {

/// So many late frames among these are not a passing hitch.
constexpr int kMostMissed = 12;
constexpr int kFramesJudged = 90;
constexpr std::array kSharpnesses{1.0F, 0.85F, 0.7F, 0.55F};

}  // namespace

void Governor::setCeiling(render::Quality ceiling) {
    if (std::exchange(ceiling_, ceiling) != ceiling) steps_ = frames_ = missed_ = 0;
}

void Governor::witness(bool missed) {
    missed_ += missed ? 1 : 0;
    const bool tooMany = missed_ >= kMostMissed;
    if (tooMany && sharpness() > kSharpnesses.back()) ++steps_;
    if (++frames_ == kFramesJudged || tooMany) frames_ = missed_ = 0;
}

render::Quality Governor::quality() const {
    return static_cast<render::Quality>(std::max(static_cast<int>(ceiling_) - steps_, 0));
}

float Governor::sharpness() const {
    return kSharpnesses.at(std::max(steps_ - static_cast<int>(ceiling_), 0));
}

}  // namespace wc::app::vr
