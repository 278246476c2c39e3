#pragma once

#include <optional>
#include <string>

#include "rules/types.hpp"

namespace wc {

/// How a game ended.
struct Outcome {
    std::optional<Side> winner;  ///< None for a draw.
    /// As `status` prints it: "checkmate", "stalemate", "insufficient-material", "threefold",
    /// "fifty-moves", "fivefold", "seventy-five-moves", "repetition", "perpetual-check",
    /// "perpetual-chase", "move-limit", "checks", "bare-king", "extinction", "resignation",
    /// "agreement", "time", or a name that the script gives.
    std::string reason;

    const char* score() const {
        return !winner ? "1/2-1/2" : *winner == Side::White ? "1-0" : "0-1";
    }
    bool operator==(const Outcome&) const = default;
};

}  // namespace wc
