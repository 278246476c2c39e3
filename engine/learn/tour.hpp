#pragma once

#include <vector>

#include "rules/position.hpp"

namespace wc::learn {

struct Tour {
    std::vector<Move> moves;  ///< With a pass between each two. Empty if none was found.
    bool impossible = false;  ///< Every way was tried, so there is none.
};

/// How the piece on `square` can land on all of `stops` while the other side stands still. It goes
/// for the nearest first, and never gives check on the way, since a check cannot be passed over.
Tour findTour(const Position& position, Square square, const SquareSet& stops);

}  // namespace wc::learn
