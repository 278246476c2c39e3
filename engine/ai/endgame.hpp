#pragma once

#include <algorithm>
#include <cstdlib>

#include "ai/account.hpp"
#include "rules/core.hpp"

/// What is known of endings, where a sum of weights would mislead.
namespace wc::ai {

/// One side's material.
template <typename Bits>
struct Army {
    Bits pawns = 0;
    Bits soldiers = 0;
    Bits officers = 0;
    Bits colourBound = 0;
    int officerValue = 0;
    int guardValue = 0;
    bool hasHeavyOfficer = false;

    /// With its pawns and soldiers only.
    Army(const Core<Bits>& core, const Weights& weights, Side side) {
        for (const Kind kind : weights.infantry) {
            (weights.kinds[kind].role == Role::Pawn ? pawns : soldiers) |= core.pieces(side, kind);
        }
    }

    /// `kin` must not be empty.
    void enlistOfficers(const KindWeights& kind, Bits kin) {
        officers |= kin;
        officerValue += kind.value * count(kin);
        if (kind.colourBound) colourBound |= kin;
        hasHeavyOfficer |= kind.value >= kHeavyValue;
    }
};

/// A lead of no more than a minor officer.
constexpr int kMinorEdge = 350;

/// Against a royal piece without pawns, the stronger side drives it to the edge and closes in.
template <typename Bits>
int huntBonus(const Core<Bits>& core, const Weights& weights, Side side, const Army<Bits>& own,
              const Army<Bits>& prey) {
    if (!weights.royalRoams || prey.pawns != 0 || own.officerValue < prey.officerValue + kMinorEdge)
        return 0;
    const Square hunter = core.royalSquare(side);
    const Square hunted = core.royalSquare(opponent(side));
    const int apart = std::abs(weights.file[hunter] - weights.file[hunted]) +
                      std::abs(weights.rank[hunter] - weights.rank[hunted]);
    int bonus = 2 * (100 - weights.centrality[hunted]) + 14 * (14 - std::min(apart, 14));
    if (count(own.officers) == 2 && count(own.colourBound) == 1 && own.officerValue < kHeavyValue) {
        // Mate can be forced only in a corner of that officer's colour.
        const Board& board = core.variant().board;
        const bool dark = has(weights.darkSquares, lowest(own.colourBound));
        const int file = has(weights.darkSquares, 0) == dark
                             ? weights.file[hunted]
                             : board.files - 1 - weights.file[hunted];
        bonus += 30 * std::abs(file + weights.rank[hunted] - (board.files + board.ranks - 2) / 2);
    }
    return bonus;
}

/// Of kFullChances: how much of a lead `own` can hope to turn into a win.
template <typename Bits>
int winningChances(const Core<Bits>& core, const Weights& weights, const Army<Bits>& own,
                   const Army<Bits>& enemy) {
    if (!weights.onlyMateWins) return kFullChances;
    if (!weights.guards.empty()) {
        // A few attackers do not get through guards of their own worth.
        constexpr int kSoldier = 200;
        const int attackers = count(own.officers | own.soldiers | own.pawns);
        if (attackers == 0) return 0;
        const int edge = own.officerValue + kSoldier * count(own.soldiers) - enemy.officerValue;
        if (own.pawns != 0 || attackers > 3 || 5 * edge > 6 * enemy.guardValue) return kFullChances;
        return attackers == 1 ? 5 : attackers == 2 ? 14 : 24;
    }
    if (!weights.hasPawns || core.variant().rules.endings.stalemate != Verdict::Draw)
        return kFullChances;
    const int edge = own.officerValue - enemy.officerValue;
    if (own.pawns == 0) {
        if (own.officerValue <= kMinorEdge) return 0;
        const bool twoLeapers =
            own.officerValue <= 2 * kMinorEdge && count(own.officers) == 2 && own.colourBound == 0;
        return edge <= kMinorEdge || twoLeapers ? 5 : kFullChances;
    }
    if (edge > kMinorEdge) return kFullChances;
    const Bits bound = own.colourBound | enemy.colourBound;
    const bool oppositeColours = count(own.colourBound) == 1 && count(enemy.colourBound) == 1 &&
                                 count(bound & static_cast<Bits>(weights.darkSquares)) == 1;
    if (oppositeColours && (own.officers | enemy.officers) == bound)
        return std::min(10 + 2 * count(own.pawns), kFullChances);
    return std::min((oppositeColours ? 17 : 20) + 3 * count(own.pawns), kFullChances);
}

}  // namespace wc::ai
