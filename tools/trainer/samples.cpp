#include "trainer/samples.hpp"

#include <cmath>
#include <map>

#include "ai/account.hpp"
#include "notation/fen.hpp"

namespace wc::trainer {
namespace {

void append(const std::map<ai::Term, int>& counts, Sample& sample) {
    for (const auto& [term, times] : counts) {
        if (times != 0)
            sample.features.push_back(
                {static_cast<std::uint16_t>(term), static_cast<std::int16_t>(times)});
    }
}

}  // namespace

float resultOf(const Game& game) {
    return !game.winner ? 0.5F : game.winner == Side::White ? 1 : 0;
}

float expectation(float lead, float scale) { return 1 / (1 + std::exp(-lead / scale)); }

float fitScale(std::span<const Game> games) {
    std::pair<double, float> best{INFINITY, 0};
    for (int scale = 80; scale <= 500; scale += 10) {
        double error = 0;
        for (const Game& game : games) {
            for (const Game::Ply& ply : game.plies)
                error += std::pow(expectation(ply.score, scale) - resultOf(game), 2);
        }
        best = std::min(best, {error, scale});
    }
    return best.second;
}

Sample sampleOf(const Position& position, const ai::Weights& weights) {
    const ai::Account account = ai::accountFor(position, weights);
    Sample sample;
    std::map<ai::Term, int> counts;
    for (const auto& item : account.merits[0]) counts[item.term] += item.times;
    for (const auto& item : account.merits[1]) counts[item.term] -= item.times;
    append(counts, sample);
    for (std::size_t side = 0; side < 2; ++side) {
        sample.dangersStart[side] = sample.features.size();
        counts.clear();
        for (const auto& item : account.dangers[side]) counts[item.term] += item.times;
        append(counts, sample);
        sample.chances[side] = static_cast<float>(account.chances[side]) / ai::kFullChances;
    }
    sample.features.shrink_to_fit();
    sample.untuned = account.untuned;
    sample.earlyShare = static_cast<float>(account.phase) / ai::kFullPhase;
    return sample;
}

void forEachTarget(const VariantPtr& variant, const Game& game, float scale, float farSight,
                   const std::function<void(const Position&, float)>& visit) {
    constexpr int kDecided = 1500;
    Position position = parseFen(variant, game.startFen);
    for (const Game::Ply& ply : game.plies) position.make(ply.move);
    float target = resultOf(game);
    for (auto ply = game.plies.rbegin(); ply != game.plies.rend(); ++ply) {
        position.unmake();
        target = farSight * target + (1 - farSight) * expectation(ply->score, scale);
        const MoveEffect effect = position.effectOf(ply->move);
        if (effect.victim || effect.promotion || position.inCheck() ||
            std::abs(ply->score) > kDecided)
            continue;
        visit(position, target);
    }
}

std::vector<Sample> samplesOf(const VariantPtr& variant, const ai::Weights& weights,
                              std::span<const Game> games, float scale) {
    std::vector<Sample> samples;
    constexpr float kFarSight = 0.93F;
    for (const Game& game : games) {
        forEachTarget(variant, game, scale, kFarSight, [&](const Position& position, float target) {
            samples.emplace_back(sampleOf(position, weights)).target = target;
        });
    }
    return samples;
}

}  // namespace wc::trainer
