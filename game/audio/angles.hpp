#pragma once

#include <numbers>

namespace wc::audio {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kTurn = 2.0F * kPi;

}  // namespace wc::audio
