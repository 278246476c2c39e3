#pragma once

#include <algorithm>
#include <array>

#include "ai/weights.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// The material that a move wins at once, by capture and by promotion.
template <typename Bits>
int immediateGain(const Core<Bits>& core, const Weights& weights, Move move) {
    const Kind victim = core.victim(move);
    int gain = victim == kNoKind ? 0 : weights.kinds[victim].value;
    if (const auto promotion = move.promotion()) {
        gain += weights.kinds[*promotion].value - weights.kinds[core.kindAt(move.from())].value;
    }
    return gain;
}

/// The material that a move wins once both sides have made the captures on its square that pay,
/// cheapest piece first. Pins are ignored.
template <typename Bits>
int exchangeGain(const Core<Bits>& core, const Weights& weights, Move move) {
    if (move.type() == Move::Type::Castling) return 0;
    const Square square = move.to();
    Bits occupied = core.occupied() & ~bit<Bits>(move.from());
    if (move.type() == Move::Type::EnPassant) occupied &= ~bit<Bits>(core.victimSquare(move));
    occupied |= bit<Bits>(square);

    std::array<int, 32> gains;
    gains[0] = immediateGain(core, weights, move);
    int exposed = weights.kinds[move.promotion().value_or(core.kindAt(move.from()))].value;
    std::size_t captures = 1;
    for (Side side = opponent(core.sideToMove()); captures < gains.size(); side = opponent(side)) {
        Bits attackers = core.attackersTo(square, side, occupied) & ~bit<Bits>(square);
        if (attackers == 0) break;
        const auto valueAt = [&](Square at) { return weights.kinds[core.kindAt(at)].value; };
        Square cheapest = popLowest(attackers);
        while (attackers != 0) {
            const Square other = popLowest(attackers);
            if (valueAt(other) < valueAt(cheapest)) cheapest = other;
        }
        gains[captures] = exposed - gains[captures - 1];
        ++captures;
        exposed = valueAt(cheapest);
        occupied &= ~bit<Bits>(cheapest);
    }
    while (--captures > 0) gains[captures - 1] = std::min(gains[captures - 1], -gains[captures]);
    return gains[0];
}

template <typename Bits>
bool losesMaterial(const Core<Bits>& core, const Weights& weights, Move move) {
    const Kind victim = core.victim(move);
    const bool takesItsWorth =
        victim != kNoKind &&
        weights.kinds[victim].value >= weights.kinds[core.kindAt(move.from())].value;
    return !takesItsWorth && exchangeGain(core, weights, move) < 0;
}

}  // namespace wc::ai
