#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "ai/weights.hpp"
#include "rules/position.hpp"

namespace wc::ai {

constexpr int kFullPhase = 256;
constexpr int kFullChances = 32;
/// A side gains the square of the danger that it poses, divided by this, up to the most.
constexpr int kDangerScale = 1024;
constexpr int kMostDanger = 1100;

/// Training games stop when they are won, so the network fades out toward this lead.
constexpr int kLeadBeyondNetwork = 1200;
constexpr int kFullTrust = 512;

inline int trustInNetwork(int lead) {
    return std::clamp(kLeadBeyondNetwork - std::abs(lead), 0, kFullTrust);
}

/// An evaluation taken apart, for tuning.
struct Account {
    struct Item {
        Term term = 0;
        int times = 0;
    };
    BySide<std::vector<Item>> merits;
    BySide<std::vector<Item>> dangers;  ///< To the other side's royal.
    Tapered untuned;                    ///< White's lead by all that is no term.
    int phase = 0;                      ///< Of kFullPhase: the share of the early weights.
    BySide<int> chances{};              ///< Of kFullChances: the share of a lead that counts.
};

Account accountFor(const Position& position, const Weights& weights);

/// An Impression that can be kept, for tuning the network. The side to move comes first.
struct Sighting {
    std::array<std::vector<Cue>, 2> cues;
    std::array<std::vector<std::uint16_t>, 2> placements;
    int phase = 0;
    int lead = 0;  ///< By the sum of weights.
    std::array<int, 2> chances{};
    GameStage stage{};
};

Sighting sightingOf(const Position& position, const Weights& weights);

}  // namespace wc::ai
