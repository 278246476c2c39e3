#pragma once

#include <vector>

#include "rules/tables.hpp"

namespace wc {

struct Route {
    Square to = kNoSquare;
    Bits128 path = 0;
    Passage passage = Passage::Clear;
    bool moves = false;
    bool captures = false;
    bool leaps = false;
    bool doubleStep = false;
};

/// Spells out a kind's atoms, and its double step, from one square.
std::vector<Route> routesFrom(const Board& board, const KindRules& kind, Side side, Square from);

}  // namespace wc
