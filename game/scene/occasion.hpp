#pragma once

#include <array>
#include <string_view>

namespace wc::scene {

/// What may set off an atmosphere event.
enum class Occasion {
    LongThink,
    LowClock,
    Check,
    Castling,
    Promotion,
    Rubble,  ///< A quiet move, while some of the fallen lie heaped.
    DrawOffer,
    TakeBack,
    Win,
    Draw,
};

/// As scripts name them.
constexpr std::array<std::string_view, 10> kOccasions{
    "long-think", "low-clock",  "check",     "castling", "promotion",
    "rubble",     "draw-offer", "take-back", "win",      "draw"};

}  // namespace wc::scene
