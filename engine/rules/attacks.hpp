#pragma once

#include <bit>

#include "rules/core.hpp"
#include "rules/tables.hpp"

/// Reading the tables: where a piece reaches, and what reaches a square.
namespace wc {

/// Toward higher squares, or lower if `shift` is negative. Bits that leave the board may wrap.
inline Bits64 shifted(Bits64 bits, int shift) { return std::rotl(bits, shift); }
inline Bits128 shifted(Bits128 bits, int shift) {
    return shift >= 0 ? bits << shift : bits >> -shift;
}

template <typename Bits>
bool isOpen(Passage passage, Bits blockers, Bits friends) {
    if (passage == Passage::Clear) return blockers == 0;
    if (several(blockers)) return false;
    return passage == Passage::OneScreen ? blockers != 0 : (blockers & ~friends) == 0;
}

template <typename Bits>
Bits slideFrom(const Lines<Bits>& lines, const PieceTables<Bits>& piece, Bits occupied) {
    Bits seen = 0;
    if (piece.straight) seen = lines.straight(occupied);
    if (piece.diagonal) seen |= lines.diagonal(occupied);
    return seen;
}

/// The targets of the open routes, whatever stands on those targets.
template <typename Bits>
Targets<Bits> reachFrom(const Tables<Bits>& tables, const PieceTables<Bits>& piece, Square from,
                        Bits occupied, Bits friends) {
    const Pattern<Bits>& pattern = piece.from[from];
    Targets<Bits> reach = pattern.leap;
    if (piece.straight || piece.diagonal) {
        const Bits near = slideFrom(tables.lines[from], piece, occupied);
        reach.add(pattern.slide, near);
        if (piece.jumps) {
            const Bits screens = piece.jumpPassage == Passage::OneScreen ? near : near & friends;
            reach.add(pattern.jump,
                      slideFrom(tables.lines[from], piece, occupied & ~screens) & ~near);
        }
    }
    if (piece.gated) {
        for (std::uint32_t at = pattern.firstGate; at != pattern.endGate; ++at) {
            const Gate<Bits>& gate = piece.gates[at];
            // A mask, not a branch: whether a gate is open cannot be predicted.
            const Bits64 open = -Bits64{isOpen(gate.passage, gate.path & occupied, friends)};
            reach.add(gate.targets, static_cast<Bits>(Bits128{open} << 64 | open));
            if (gate.beyond != 0 && open == 0) at += gate.beyond;
        }
    }
    return reach;
}

/// For a plain piece, whose quiet targets and captures are the same.
template <typename Bits>
Bits plainReachFrom(const Tables<Bits>& tables, const PieceTables<Bits>& piece, Square from,
                    Bits occupied) {
    const Pattern<Bits>& pattern = piece.from[from];
    return pattern.leap.quiet |
           (pattern.slide.quiet & slideFrom(tables.lines[from], piece, occupied));
}

/// The squares on which any of `pieces`, which are of one kind and side, could capture.
template <typename Bits>
Bits attacksOfAll(const Tables<Bits>& tables, const PieceTables<Bits>& piece, Bits pieces,
                  Bits occupied, Bits friends) {
    Bits attacks = 0;
    if (piece.plain) {
        forEachSquare(
            pieces, [&](Square from) { attacks |= plainReachFrom(tables, piece, from, occupied); });
    } else if (piece.marches.empty()) {
        forEachSquare(pieces, [&](Square from) {
            attacks |= reachFrom(tables, piece, from, occupied, friends).capture;
        });
    } else {
        for (const March<Bits>& march : piece.strikes) {
            const Bits blocked = march.blockShift == 0 ? 0 : shifted(occupied, -march.blockShift);
            attacks |= shifted(pieces & ~blocked, march.shift) & march.captureTo;
        }
    }
    return attacks;
}

/// Calls `visit(passage, path)` for each route by which the piece could capture on `to`.
template <typename Bits, typename Visitor>
void forEachThreat(const Tables<Bits>& tables, const PieceTables<Bits>& piece, Square from,
                   Square to, Visitor visit) {
    const Pattern<Bits>& pattern = piece.from[from];
    const Bits target = bit<Bits>(to);
    if (((pattern.leap.capture | pattern.slide.capture) & target) != 0) {
        visit(Passage::Clear, (pattern.leap.capture & target) != 0 ? 0 : tables.between[from][to]);
    }
    if ((pattern.jump.capture & target) != 0) visit(piece.jumpPassage, tables.between[from][to]);
    for (std::uint32_t at = pattern.firstGate; at != pattern.endGate; ++at) {
        const Gate<Bits>& gate = piece.gates[at];
        if ((gate.targets.capture & target) != 0) visit(gate.passage, gate.path);
    }
}

/// Whether the piece would attack `target` from `from`, were only `occupied` filled.
template <typename Bits>
bool wouldAttack(const Tables<Bits>& tables, const PieceTables<Bits>& piece, Square from,
                 Square target, Bits occupied, Bits friends) {
    const Approach<Bits>& approach = piece.to[target];
    if (!has(approach.threats, from)) return false;
    if (tables.capturesPlainly)
        return has(approach.leapThreats, from) | ((tables.between[target][from] & occupied) == 0);
    bool open = false;
    forEachThreat(tables, piece, from, target, [&](Passage passage, Bits path) {
        open |= isOpen(passage, path & occupied, friends);
    });
    return open;
}

/// Those of `army`, which are pieces of `side`, that attack `square`.
template <typename Bits>
Bits attackersAmong(const Core<Bits>& core, Square square, Side side, Bits army, Bits occupied) {
    const Tables<Bits>& tables = core.tables();
    Bits leapers = 0;
    Bits aimers = 0;
    const PieceTables<Bits>* piece = tables.pieces[index(side)].data();
    for (std::size_t kind = 0; kind < tables.kinds; ++kind, ++piece) {
        leapers |= core.pieces(static_cast<Kind>(kind)) & piece->to[square].leapThreats;
        aimers |= core.pieces(static_cast<Kind>(kind)) & piece->to[square].threats;
    }
    const Bits awake = army & ~core.frozen();
    Bits attackers = leapers & awake;
    forEachSquare(aimers & ~leapers & awake, [&](Square from) {
        const bool open = tables.capturesPlainly
                              ? (tables.between[square][from] & occupied) == 0
                              : wouldAttack(tables, tables.of(side, core.kindAt(from)), from,
                                            square, occupied, army);
        attackers |= bit<Bits>(from) & -static_cast<Bits>(open);
    });
    return attackers;
}

template <typename Bits>
bool sharesFile(const Tables<Bits>& tables, Square one, Square other) {
    return has(tables.lines[one].file.squares, other);
}

/// As attackersAmong, for a royal piece standing on `square`: the other royal may face it.
template <typename Bits>
Bits checkersAmong(const Core<Bits>& core, Square square, Side side, Bits army, Bits occupied) {
    const Tables<Bits>& tables = core.tables();
    Bits checkers = attackersAmong(core, square, side, army, occupied);
    const Square royal = core.royalSquare(side);
    if (!tables.royalsMayFace && sharesFile(tables, square, royal) &&
        (tables.between[square][royal] & occupied) == 0) {
        checkers |= bit<Bits>(royal);
    }
    return checkers;
}

}  // namespace wc
