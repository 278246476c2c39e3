#include "app/thrift.hpp"

#include <algorithm>
#include <cmath>

#include "scene/motion.hpp"

namespace wc::app {
namespace {

constexpr double kLongestFrame = 1.0 / 45.0;
constexpr int kTrialFrames = 7;
/// One frame so many times too slow is not bad luck.
constexpr double kHopeless = 10.0;

constexpr float kSecondsUntilIdle = 2.0F;
constexpr float kSecondsUntilAsleep = 20.0F;
constexpr float kIdleFrame = 1.0F / 30.0F;
constexpr float kShareAsleep = 0.02F;
/// An ornament that never stops turning must not take the time that the computer thinks in.
constexpr float kShareHastened = 0.25F;

bool holds(render::Quality quality, const std::function<double(render::Quality)>& timeFrame) {
    // The first frame compiles the shaders.
    timeFrame(quality);
    int slow = 0;
    for (int frame = 0; frame < kTrialFrames; ++frame) {
        const double seconds = timeFrame(quality);
        if (seconds > kLongestFrame) ++slow;
        if (2 * slow > kTrialFrames || (slow > 1 && seconds > kHopeless * kLongestFrame))
            return false;
    }
    return true;
}

}  // namespace

render::Quality qualityThatHolds(render::Quality finest,
                                 const std::function<double(render::Quality)>& timeFrame) {
    for (const render::Quality quality : {render::Quality::High, render::Quality::Medium}) {
        if (quality <= finest && holds(quality, timeFrame)) return quality;
    }
    return render::Quality::Low;
}

void Repose::pass(float seconds, bool stirred) {
    calm_ = stirred ? 0.0F : std::min(calm_ + seconds, kSecondsUntilAsleep);
    sinceFrame_ += seconds;
}

void Repose::drew(float seconds) {
    sinceFrame_ = 0.0F;
    hastened_ = false;
    // One slow frame must not stop the fire for long.
    frameCost_ = std::min(seconds, 1.5F * frameCost_ + 0.01F);
}

float Repose::wait() const {
    if (calm_ < kSecondsUntilIdle) return 0.0F;
    const float depth = scene::shareOf(calm_, kSecondsUntilIdle, kSecondsUntilAsleep);
    const float share = std::max(std::pow(kShareAsleep, depth), hastened_ ? kShareHastened : 0.0F);
    return std::max(std::max(kIdleFrame, frameCost_ / share) - sinceFrame_, 0.0F);
}

}  // namespace wc::app
