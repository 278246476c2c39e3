#include "ai/network.hpp"

#include <algorithm>
#include <cstring>

#include "ai/account.hpp"
#include "rules/instructions.hpp"

namespace wc::ai {
namespace {

/// The inputs of one side's neurons, in vector registers. Unsigned, so that a wild sum only wraps.
template <std::size_t kBytes>
struct Potentials {
    using Numbers = std::array<std::int16_t, Network::kNeurons>;
    using Vector [[gnu::vector_size(kBytes)]] = std::uint16_t;
    static constexpr std::size_t kVectors = sizeof(Numbers) / kBytes;

    void add(const Numbers& row, std::uint16_t times = 1) {
#pragma GCC unroll 16
        for (std::size_t at = 0; at < kVectors; ++at) {
            Vector part;
            std::memcpy(&part, &row[at * kBytes / 2], kBytes);
            sums[at] += part * times;
        }
    }

    Numbers numbers() const {
        Numbers all;
#pragma GCC unroll 16
        for (std::size_t at = 0; at < kVectors; ++at) {
            const Vector part = sums[at];
            std::memcpy(&all[at * kBytes / 2], &part, kBytes);
        }
        return all;
    }

    Vector sums[kVectors]{};  // NOLINT(*-avoid-c-arrays): a template argument loses its attributes.
};

}  // namespace

Network::Network(Layout layout, std::span<const int> numbers, bool mayUseWideVectors)
    : layout_(layout),
      rows_(layout.size() / kNeurons),
      wideVectors_(mayUseWideVectors && hasBitInstructions()) {
    const int* given = numbers.data();
    for (int row = 0; row < std::ssize(rows_); ++row) {
        const int most = row > layout.biasRow() ? kMostInfluence : INT16_MAX;
        for (std::int16_t& number : rows_[row].numbers)
            number = static_cast<std::int16_t>(std::clamp(*given++, -most, most));
    }
}

int Network::correction(const Impression& impression) const {
    return correction(impression, biases(), biases());
}

int Network::correction(const Impression& impression, const Row& mover, const Row& other) const {
    return wideVectors_
               ? withBitInstructions([&] { return correctionBy<32>(impression, mover, other); })
               : correctionBy<16>(impression, mover, other);
}

template <std::size_t kBytes>
int Network::correctionBy(const Impression& impression, const Row& moverStart,
                          const Row& otherStart) const {
    Potentials<kBytes> mover;
    Potentials<kBytes> other;
    mover.add(moverStart.numbers);
    other.add(otherStart.numbers);
    const auto notice = [&](std::size_t side, Potentials<kBytes>& own, Potentials<kBytes>& enemy) {
        for (const Cue& noted : impression.cues[side]) {
            const Row* const rows = &rows_[std::size_t{noted.term} * 2];
            own.add(rows[0].numbers, noted.times);
            enemy.add(rows[1].numbers, noted.times);
        }
        for (const int placed : impression.placements[side]) own.add(placement(placed).numbers);
    };
    notice(0, mover, other);
    notice(1, other, mover);

    constexpr int kFullOutput = 255 * 255 / 4;
    std::int64_t total = 0;
    for (const int side : {0, 1}) {
        auto outputs = (side == 0 ? mover : other).numbers();
        for (std::int16_t& output : outputs) {
            const std::uint16_t share = std::clamp<std::int16_t>(output, 0, kSaturated - 1) >> 2;
            output = static_cast<std::int16_t>(static_cast<std::uint16_t>(share * share) >> 2);
        }
        const Row* influence = &rows_[layout_.influenceRow(side)];
        int early = 0;
        int late = 0;
        for (int neuron = 0; neuron < kNeurons; ++neuron) {
            early += outputs[neuron] * influence[0].numbers[neuron];
            late += outputs[neuron] * influence[1].numbers[neuron];
        }
        total += std::int64_t{early} * impression.phase +
                 std::int64_t{late} * (kFullPhase - impression.phase);
    }
    return static_cast<int>(total / (std::int64_t{kFullOutput} * kFullPhase));
}

}  // namespace wc::ai
