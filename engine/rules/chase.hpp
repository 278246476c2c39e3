#pragma once

#include <vector>

#include "rules/core.hpp"

namespace wc {

/// Whether `side` chases one and the same piece with each of its moves in `cycle`, which starts
/// from `core` and leaves it as it was.
template <typename Bits>
bool chasesThroughout(Core<Bits>& core, const std::vector<Move>& cycle, Side side);

}  // namespace wc
