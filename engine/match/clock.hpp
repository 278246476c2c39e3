#pragma once

#include <array>
#include <chrono>
#include <string>
#include <string_view>

#include "rules/types.hpp"

namespace wc {

using Millis = std::chrono::milliseconds;

struct TimeControl {
    Millis base{};
    Millis increment{};  ///< Added after each move.
    Millis delay{};      ///< Passes at the start of each turn before the clock runs down.

    bool operator==(const TimeControl&) const = default;
};

/// Minutes, then seconds of increment, of delay, or both: "5", "0.5+0", "5+3", "5d3", "5+2d3".
/// Throws InputError.
TimeControl parseTimeControl(std::string_view text);
/// As parseTimeControl reads it.
std::string toString(const TimeControl& control);

/// Both faces of a chess clock at one moment.
struct ClockReading {
    std::array<Millis, 2> left{};
    Millis delayLeft{};  ///< Of the side to move.

    static ClockReading atStart(const TimeControl& control);

    /// Charges time to `side`, down to zero at most.
    void run(Side side, Millis elapsed);
    /// Ends the turn of `side`.
    void press(Side side, const TimeControl& control);
    bool flagged(Side side) const { return left[index(side)] <= Millis::zero(); }

    bool operator==(const ClockReading&) const = default;
};

}  // namespace wc
