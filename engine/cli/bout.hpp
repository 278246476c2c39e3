#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cli/contestant.hpp"
#include "match/clock.hpp"
#include "notation/record.hpp"

namespace wc::cli {

struct BoutRules {
    uci::Limits limits;
    std::optional<TimeControl> clock;
    bool adjudicate = false;
    /// An outside engine's loss for one of these reasons is a draw.
    std::vector<std::string> forgiven;
};

/// What a player did in its own moves, the opening left out.
struct Deeds {
    std::int64_t moves = 0;
    std::int64_t captures = 0;
    std::int64_t checks = 0;
    std::int64_t depth = 0;  ///< Summed over the moves.
};

/// One game of a match.
struct Bout {
    Record record;
    Outcome outcome;
    std::array<Deeds, 2> deeds{};  ///< By side.
    std::string fault{};           ///< How an engine forfeited it.
};

/// Every draw that can be claimed is claimed. Throws uci::Abandoned.
Bout playBout(const Position& start, std::vector<Move> moves,
              const std::array<Contestant*, 2>& players, const BoutRules& rules,
              std::uint64_t seed);

}  // namespace wc::cli
