#pragma once

#include <cstddef>
#include <cstdint>

namespace wc::ai {

/// Of a game. Each may have a network of its own, and a position is put to only one of them.
enum class GameStage : std::uint8_t { Middlegame, HeavyEnding, LightMiddlegame, Ending };

constexpr std::size_t kStages = 4;

}  // namespace wc::ai
