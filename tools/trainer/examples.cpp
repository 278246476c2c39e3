#include "trainer/examples.hpp"

#include <cmath>

#include "ai/evaluation.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "trainer/samples.hpp"

namespace wc::trainer {
namespace {

/// The late share is larger, since only the result tells which endings cannot be won.
constexpr float kEarlyShareOfResult = 0.03F;
constexpr float kLateShareOfResult = 0.2F;
/// A shallow search's own score flatters the side to move, and knows little that the network does
/// not. The scores of the next few plies mend both.
constexpr float kFarSight = 0.8F;

Example exampleOf(const Position& position, const ai::Weights& weights, float score, float result) {
    Example example{ai::sightingOf(position, weights)};
    const float share = std::lerp(kLateShareOfResult, kEarlyShareOfResult,
                                  static_cast<float>(example.sighting.phase) / ai::kFullPhase);
    const float whites = std::lerp(score, result, share);
    example.target = position.sideToMove() == Side::White ? whites : 1 - whites;
    constexpr int kEdge = 1000;
    const int left =
        position.visit([](const auto& core) { return ai::fadedByQuietMoves(core, kEdge); });
    example.unfaded = static_cast<float>(left) / kEdge;
    return example;
}

}  // namespace

std::vector<Example> examplesOf(const VariantPtr& variant, const ai::Weights& weights,
                                std::span<const Game> games) {
    std::vector<Example> examples;
    for (const Game& game : games) {
        forEachTarget(variant, game, kExampleScale, kFarSight,
                      [&](const Position& position, float score) {
                          examples.push_back(exampleOf(position, weights, score, resultOf(game)));
                      });
    }
    if (examples.empty()) throw InputError(tr("the games have too few quiet positions"));
    return examples;
}

}  // namespace wc::trainer
