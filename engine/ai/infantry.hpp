#pragma once

#include <algorithm>
#include <cstdlib>

#include "ai/endgame.hpp"
#include "ai/evaluation.hpp"

/// The part of the evaluation that depends on the pawns and soldiers alone.
namespace wc::ai {

/// A tally that only adds up, for the search.
struct Sum {
    const Packed* terms;
    Packed total = 0;
    void add(Term term, int times = 1) { total += terms[term] * times; }
};

template <typename Tally>
concept Summing = requires(Tally tally) {
    tally.total;
};

/// The first of `bits` that `side` meets as it advances.
template <typename Bits>
Square nearest(Side side, Bits bits) {
    return lowest(side == Side::White ? bits : highestBit(bits));
}

inline int stepsOf(const KindWeights& kind, Side side, Square square) {
    return std::min(kind.stepsToPromote[index(side)][square], kMostSteps);
}

/// For a term that tells a network nothing that its other inputs do not: it is no cue.
template <typename Tally>
void tallyUnheard(const Weights& weights, Tally& tally, Term term, int times = 1) {
    if constexpr (Summing<Tally>) {
        tally.total += weights.packedTerms[term] * times;
    } else {
        tally.add(term, times);
    }
}

/// A piece's value and square; for a sum, its nearness to a goal too.
template <typename Tally>
void tallyPlacement(const Weights& weights, const KindWeights& kind, Side side, Square square,
                    Tally& merit) {
    if constexpr (Summing<Tally>) {
        merit.total += kind.placement[index(side)][square];
    } else {
        merit.add(kind.terms.value);
        merit.add(kind.terms.squares + weights.placeInTable[index(side)][square]);
    }
}

template <typename Bits>
Shelter shelterOf(const Core<Bits>& core, const Weights& weights, Side side, Bits ownPawns,
                  Bits enemyPawns) {
    const Square royal = core.royalSquare(side);
    const int files = core.variant().board.files;
    const int middle = std::max(1, std::min(weights.file[royal], files - 2));
    const auto front = static_cast<Bits>(~weights.ahead[index(opponent(side))][royal]);
    const auto ranksTo = [&](Bits pawns) {
        if (pawns == 0) return 0;
        return std::clamp(std::abs(weights.rank[nearest(side, pawns)] - weights.rank[royal]), 1,
                          kShelterRanks - 1);
    };
    Shelter shelter{royal};
    for (int file = middle - 1; file <= std::min(middle + 1, files - 1); ++file) {
        const Bits column = weights.sameFile[file] & front;
        const int row = std::min({file, files - 1 - file, kShelterFiles - 1}) * kShelterRanks;
        const int cover = ranksTo(ownPawns & column);
        shelter.covers[shelter.files] = row + cover;
        shelter.storms[shelter.files++] = row + ranksTo(enemyPawns & column);
        shelter.bareFiles += cover == 0 ? 1 : 0;
    }
    return shelter;
}

template <typename Bits, typename Tally>
class InfantryJudge {
public:
    InfantryJudge(const Core<Bits>& core, const Weights& weights, const BySide<Army<Bits>>& armies)
        : core_(core), weights_(weights), armies_(armies) {}

    [[gnu::noinline]] PawnStructure<Bits> judge(BySide<Tally>& merits) {
        for (const Side side : {Side::White, Side::Black}) survey(side);
        for (const Side side : {Side::White, Side::Black}) {
            const std::size_t us = index(side);
            const Bits own = armies_[us].pawns | armies_[us].soldiers;
            forEachSquare(own, [&](Square square) {
                const KindWeights& kind = weights_.kinds[core_.kindAt(square)];
                const int steps = stepsOf(kind, side, square);
                tallyPlacement(weights_, kind, side, square, merits[us]);
                merits[us].add(kind.terms.supported + steps, has(found_.attacks[us], square));
                merits[us].add(kind.terms.abreast + steps, (own & weights_.beside[square]) != 0);
                if (kind.role == Role::Pawn) judgePawn(side, kind, square, merits[us]);
            });
            found_.outposts[us] = found_.attacks[us] & ~reach_[1 - us];
            const Bits room = weights_.camp[us] & ~own & ~found_.attacks[1 - us];
            found_.space[us] = count(room) + count(static_cast<Bits>(room & behind_[us]));
        }
        return found_;
    }

private:
    void survey(Side side) {
        const std::size_t us = index(side);
        forEachSquare(armies_[us].pawns | armies_[us].soldiers, [&](Square square) {
            found_.attacks[us] |= weights_.kinds[core_.kindAt(square)].attacks[us][square];
        });
        forEachSquare(armies_[us].pawns, [&](Square square) {
            found_.files[us] |= weights_.sameFile[square];
            reach_[us] |= weights_.nextFiles[square] & weights_.ahead[us][square];
            behind_[us] |= weights_.sameFile[square] & weights_.ahead[1 - us][square];
        });
    }

    void judgePawn(Side side, const KindWeights& kind, Square square, Tally& merit) {
        const std::size_t us = index(side);
        const Bits front = weights_.ahead[us][square];
        const Bits path = weights_.sameFile[square] & front;
        const Bits flanks = weights_.nextFiles[square];
        const Bits own = armies_[us].pawns;
        if ((own & flanks) == 0) {
            merit.add(kind.terms.isolated);
        } else if ((own & flanks & ~front) == 0 && path != 0 &&
                   has(found_.attacks[1 - us], nearest(side, path))) {
            merit.add(kind.terms.backward);
        }
        if ((own & path) != 0) {
            merit.add(kind.terms.doubled);
        } else if ((armies_[1 - us].pawns & (path | (flanks & front))) == 0) {
            merit.add(kind.terms.passed + stepsOf(kind, side, square));
            found_.passed |= bit<Bits>(square);
        }
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    const BySide<Army<Bits>>& armies_;
    PawnStructure<Bits> found_;
    BySide<Bits> reach_{};  ///< Every square that its pawns could come to attack.
    BySide<Bits> behind_{};
};

}  // namespace wc::ai
