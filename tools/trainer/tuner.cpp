#include "trainer/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/account.hpp"
#include "rules/random.hpp"

namespace wc::trainer {
namespace {

using Sort = ai::TermTable::Sort;

/// How far, in centipawns, a weight of each sort is expected to move.
float leewayOf(Sort sort) {
    return sort == Sort::Material ? 150
           : sort == Sort::Danger ? 50
           : sort == Sort::Smooth ? 50
                                  : 20;
}
constexpr float kNeighboursLeeway = 10;
/// Positions of one game are alike: about so many count as one piece of evidence.
constexpr float kAlike = 3;

}  // namespace

Tuner::Tuner(const ai::Weights& start, float scale, float caution)
    : tables_(start.tables), scale_(scale), caution_(kAlike * caution) {
    for (const ai::Tapered term : start.terms) {
        start_.insert(start_.end(),
                      {static_cast<float>(term.early), static_cast<float>(term.late)});
    }
    numbers_ = start_;
}

Tuner::Lead Tuner::leadOf(const Sample& sample) const {
    const auto sum = [&](std::span<const Sample::Feature> features) {
        std::pair<float, float> total;
        for (const Sample::Feature feature : features) {
            total.first += numbers_[2 * feature.term] * feature.times;
            total.second += numbers_[2 * feature.term + 1] * feature.times;
        }
        return total;
    };
    Lead lead;
    auto [early, late] = sum(sample.merits());
    for (std::size_t side = 0; side < 2; ++side) {
        const float sign = side == 0 ? 1 : -1;
        const auto [raw, lasting] = sum(sample.dangers(side));
        const float danger = std::clamp<float>(raw, 0, ai::kMostDanger);
        early += sign * danger * danger / ai::kDangerScale;
        late += sign * lasting;
        lead.dangerSlope[side] = raw < ai::kMostDanger ? sign * 2 * danger / ai::kDangerScale : 0;
    }
    lead.total = (early + sample.untuned.early) * sample.earlyShare +
                 (late + sample.untuned.late) * (1 - sample.earlyShare);
    lead.chances = sample.chances[lead.total > 0 ? 0 : 1];
    lead.total *= lead.chances;
    return lead;
}

/// Of the cross-entropy between the expected score and the target.
void Tuner::addGradient(const Sample& sample, Numbers& gradient) const {
    const Lead lead = leadOf(sample);
    const float slope = (expectation(lead.total, scale_) - sample.target) / scale_ * lead.chances;
    const auto spread = [&](std::span<const Sample::Feature> features, float early, float late) {
        for (const Sample::Feature feature : features) {
            gradient[2 * feature.term] += early * feature.times;
            gradient[2 * feature.term + 1] += late * feature.times;
        }
    };
    const float early = slope * sample.earlyShare;
    const float late = slope - early;
    spread(sample.merits(), early, late);
    spread(sample.dangers(0), early * lead.dangerSlope[0], late);
    spread(sample.dangers(1), early * lead.dangerSlope[1], -late);
}

void Tuner::addRestraint(float share, Numbers& gradient) const {
    const auto change = [&](int at) { return numbers_[at] - start_[at]; };
    const auto tie = [&](int one, int other) {
        const float pull =
            share * (change(one) - change(other)) / (kNeighboursLeeway * kNeighboursLeeway);
        gradient[one] += pull;
        gradient[other] -= pull;
    };
    for (const ai::TermTable& table : tables_) {
        const float leeway = leewayOf(table.sort);
        for (int number = 0; number < 2 * table.size; ++number) {
            const int at = 2 * table.first + number;
            gradient[at] += share * change(at) / (leeway * leeway);
            if (table.sort != Sort::Smooth) continue;
            if (number / 2 % table.columns > 0) tie(at, at - 2);
            if (number / 2 >= table.columns) tie(at, at - 2 * table.columns);
        }
    }
}

void Tuner::train(std::vector<Sample> samples, int epochs) {
    Random random(1);
    shuffle(samples, random);
    constexpr std::size_t kBatches = 24;
    const std::size_t batch = samples.size() / kBatches + 1;
    Numbers momentum(numbers_.size());
    Numbers variance(numbers_.size());
    int steps = 0;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const float rate = 2.0F * (epochs - epoch) / epochs;
        for (std::size_t first = 0; first < samples.size(); first += batch) {
            Numbers gradient(numbers_.size());
            const std::size_t size = std::min(batch, samples.size() - first);
            for (const Sample& sample : std::span(samples).subspan(first, size))
                addGradient(sample, gradient);
            addRestraint(caution_ * size / samples.size(), gradient);

            const float warmth = 1 - std::pow(0.99F, ++steps);
            for (std::size_t at = 0; at < numbers_.size(); ++at) {
                momentum[at] += 0.1F * (gradient[at] - momentum[at]);
                variance[at] += 0.01F * (gradient[at] * gradient[at] - variance[at]);
                numbers_[at] -= rate * momentum[at] / (std::sqrt(variance[at] / warmth) + 1e-9F);
            }
        }
    }
}

double Tuner::error(std::span<const Sample> samples) const {
    double sum = 0;
    for (const Sample& sample : samples)
        sum += std::pow(expectation(lead(sample), scale_) - sample.target, 2);
    return sum / std::max<std::size_t>(samples.size(), 1);
}

std::vector<ai::Tapered> Tuner::terms() const {
    std::vector<ai::Tapered> terms(numbers_.size() / 2);
    for (std::size_t at = 0; at < terms.size(); ++at) {
        terms[at] = {static_cast<int>(std::lround(numbers_[2 * at])),
                     static_cast<int>(std::lround(numbers_[2 * at + 1]))};
    }
    return terms;
}

}  // namespace wc::trainer
