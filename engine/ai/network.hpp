#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/terms.hpp"

namespace wc::ai {

/// A term or a sign that occurs in a position.
struct Cue {
    std::uint16_t term;
    std::int16_t times;
};

/// What the network is told of a position. Each pair has the side to move first.
struct Impression {
    std::array<std::span<const Cue>, 2> cues;
    /// Every piece on its square, as each side sees them.
    std::array<std::span<const std::uint16_t>, 2> placements;
    int phase = 0;
};

/// Corrects the sum of weights by what a sum cannot say: how its terms bear on each other. Each
/// side has one layer of neurons, which sees its own cues, the enemy's and the placements.
class Network {
public:
    static constexpr int kNeurons = 64;
    /// The input that saturates a neuron. Its output is the square of its share of this.
    static constexpr int kSaturated = 1024;
    /// In centipawns, for a saturated neuron.
    static constexpr int kMostInfluence = 1000;

    /// In rows of kNeurons: each cue as one's own and as the enemy's; each placement; the biases;
    /// and the neurons' influence, early and late, for the side to move and then for the other.
    struct Layout {
        int terms = 0;
        int placements = 0;

        int placementRow(int placement) const { return 2 * terms + placement; }
        int biasRow() const { return placementRow(placements); }
        int influenceRow(int side) const { return biasRow() + 1 + 2 * side; }
        int size() const { return influenceRow(2) * kNeurons; }
    };

    struct alignas(64) Row {
        std::array<std::int16_t, kNeurons> numbers;
    };

    /// `numbers` must fill the layout. With or without wide vectors, the results are the same.
    Network(Layout layout, std::span<const int> numbers, bool mayUseWideVectors = true);

    /// In centipawns, for the side to move.
    int correction(const Impression& impression) const;
    /// Likewise, from inputs that hold the biases already, and whatever `impression` leaves out.
    int correction(const Impression& impression, const Row& mover, const Row& other) const;

    const Row& biases() const { return rows_[layout_.biasRow()]; }
    const Row& cue(Term term, bool own) const { return rows_[2 * term + (own ? 0 : 1)]; }
    const Row& placement(int placement) const { return rows_[layout_.placementRow(placement)]; }

private:
    template <std::size_t kBytes>
    int correctionBy(const Impression& impression, const Row& moverStart,
                     const Row& otherStart) const;

    Layout layout_;
    std::vector<Row> rows_;
    bool wideVectors_;
};

}  // namespace wc::ai
