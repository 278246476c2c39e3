#pragma once

#include <array>
#include <vector>

#include "scene/timeline.hpp"

namespace wc::scene {

constexpr int kMostFlashesASecond = 3;

/// Every sudden light: glares, rays and lightning. Whatever the cues ask for, the sum of them
/// brightens and dims no more than kMostFlashesASecond times in any second. No light is ever late:
/// when they come too fast, those that shine are kept from fading, and so become one long flash.
class Flashes {
public:
    /// Unwanted, glares are left out and discharges are faint.
    void setWanted(bool wanted) { wanted_ = wanted; }

    void start(const cue::Glare& glare);
    void start(const cue::Discharge& discharge, std::uint64_t seed);
    /// One step of the clock, in which `seconds` of the story pass.
    void step(float seconds);
    void clear();
    bool idle() const { return glares_.empty() && discharges_.empty(); }
    /// As things were `lag` seconds before the last step ended.
    void draw(float lag, Frame& frame) const;

private:
    template <typename What>
    struct Light {
        What what;
        std::uint64_t seed = 0;
        float age = 0.0F;
        float spent = 0.0F;  ///< Its age, less the time for which it was kept from fading.
    };

    /// Counts a new light, and says whether there is room for it.
    bool admit();

    std::vector<Light<cue::Glare>> glares_;
    std::vector<Light<cue::Discharge>> discharges_;
    /// Steps since each of the last flashes, the latest first.
    std::array<int, kMostFlashesASecond> since_{kLongAgo, kLongAgo, kLongAgo};
    int held_ = 0;  ///< Steps until the lights may fade.
    bool faded_ = true;
    bool wanted_ = true;

    static constexpr int kLongAgo = 1000;
};

}  // namespace wc::scene
