#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include "ai/search.hpp"

namespace wc::uci {

using Millis = std::chrono::milliseconds;
using WallClock = std::chrono::steady_clock;

inline Millis since(WallClock::time_point start) {
    return std::chrono::duration_cast<Millis>(WallClock::now() - start);
}

/// What a `go` command allows. The first limit to be reached ends the search.
struct Limits {
    std::optional<Millis> moveTime{};
    std::optional<std::uint64_t> nodes{};
    std::optional<int> depth{};
    std::array<std::optional<Millis>, 2> left{};  ///< On the clocks, by side.
    std::array<Millis, 2> increment{};
    int movesToGo = 0;

    bool bind(Side side) const { return moveTime || nodes || depth || left[index(side)]; }
};

/// For our own search. The strongest level obeys the limits alone; any other keeps its own as well.
/// The caller supplies `elapsed`.
ai::Request requestFor(int level, const Limits& limits, Side side);

}  // namespace wc::uci
