#pragma once

#include "rules/attacks.hpp"

namespace wc {

/// What the safety of its royal piece forbids the side to move.
///
/// Each enemy route to the royal piece is a condition of its own, and a move is legal when it meets
/// them all. So checks, pins, a cannon's screens and paths that bend need no rule apiece.
template <typename Bits>
class Restraints {
public:
    /// The danger is the dearest thing to find, and stays empty unless it is wanted.
    explicit Restraints(const Core<Bits>& core, bool wantsDanger = true)
        : own_(core.pieces(core.sideToMove())),
          occupied_(core.obstacles()),
          closed_(core.closed()) {
        const Tables<Bits>& tables = core.tables();
        if (tables.royal == kNoKind) return;
        const Side them = opponent(core.sideToMove());
        const Square royal = core.royalSquare(core.sideToMove());
        const Bits enemies = core.pieces(them);
        const Bits awake = enemies & ~core.frozen();
        const Bits withoutRoyal = occupied_ ^ bit<Bits>(royal);

        const PieceTables<Bits>* piece = tables.pieces[index(them)].data();
        for (Kind kind = 0; kind < tables.kinds; ++kind, ++piece) {
            const Approach<Bits>& approach = piece->to[royal];
            const Bits near = wantsDanger ? approach.royalThreats : approach.threats;
            for (Bits rest = core.pieces(kind) & awake & near; rest != 0;) {
                const Square from = popLowest(rest);
                if (wantsDanger)
                    danger_ |= reachFrom(tables, *piece, from, withoutRoyal, enemies).capture;
                if (!has(approach.threats, from)) continue;
                forEachThreat(tables, *piece, from, royal, [&](Passage passage, Bits path) {
                    guard(passage, path, bit<Bits>(from));
                });
            }
        }
        if (!tables.royalsMayFace) {
            const Square other = core.royalSquare(them);
            if (wantsDanger) danger_ |= tables.lines[other].file.slide(withoutRoyal);
            if (sharesFile(tables, royal, other)) {
                guard(Passage::Clear, tables.between[royal][other], bit<Bits>(other));
            }
        }
    }

    /// Where the royal piece may not go.
    Bits danger() const { return danger_; }
    /// Where any other piece may go.
    Bits allowed() const { return allowed_; }
    /// The pieces that are held to less than that.
    Bits pinned() const { return pinned_; }
    Bits allowedFor(Square square) const {
        return has(pinned_, square) ? allowed_ & pins_[square] : allowed_;
    }

private:
    void pin(Bits pieces, Bits within) {
        while (pieces != 0) {
            const Square square = popLowest(pieces);
            pins_[square] = has(pinned_, square) ? pins_[square] & within : within;
            pinned_ |= bit<Bits>(square);
        }
    }

    void guard(Passage passage, Bits path, Bits attacker) {
        Bits blockers = path & occupied_;
        if (passage == Passage::OneScreen) return guardScreen(path, blockers, attacker);
        if (passage == Passage::AtMostOneFriend) {
            if (several(blockers & ~own_) || (blockers & closed_) != 0) return;
            blockers &= own_;
        }
        if (blockers == 0) {
            allowed_ &= path | attacker;
        } else if (!several(blockers)) {
            pin(blockers & own_, path | attacker);
        }
    }

    /// The path must not be left with exactly one piece on it.
    void guardScreen(Bits path, Bits blockers, Bits attacker) {
        const Bits takeOrFill = attacker | (path ^ blockers);
        if (blockers == 0) {
            allowed_ &= ~path;
        } else if (!several(blockers)) {
            pin(own_ & blockers, ~path);
            pin(own_ & ~blockers, takeOrFill);
        } else if (!several(blockers & (blockers - 1))) {
            pin(own_ & blockers, takeOrFill);
        }
    }

    Bits own_;
    Bits occupied_;
    Bits closed_;
    Bits danger_ = 0;
    Bits allowed_ = ~Bits{0};
    Bits pinned_ = 0;
    std::array<Bits, kWidth<Bits>> pins_;  // Set only for the pinned.
};

}  // namespace wc
