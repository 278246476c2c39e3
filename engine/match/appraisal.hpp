#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/move.hpp"

namespace wc {

struct ForcedWin {
    Side side = Side::White;
    int moves = 0;       ///< The winner's own; 0 once the game is over.
    bool byMate = true;  ///< Some games are also won in other ways.
    bool operator==(const ForcedWin&) const = default;
};

/// What a search makes of a position.
struct Appraisal {
    int score = 0;  ///< In centipawns, for White.
    std::optional<ForcedWin> win{};
    std::vector<Move> line{};  ///< The best play; empty once the game is over.

    int scoreFor(Side side) const { return side == Side::White ? score : -score; }
    bool winsFor(Side side) const { return win && win->side == side; }
    /// The share of the point that a side may expect, from 0 to 1.
    float prospects(Side side) const;
    /// For White: "+1.3", "0.0", "-#4", "1-0".
    std::string text() const;

    bool operator==(const Appraisal&) const = default;
};

/// One for each position of a game, from its start; none where the search has not been yet.
using Appraisals = std::vector<std::optional<Appraisal>>;

}  // namespace wc
