#pragma once

#include <array>
#include <functional>
#include <optional>

#include "trainer/game.hpp"

namespace wc::trainer {

struct Series {
    std::array<VariantPtr, 2> contenders;  ///< The same rules, each with its own weights.
    std::uint64_t nodes = 0;
    int games = 0;
    std::uint64_t seed = 0;
    int jobs = 1;
    std::optional<int> depth{};  ///< In place of `nodes`.
    /// Each opening is played twice, with the colours swapped.
    bool paired = false;
};

/// Plays from random openings. Calls `onGame(game, side of the first contender)` for one game at a
/// time. A game that both players have long thought won, or dead, is ended so.
void playSeries(const Series& series, const std::function<void(const Game&, Side)>& onGame);

}  // namespace wc::trainer
