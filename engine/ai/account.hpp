#pragma once

#include <vector>

#include "ai/weights.hpp"
#include "rules/position.hpp"

namespace wc::ai {

constexpr int kFullPhase = 256;
constexpr int kFullChances = 32;
/// A side gains the square of the danger that it poses, divided by this, up to the most.
constexpr int kDangerScale = 1024;
constexpr int kMostDanger = 1100;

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

}  // namespace wc::ai
