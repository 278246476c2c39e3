#pragma once

#include "ai/forcing.hpp"
#include "ai/weights.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// A trade that wins or loses no more than this, such as a bishop for a knight, is even.
constexpr int kEvenTrade = 40;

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

/// The least valuable piece of `army` that attacks `square`, or kNoSquare.
template <typename Bits>
Square cheapestAttacker(const Core<Bits>& core, const Weights& weights, Square square, Side side,
                        Bits army, Bits occupied) {
    const Bits attackers = attackersAmong(core, square, side, army, occupied);
    if (attackers == 0) return kNoSquare;
    if (!several(attackers)) return lowest(attackers);
    const Kind* kind = weights.cheapestFirst.data();
    while ((core.pieces(*kind) & attackers) == 0) ++kind;
    return lowest(core.pieces(*kind) & attackers);
}

/// Whether a move wins at least `threshold` once both sides have made the captures on its square
/// that pay, cheapest piece first. Pins are ignored.
template <typename Bits>
[[gnu::flatten]] bool exchangeHolds(const Core<Bits>& core, const Weights& weights, Move move,
                                    int threshold) {
    if (move.type() == Move::Type::Castling) return threshold <= 0;
    int balance = immediateGain(core, weights, move) - threshold;
    if (balance < 0) return false;

    const Square square = move.to();
    if (has(core.shielded(), move.from())) return true;
    Bits occupied = core.obstacles() & ~bit<Bits>(move.from()) & ~bit<Bits>(square);
    if (move.type() == Move::Type::EnPassant) occupied &= ~bit<Bits>(core.victimSquare(move));
    Kind exposed = move.promotion().value_or(core.kindAt(move.from()));

    // `side` has just captured, and is ahead by `balance`; a tie goes to the first mover.
    for (Side side = core.sideToMove();; side = opponent(side)) {
        balance -= weights.kinds[exposed].value;
        if (balance >= 0) return side == core.sideToMove();
        const Side taker = opponent(side);
        const Square from =
            cheapestAttacker(core, weights, square, taker, core.pieces(taker) & occupied, occupied);
        if (from == kNoSquare) return side == core.sideToMove();
        balance = -balance - 1;
        exposed = core.kindAt(from);
        occupied &= ~bit<Bits>(from);
    }
}

}  // namespace wc::ai
