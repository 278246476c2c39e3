#pragma once

#include "rules/core.hpp"

namespace wc {

/// False when the material on the board lets no series of moves win the game for `side`.
template <typename Bits>
bool hasWinningMaterial(const Core<Bits>& core, Side side);

}  // namespace wc
