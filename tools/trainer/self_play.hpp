#pragma once

#include <array>
#include <functional>

#include "ai/search.hpp"
#include "trainer/game.hpp"

namespace wc::trainer {

/// One of two players, which may differ in their weights and in how they search.
struct Contender {
    VariantPtr variant;
    ai::Request request{};
    int threads = 1;
};

struct Series {
    std::array<Contender, 2> contenders;
    int games = 0;
    std::uint64_t seed = 0;
    int jobs = 1;
    /// Each opening is played twice, with the colours swapped.
    bool paired = false;
};

/// Plays from random openings. Calls `onGame(game, side of the first contender)` for one game at a
/// time. A game that both players have long thought won, or dead, is ended so.
void playSeries(const Series& series, const std::function<void(const Game&, Side)>& onGame);

}  // namespace wc::trainer
