#pragma once

#include <array>
#include <utility>
#include <vector>

#include "scene/sound.hpp"

namespace wc::app::vr {

/// What the hands are to feel. A controller drops one pulse for the next, so a weaker one is left
/// out while a stronger lasts.
class Haptics {
public:
    struct Pulse {
        std::size_t hand = 0;
        float strength = 0.0F;
        float seconds = 0.0F;
    };

    void add(const Pulse& pulse);
    /// In both hands, if it is the sound of a blow.
    void addBlow(const scene::SoundCue& cue);
    void advance(float seconds);
    std::vector<Pulse> take() { return std::exchange(due_, {}); }

private:
    std::array<Pulse, 2> lasting_;  ///< With the seconds that are left.
    std::vector<Pulse> due_;
};

}  // namespace wc::app::vr
