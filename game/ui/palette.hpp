#pragma once

#include <imgui.h>

/// Ink, parchment and brass.
namespace wc::ui::palette {

constexpr ImU32 kInk = IM_COL32(44, 29, 18, 255);
constexpr ImU32 kFadedInk = IM_COL32(104, 78, 52, 255);
constexpr ImU32 kInkWash = IM_COL32(88, 54, 20, 34);
constexpr ImU32 kWax = IM_COL32(122, 28, 26, 255);
constexpr ImU32 kBrightWax = IM_COL32(152, 40, 32, 255);
constexpr ImU32 kParchment = IM_COL32(238, 225, 194, 255);
constexpr ImU32 kDimParchment = IM_COL32(170, 160, 140, 255);
constexpr ImU32 kBrass = IM_COL32(196, 156, 82, 255);
constexpr ImU32 kBrightBrass = IM_COL32(250, 218, 142, 255);
constexpr ImU32 kDarkBrass = IM_COL32(116, 88, 44, 255);
constexpr ImU32 kNight = IM_COL32(11, 12, 18, 214);
constexpr ImU32 kSlate = IM_COL32(46, 54, 70, 255);
constexpr ImU32 kOmen = IM_COL32(222, 176, 255, 255);
constexpr ImU32 kAlarm = IM_COL32(255, 128, 96, 255);

constexpr ImU32 faded(ImU32 colour, float opacity) {
    const auto alpha = static_cast<ImU32>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
    return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

}  // namespace wc::ui::palette
