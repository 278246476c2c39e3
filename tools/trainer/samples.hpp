#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ai/weights.hpp"
#include "rules/random.hpp"
#include "trainer/game.hpp"

namespace wc::trainer {

/// A quiet position, as its features and the score that White could expect from it.
struct Sample {
    struct Feature {
        std::uint16_t term;
        std::int16_t times;
    };
    std::vector<Feature> features;  ///< White's merits less Black's, White's dangers, Black's.
    std::array<std::uint16_t, 2> dangersStart{};
    ai::Tapered untuned;
    float earlyShare = 0;
    std::array<float, 2> chances{};
    float target = 0;  ///< From 0 to 1.

    std::span<const Feature> merits() const { return std::span(features).first(dangersStart[0]); }
    std::span<const Feature> dangers(std::size_t side) const {
        return side == 0 ? std::span(features).first(dangersStart[1]).subspan(dangersStart[0])
                         : std::span(features).subspan(dangersStart[1]);
    }
};

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left)
        std::swap(items[left - 1], items[random.below(static_cast<int>(left))]);
}

/// White's.
float resultOf(const Game& game);
/// The score that a lead in centipawns promises; `scale` is the lead that promises 73%.
float expectation(float lead, float scale);
/// The scale by which the games' scores best foretold their results.
float fitScale(std::span<const Game> games);

Sample sampleOf(const Position& position, const ai::Weights& weights);

/// Visits the quiet positions, each with White's target. A target blends the scores of the later
/// positions, the nearer the more, and at last the result. That is far less noisy than the result
/// alone, so fewer games are enough. `farSight` is the share that comes from the next ply's target.
void forEachTarget(const VariantPtr& variant, const Game& game, float scale, float farSight,
                   const std::function<void(const Position&, float)>& visit);

std::vector<Sample> samplesOf(const VariantPtr& variant, const ai::Weights& weights,
                              std::span<const Game> games, float scale);

}  // namespace wc::trainer
