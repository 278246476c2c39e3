#pragma once

#include <span>
#include <vector>

#include "ai/account.hpp"
#include "trainer/game.hpp"

namespace wc::trainer {

/// A quiet position as the network meets it, and the score that the side to move could expect.
struct Example {
    ai::Sighting sighting;
    float target = 0;
    float unfaded = 1;  ///< The share of an edge that is left, as a draw by quiet moves nears.
};

/// The lead that promises 73%. It is not fitted to the games, as those of a shallow search throw
/// away leads that a deep one would keep.
constexpr float kExampleScale = 150;

/// The quiet positions. A target is the search's scores over the next few plies, and only a little
/// of the result: a network has weights enough to learn by heart how each game went on.
std::vector<Example> examplesOf(const VariantPtr& variant, const ai::Weights& weights,
                                std::span<const Game> games);

}  // namespace wc::trainer
