#pragma once

#include <bitset>
#include <cstdint>
#include <functional>

#include "tabletop/content.hpp"

namespace wc::year {

using ObjectSet = std::uint64_t;
constexpr ObjectSet only(int object) { return ObjectSet{1} << object; }

struct Walk {
    int from = kNone;
    int fewest = 0;  ///< Any count of steps from this to `most` is exact.
    int most = 0;
    std::bitset<kMostSquares> mayStop{};
    std::bitset<kMostSquares> mustStop{};
    std::vector<ObjectSet> lures{};  ///< What could be picked up on each square; may be empty.
    /// Squares on which it may stop early, given what it could have picked up by then.
    std::bitset<kMostSquares> mightStop{};
    std::function<bool(int square, ObjectSet passed)> earnsStop{};
};

struct Route {
    std::vector<int> path;
    ObjectSet passed = 0;
    bool earned = false;  ///< It ends early, which only its pick-ups allow.
};

/// The legal moves, by their last square. Of two ways to one square, one that passes no object
/// that the other does not is left out, since it could end no differently.
std::vector<Route> findRoutes(const Content& content, const Walk& walk);

}  // namespace wc::year
