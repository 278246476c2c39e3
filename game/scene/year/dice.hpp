#pragma once

// Dice in a tray whose floor is y = 0, centred on the origin.

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "scene/space.hpp"

namespace wc::scene {

constexpr float kDieSize = 0.52F;
constexpr glm::vec3 kTrayReach{1.22F, 0.0F, 0.82F};
/// Where each face of a die looks, from the 1 to the 6.
constexpr std::array<glm::vec3, 6> kDieFaces{
    {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

/// Two throwers each have half of the tray.
enum class Lane { Left = -1, Whole, Right };

struct DiceThrow {
    std::vector<std::vector<Transform>> steps;  ///< Each die, once each kStep, until all lie still.
    struct Clack {
        int step = 0;
        float strength = 0.0F;
    };
    std::vector<Clack> clacks;
};

using DiceThrower =
    std::function<DiceThrow(const std::vector<int>& faces, Lane lane, std::uint64_t seed)>;

}  // namespace wc::scene
