#pragma once

#include <atomic>
#include <cstdint>

#include "ai/level.hpp"
#include "ai/score.hpp"
#include "rules/position.hpp"

namespace wc::ai {

/// What another thread may tell a search.
enum class Signal : std::uint8_t {
    Continue,
    Hurry,   ///< Answer as soon as every move has had a first look.
    Abandon  ///< Return at once; the answer is not wanted.
};

struct Choice {
    Move move = Move::null();
    int score = 0;  ///< In centipawns, for the side to move.
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// The move to play in a position that has one. Left to finish, it depends on nothing but its
/// arguments.
Choice search(const Position& position, const Level& level, std::uint64_t seed,
              const std::atomic<Signal>& signal = Signal::Continue);

}  // namespace wc::ai
