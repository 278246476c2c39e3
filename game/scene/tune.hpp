#pragma once

#include <vector>

namespace wc::scene {

/// One part of a sound that a script describes.
struct TunePart {
    // clang-format off
    enum class Voice {
        Tone, Noise, Bell, Celesta, Strings, Drum, Thud, Knock, Crack, Steel, Grind, Rumble, Whoosh, Grains,
    };
    // clang-format on
    Voice voice = Voice::Tone;
    float at = 0.0F;
    float seconds = 0.5F;
    float hertz = 440.0F;
    float lastHertz = 440.0F;
    float waver = 0.0F;  ///< In semitones.
    float gain = 1.0F;
    auto operator<=>(const TunePart&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Tune {
    std::vector<TunePart> parts;
    float decibels = -8.0F;                         ///< Its peak.
    auto operator<=>(const Tune&) const = default;  // NOLINT(modernize-use-nullptr)
};

}  // namespace wc::scene
