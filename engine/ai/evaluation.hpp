#pragma once

#include "ai/weights.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// Judges a position as it stands: centipawns for the side to move, never a decisive score.
template <typename Bits>
int evaluate(const Core<Bits>& core, const Weights& weights);

}  // namespace wc::ai
