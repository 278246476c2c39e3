#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "ai/mobile.hpp"

namespace wc::ai {

/// Finds the features of a position, and hands each to a tally.
template <typename Bits, typename Tally>
class Judge {
public:
    Judge(const Core<Bits>& core, const Weights& weights, PawnCache* cache, BySide<Tally> noMerits,
          BySide<Tally> noDangers)
        : merits(std::move(noMerits)),
          dangers(std::move(noDangers)),
          core_(core),
          weights_(weights),
          armies_{Army(core, weights, Side::White), Army(core, weights, Side::Black)} {
        merits[index(core.sideToMove())].add(weights.general.tempo);
        field_.structure = &recallInfantry(cache);
        for (const Side side : {Side::White, Side::Black}) judgePieces(side);
        for (const Side side : {Side::White, Side::Black}) {
            judgeControl(side);
            if (core.royalSquare(side) == kNoSquare) continue;
            judgeSiege(side);
            judgePassers(side);
            if (weights.hasPawns && weights.royalRoams) judgeShelter(side);
            untuned += endings(side) * sign(side);
        }
    }
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge() = default;

    int phase() const {
        const int full = std::max(1, weights_.startingOfficers);
        return std::min(full, armies_[0].officerValue + armies_[1].officerValue) * kFullPhase /
               full;
    }
    int chances(Side side) const {
        return winningChances(core_, weights_, army(side), army(opponent(side)));
    }
    const Field<Bits>& field() const { return field_; }

    BySide<Tally> merits;
    BySide<Tally> dangers;
    Tapered untuned;  ///< White's lead by its way of winning.

private:
    static int sign(Side side) { return side == Side::White ? 1 : -1; }
    static Bits narrow(Bits128 bits) { return static_cast<Bits>(bits); }
    Bits advanced(Side side, Bits bits) const {
        const int files = core_.variant().board.files;
        return side == Side::White ? bits << files : bits >> files;
    }
    const Army<Bits>& army(Side side) const { return armies_[index(side)]; }
    Bits ahead(Side side, Square square) const {
        return narrow(weights_.ahead[index(side)][square]);
    }

    PawnStructure<Bits>& recallInfantry(PawnCache* cache) {
        const auto judged = [&]<typename Any>(BySide<Any>& tallies) {
            return InfantryJudge<Bits, Any>(core_, weights_, armies_).judge(tallies);
        };
        if constexpr (Summing<Tally>) {
            const std::uint64_t key = pawnKey(core_, weights_);
            PawnStructure<Bits>& kept =
                cache != nullptr ? cache->slotFor<Bits>(key) : uncached_.emplace();
            if (kept.key != key) {
                const Sum blank{weights_.packedTerms.data()};
                BySide<Sum> sums{blank, blank};
                kept = judged(sums);
                kept.key = key;
                kept.lead = sums[0].total - sums[1].total;
            }
            merits[0].total += kept.lead;
            return kept;
        } else {
            return uncached_.emplace(judged(merits));
        }
    }

    void judgePieces(Side side) {
        const std::size_t us = index(side);
        const Ground<Bits> ground(*field_.structure, side, army(side).pawns,
                                  army(opponent(side)).pawns, core_.variant().board.files);
        // Copies, which the compiler may keep in registers.
        Tally merit = std::move(merits[us]);
        Tally danger = std::move(dangers[us]);
        MobileJudge(core_, weights_, side, ground, field_, merit, danger)
            .judge(armies_[us], roomForTroops_[us].data());
        merits[us] = std::move(merit);
        dangers[us] = std::move(danger);
    }

    /// What follows from the squares that each side attacks.
    void judgeControl(Side side) {
        Tally merit = std::move(merits[index(side)]);
        const Control<Bits>& own = field_.control[index(side)];
        const Control<Bits>& enemy = field_.control[index(opponent(side))];
        const Bits harried = field_.structure->attacks[index(opponent(side))];
        const Bits hanging = enemy.byAny & ~own.byAny;
        for (const Troop<Bits>& troop : field_.troops[index(side)]) {
            merit.add(troop.kind->terms.hanging, count(troop.pieces & hanging));
            merit.add(troop.kind->terms.harried, count(troop.pieces & harried));
            tallyUnheard(weights_, merit, troop.kind->terms.defended,
                         count(troop.pieces & own.byAny));
        }
        const Bits pushes =
            advanced(side, army(side).pawns) & ~core_.occupied() & ~harried & ~hanging;
        Bits pushAttacks = 0;
        for (const Kind number : weights_.infantry) {
            merit.add(weights_.kinds[number].terms.hanging,
                      count(core_.pieces(side, number) & hanging));
            for (const March<Bits>& march : core_.tables().of(side, number).strikes) {
                pushAttacks |= shifted(pushes, march.shift) & march.captureTo;
            }
        }
        const GeneralTerms& terms = weights_.general;
        merit.add(terms.contested,
                  count(own.byAny & enemy.byAny & ~harried & (own.twice | ~enemy.twice)));
        if (weights_.hasPawns) {
            merit.add(terms.pushThreats, count(pushAttacks & army(opponent(side)).officers));
            merit.add(terms.space,
                      field_.structure->space[index(side)] * count(army(side).officers) / 4);
        }
        merits[index(side)] = std::move(merit);
    }

    /// The danger that `side` poses to the enemy royal.
    void judgeSiege(Side side) {
        Tally& danger = dangers[index(side)];
        const Control<Bits>& own = field_.control[index(side)];
        const Control<Bits>& enemy = field_.control[index(opponent(side))];
        const Square prey = core_.royalSquare(opponent(side));
        forEachSquare(army(side).soldiers, [&](Square square) {
            merits[index(side)].add(weights_.kinds[core_.kindAt(square)].terms.nearEnemyRoyal +
                                    std::min(weights_.distance(square, prey), kFarthest));
        });

        tallyUnheard(weights_, danger, weights_.general.calm);
        danger.add(weights_.general.weakSquares,
                   count(own.byAny & ~enemy.byAnyButRoyal & narrow(weights_.surroundings[prey])));
        if (!army(side).hasHeavyOfficer) danger.add(weights_.general.noHeavyOfficer);
        for (const Kind guard : weights_.guards)
            danger.add(weights_.kinds[guard].terms.missing,
                       fallen(core_, weights_, opponent(side), guard));
        const Bits safe = ~enemy.byAny | (own.twice & ~enemy.byAnyButRoyal);
        for (const Troop<Bits>& troop : field_.troops[index(side)])
            danger.add(troop.kind->terms.checks + ((troop.checks & safe) != 0), troop.checks != 0);
    }

    void judgePassers(Side side) {
        Tally& merit = merits[index(side)];
        const Square hostile = core_.royalSquare(opponent(side));
        const Bits watched = field_.control[index(opponent(side))].byAny;
        bool unstoppable = false;
        forEachSquare(field_.structure->passed & army(side).pawns, [&](Square square) {
            const Bits path = narrow(weights_.sameFile[square]) & ahead(side, square);
            if (path == 0) return;
            const KindWeights& kind = weights_.kinds[core_.kindAt(square)];
            const int steps = stepsOf(kind, side, square);
            const Square next = nearest(side, path);
            merit.add(kind.terms.escort + steps,
                      std::min(weights_.distance(core_.royalSquare(side), next), 5) - 3);
            merit.add(kind.terms.keeper + steps, std::min(weights_.distance(hostile, next), 5) - 3);
            if (has(core_.occupied(), next)) return merit.add(kind.terms.blocked + steps);
            if (!has(watched, next)) merit.add(kind.terms.safeStep + steps);
            if ((path & (watched | core_.pieces(opponent(side)))) == 0)
                merit.add(kind.terms.freePath + steps);

            const int headStart = core_.sideToMove() == side ? 0 : 1;
            unstoppable |=
                army(opponent(side)).officers == 0 && (path & core_.occupied()) == 0 &&
                kind.promotionGain > kMinorEdge &&
                steps + headStart < weights_.distance(hostile, nearest(opponent(side), path));
        });
        if (unstoppable) merit.add(weights_.general.unstoppable);
    }

    void judgeShelter(Side side) {
        const GeneralTerms& terms = weights_.general;
        Tally& merit = merits[index(side)];
        for (const Wing wing : {Wing::Short, Wing::Long}) {
            if (core_.castlingRook(side, wing) != kNoSquare)
                merit.add(terms.mayCastle + index(wing));
        }
        Shelter& shelter = field_.structure->shelters[index(side)];
        if (shelter.royal != core_.royalSquare(side)) {
            shelter =
                shelterOf(core_, weights_, side, army(side).pawns, army(opponent(side)).pawns);
        }
        for (std::size_t file = 0; file < shelter.files; ++file) {
            merit.add(terms.shelter + shelter.covers[file]);
            merit.add(terms.storm + shelter.storms[file]);
        }
        dangers[index(opponent(side))].add(terms.bareFiles, shelter.bareFiles);
    }

    Tapered endings(Side side) const {
        Tapered score{0, huntBonus(core_, weights_, side, army(side), army(opponent(side)))};
        if (const int needed = core_.variant().rules.endings.checksToWin; needed > 0) {
            const int nearness = 700 / std::max(1, needed - core_.checksGiven(side));
            score += {nearness, nearness};
        }
        return score;
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    BySide<Army<Bits>> armies_;
    Field<Bits> field_;
    std::optional<PawnStructure<Bits>> uncached_;
    BySide<std::array<Troop<Bits>, kMaxKinds>> roomForTroops_;
};

}  // namespace wc::ai
