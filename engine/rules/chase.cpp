#include "rules/chase.hpp"

#include <algorithm>

namespace wc {
namespace {

/// Where the piece that stood on `square` stands after `move`.
Square follow(Square square, Move move) { return square == move.from() ? move.to() : square; }

template <typename Bits>
bool canCapture(const Core<Bits>& core, Square from, Square to) {
    MoveList moves;
    core.generate(moves, MoveFilter::CapturesAndPromotions);
    return std::ranges::any_of(moves, [&](Move move) {
        return move.to() == to && (from == kNoSquare || move.from() == from);
    });
}

/// A check that stands is overlooked: it puts a threat off, but does not make it new afterward.
template <typename Bits>
bool exposesRoyal(Core<Bits>& core, Move capture) {
    const Side side = core.sideToMove();
    const Bits standing = capture.from() == core.royalSquare(side) ? 0 : core.checkers(side);
    core.make(capture);
    const bool exposes = (core.checkers(side) & ~standing) != 0;
    core.unmake();
    return exposes;
}

/// Whether a capture, by the side to move, is a threat of the sort that chases.
template <typename Bits>
bool isChasing(Core<Bits>& core, Move capture) {
    const Chase& rule = *core.variant().rules.endings.chase;
    const Kind attacker = core.kindAt(capture.from());
    const Kind victim = core.kindAt(capture.to());
    if (victim == core.variant().rules.royal || rule.neverBy[attacker] ||
        rule.spared[victim][index(opponent(core.sideToMove()))][capture.to()] ||
        exposesRoyal(core, capture)) {
        return false;
    }
    if (attacker == victim) {
        core.make(Move::null());
        const bool exchange = canCapture(core, capture.to(), capture.from());
        core.unmake();
        if (exchange) return false;
    }
    if (rule.evenProtected[attacker][victim]) return true;
    core.make(capture);
    const bool isProtected = canCapture(core, kNoSquare, capture.to());
    core.unmake();
    return !isProtected;
}

template <typename Bits>
std::vector<Move> chasingCaptures(Core<Bits>& core) {
    const Side side = core.sideToMove();
    std::vector<Move> chasing;
    forEachSquare(core.pieces(side), [&](Square from) {
        forEachSquare(core.targetsFrom(from) & core.pieces(opponent(side)), [&](Square to) {
            if (isChasing(core, {from, to})) chasing.emplace_back(from, to);
        });
    });
    return chasing;
}

/// Makes the move, and returns the pieces that it threatens anew.
template <typename Bits>
Bits makeAndFindChased(Core<Bits>& core, Move move) {
    const std::vector<Move> before = chasingCaptures(core);
    core.make(move);
    core.make(Move::null());
    Bits chased = 0;
    for (const Move threat : chasingCaptures(core)) {
        const bool old = std::ranges::any_of(before, [&](Move earlier) {
            return follow(earlier.from(), move) == threat.from() && earlier.to() == threat.to();
        });
        if (!old) chased |= bit<Bits>(threat.to());
    }
    core.unmake();
    return chased;
}

}  // namespace

template <typename Bits>
bool chasesThroughout(Core<Bits>& core, const std::vector<Move>& cycle, Side side) {
    Bits chased = core.pieces(opponent(side));
    std::size_t made = 0;
    for (; made < cycle.size() && chased != 0; ++made) {
        const Move move = cycle[made];
        if (core.sideToMove() == side) {
            chased &= makeAndFindChased(core, move);
        } else {
            if (has(chased, move.from())) chased ^= bit<Bits>(move.from()) | bit<Bits>(move.to());
            core.make(move);
        }
    }
    for (; made > 0; --made) core.unmake();
    return chased != 0;
}

template bool chasesThroughout(Core<Bits64>&, const std::vector<Move>&, Side);
template bool chasesThroughout(Core<Bits128>&, const std::vector<Move>&, Side);

}  // namespace wc
