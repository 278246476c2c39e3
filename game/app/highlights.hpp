#pragma once

#include <vector>

#include "notation/record.hpp"

namespace wc::app {

/// The plies from `first` up to, but not including, `end`; counted from 0.
struct Passage {
    int first = 0;
    int end = 0;
    bool operator==(const Passage&) const = default;
};

/// The greatest captures and promotions from ply `first` on, and the way the game ends; in order.
/// There is always one passage, though it may be empty.
std::vector<Passage> highlightsOf(const Record& record, int first = 0);

}  // namespace wc::app
