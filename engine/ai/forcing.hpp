#pragma once

#include "rules/attacks.hpp"
#include "rules/core.hpp"

/// Telling what a move threatens without making it.
namespace wc::ai {

using wc::wouldAttack;

/// By the piece that moves: checks by discovery, castling or a new screen are not seen.
template <typename Bits>
bool checksDirectly(const Core<Bits>& core, Move move) {
    const Side side = core.sideToMove();
    const Square royal = core.royalSquare(opponent(side));
    if (royal == kNoSquare) return false;
    const Kind kind = move.promotion().value_or(core.kindAt(move.from()));
    return wouldAttack(core.tables(), core.tables().of(side, kind), move.to(), royal,
                       core.obstacles() & ~bit<Bits>(move.from()), core.pieces(side));
}

template <typename Bits>
bool reachesGoal(const Core<Bits>& core, Move move) {
    for (const GoalTables<Bits>& goal : core.tables().goals) {
        if (!has(goal.zone[index(core.sideToMove())], move.to())) continue;
        for (const Kind kind : goal.kinds) {
            if (kind == core.kindAt(move.from())) return true;
        }
    }
    return false;
}

}  // namespace wc::ai
