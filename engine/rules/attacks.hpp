#pragma once

#include "rules/core.hpp"
#include "rules/tables.hpp"

/// Reading the tables: where a piece reaches, and what reaches a square.
namespace wc {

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

/// Those of `army`, which are pieces of `side`, that attack `square`.
template <typename Bits>
Bits attackersAmong(const Core<Bits>& core, Square square, Side side, Bits army, Bits occupied) {
    const Tables<Bits>& tables = core.tables();
    const Bits awake = army & ~core.frozen();
    Bits attackers = 0;
    for (Kind kind = 0; kind < tables.kinds; ++kind) {
        const PieceTables<Bits>& piece = tables.of(side, kind);
        const Bits candidates = core.pieces(kind) & awake & piece.to[square].threats;
        attackers |= candidates & piece.to[square].leapThreats;
        for (Bits rest = candidates & ~attackers; rest != 0;) {
            const Square from = popLowest(rest);
            forEachThreat(tables, piece, from, square, [&](Passage passage, Bits path) {
                if (isOpen(passage, path & occupied, army)) attackers |= bit<Bits>(from);
            });
        }
    }
    return attackers;
}

template <typename Bits>
bool sharesFile(const Tables<Bits>& tables, Square one, Square other) {
    const Rail<Bits>& file = tables.lines[one].file;
    return has(file.below | file.above, other);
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
