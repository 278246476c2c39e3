#include "trainer/network_tuner.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

#include "rules/instructions.hpp"
#include "rules/random.hpp"
#include "trainer/samples.hpp"

namespace wc::trainer {
namespace {

constexpr int kNeurons = ai::Network::kNeurons;
/// The centipawns of an influence of 1.
constexpr float kInfluenceUnit = 200;

/// A row in vector registers.
class Lanes {
public:
    using Numbers = std::array<float, kNeurons>;

    Lanes() = default;
    explicit Lanes(const Numbers& row) { add(row, 1); }

    void add(const Numbers& row, float times) {
#pragma GCC unroll 16
        for (std::size_t at = 0; at < kVectors; ++at) {
            Vector part;
            std::memcpy(&part, &row[at * kWidth], sizeof part);
            vectors_[at] += part * times;
        }
    }
    void addTo(Numbers& row, float times) const {
#pragma GCC unroll 16
        for (std::size_t at = 0; at < kVectors; ++at) {
            Vector part;
            std::memcpy(&part, &row[at * kWidth], sizeof part);
            part += vectors_[at] * times;
            std::memcpy(&row[at * kWidth], &part, sizeof part);
        }
    }

private:
    static constexpr std::size_t kWidth = 8;
    static constexpr std::size_t kVectors = kNeurons / kWidth;
    using Vector [[gnu::vector_size(kWidth * sizeof(float))]] = float;

    Vector vectors_[kVectors]{};  // NOLINT(*-avoid-c-arrays): a template argument loses its
                                  // attributes.
};

void prefetch(const ai::Sighting& sighting) {
    for (const int side : {0, 1}) {
        __builtin_prefetch(sighting.placements[side].data());
        for (std::size_t at = 0; at < sighting.cues[side].size(); at += 12)
            __builtin_prefetch(&sighting.cues[side][at]);
    }
}

float earlyShareOf(const Example& example) {
    return static_cast<float>(example.sighting.phase) / ai::kFullPhase;
}

}  // namespace

NetworkTuner::NetworkTuner(ai::Network::Layout layout, float scale, float caution)
    : layout_(layout),
      scale_(scale),
      caution_(caution),
      gains_(layout.terms, 1.0F),
      rows_(layout.size() / kNeurons) {
    Random random(1);
    for (int row = 0; row < std::ssize(rows_); ++row) {
        const float spread = row > layout.biasRow() ? 0.1F : 0.02F;
        for (float& number : rows_[row])
            number = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
    rows_[layout.biasRow()].fill(0.3F);
}

void NetworkTuner::measureCues(std::span<const Example> examples) {
    std::vector<double> squares(gains_.size(), 1);
    std::vector<double> occurrences(gains_.size(), 1);
    for (const Example& example : examples) {
        for (const auto& cues : example.sighting.cues) {
            for (const ai::Cue cue : cues) {
                squares[cue.term] += cue.times * cue.times;
                ++occurrences[cue.term];
            }
        }
    }
    for (std::size_t term = 0; term < gains_.size(); ++term) {
        const auto gain = static_cast<float>(std::sqrt(occurrences[term] / squares[term]));
        // What has been learnt must mean the same in the new units.
        const float change = resumed_ ? gains_[term] / gain : 1;
        for (const std::size_t row : {2 * term, 2 * term + 1}) {
            for (float& weight : rows_[row]) weight *= change;
        }
        gains_[term] = gain;
    }
}

/// Calls `visit(row, times)` for all that reaches one side's neurons.
template <typename Visit>
void NetworkTuner::forEachInput(const Example& example, int side, Visit visit) const {
    visit(layout_.biasRow(), 1.0F);
    for (const int whose : {0, 1}) {
        for (const ai::Cue cue : example.sighting.cues[side ^ whose])
            visit(2 * cue.term + whose, gains_[cue.term] * cue.times);
    }
    for (const int placement : example.sighting.placements[side])
        visit(layout_.placementRow(placement), 1.0F);
}

NetworkTuner::Response NetworkTuner::respond(const Example& example) const {
    Response response;
    for (const int side : {0, 1}) {
        Lanes sums;
        forEachInput(example, side, [&](int row, float times) { sums.add(rows_[row], times); });
        sums.addTo(response.shares[side], 1);
    }
    const float early = earlyShareOf(example);
    Row outputs{};
    for (const int side : {0, 1}) {
        const Row* influence = &rows_[layout_.influenceRow(side)];
        for (int neuron = 0; neuron < kNeurons; ++neuron) {
            float& share = response.shares[side][neuron];
            share = std::min(std::max(share, 0.0F), 1.0F);
            outputs[neuron] +=
                share * share * (early * influence[0][neuron] + (1 - early) * influence[1][neuron]);
        }
    }
    const float output = std::reduce(outputs.begin(), outputs.end());
    const ai::Sighting& sighting = example.sighting;
    const float weight = kInfluenceUnit * ai::trustInNetwork(sighting.lead) / ai::kFullTrust;
    const float lead = sighting.lead + weight * output;
    const float chances = example.unfaded * sighting.chances[lead > 0 ? 0 : 1] / ai::kFullChances;
    response.lead = lead * chances;
    response.slope = weight * chances;
    return response;
}

float NetworkTuner::lead(const Example& example) const { return respond(example).lead; }

void NetworkTuner::addGradient(const Example& example, Rows& gradient) const {
    const Response response = respond(example);
    const float expected = expectation(response.lead, scale_);
    const float slope = (expected - example.target) / scale_ * response.slope;
    const float early = slope * earlyShareOf(example);
    const float late = slope - early;
    for (const int side : {0, 1}) {
        const int first = layout_.influenceRow(side);
        Row outputs;
        Row pulls;
        for (int neuron = 0; neuron < kNeurons; ++neuron) {
            const float share = response.shares[side][neuron];
            const float influence = early * rows_[first][neuron] + late * rows_[first + 1][neuron];
            outputs[neuron] = share * share;
            pulls[neuron] = (share < 1 ? 2.0F : 0.0F) * share * influence;
        }
        const Lanes heard(outputs);
        heard.addTo(gradient[first], early);
        heard.addTo(gradient[first + 1], late);
        const Lanes pull(pulls);
        forEachInput(example, side,
                     [&](int row, float times) { pull.addTo(gradient[row], times); });
    }
}

void NetworkTuner::train(std::vector<Example> examples, int epochs, float rate) {
    if (examples.empty()) return;
    measureCues(examples);
    runWith(hasBitInstructions(), [&] { descend(examples, epochs, rate); });
}

void NetworkTuner::descend(std::vector<Example>& examples, int epochs, float firstRate) {
    constexpr std::size_t kBatch = 1024;
    const float decay = 0.15F * caution_;
    const std::size_t steps = epochs * (examples.size() / kBatch + 1);
    Random random(1);
    Rows gradient(rows_.size());
    Rows momentum(rows_.size());
    Rows variance(rows_.size());
    for (std::size_t step = 0, next = 0; step < steps; ++step) {
        for (std::size_t taken = 0; taken < kBatch; ++taken, next = (next + 1) % examples.size()) {
            if (next == 0) shuffle(examples, random);
            prefetch(examples[(next + 4) % examples.size()].sighting);
            addGradient(examples[next], gradient);
        }
        const float rate = firstRate * static_cast<float>(steps - step) / steps;
        const float warmth = 1 - std::pow(0.998F, step + 1.0F);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (int neuron = 0; neuron < kNeurons; ++neuron) {
                // Never quite 0: a momentum that fades to denormal numbers is slow.
                const float pull = std::exchange(gradient[row][neuron], 0.0F) + 1e-12F;
                float& mean = momentum[row][neuron];
                float& square = variance[row][neuron];
                mean += 0.1F * (pull - mean);
                square += 0.002F * (pull * pull - square);
                float& number = rows_[row][neuron];
                number -= rate * (mean / (std::sqrt(square / warmth) + 1e-6F) + decay * number);
            }
        }
    }
}

double NetworkTuner::error(std::span<const Example> examples) const {
    double sum = 0;
    for (const Example& example : examples)
        sum += std::pow(expectation(lead(example), scale_) - example.target, 2);
    return sum / std::max<std::size_t>(examples.size(), 1);
}

float NetworkTuner::unitOf(int row) const {
    if (row > layout_.biasRow()) return kInfluenceUnit;
    return ai::Network::kSaturated * (row < layout_.placementRow(0) ? gains_[row / 2] : 1);
}

std::vector<int> NetworkTuner::numbers() const {
    std::vector<int> numbers;
    for (int row = 0; row < std::ssize(rows_); ++row) {
        for (const float weight : rows_[row])
            numbers.push_back(static_cast<int>(std::lround(weight * unitOf(row))));
    }
    return numbers;
}

void NetworkTuner::resume(std::span<const int> numbers) {
    auto number = numbers.begin();
    for (int row = 0; row < std::ssize(rows_); ++row) {
        for (float& weight : rows_[row]) weight = static_cast<float>(*number++) / unitOf(row);
    }
    resumed_ = true;
}

}  // namespace wc::trainer
