#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "ai/forcing.hpp"
#include "ai/infantry.hpp"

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
        recallInfantry(cache);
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

    int phase() const {
        const int full = std::max(1, weights_.startingOfficers);
        return std::min(full, armies_[0].officerValue + armies_[1].officerValue) * kFullPhase /
               full;
    }
    int chances(Side side) const {
        return winningChances(core_, weights_, army(side), army(opponent(side)));
    }

    BySide<Tally> merits;
    BySide<Tally> dangers;
    Tapered untuned;  ///< White's lead by its way of winning.

private:
    struct Control {
        Bits byAnyButRoyal = 0;
        Bits byAny = 0;
        Bits twice = 0;

        void add(Bits attacks) {
            twice |= byAny & attacks;
            byAny |= attacks;
        }
    };

    static int sign(Side side) { return side == Side::White ? 1 : -1; }
    static Bits narrow(Bits128 bits) { return static_cast<Bits>(bits); }
    static Bits shifted(Bits bits, int shift) {
        return shift >= 0 ? bits << shift : bits >> -shift;
    }
    Bits advanced(Side side, Bits bits) const {
        return shifted(bits, sign(side) * core_.variant().board.files);
    }
    const Army<Bits>& army(Side side) const { return armies_[index(side)]; }
    Bits ahead(Side side, Square square) const {
        return narrow(weights_.ahead[index(side)][square]);
    }

    void recallInfantry(PawnCache* cache) {
        // A copy, so that no member's address escapes and the compiler may keep them in registers.
        const auto judged = [&]<typename Any>(BySide<Any>& tallies) {
            const BySide<Army<Bits>> armies = armies_;
            return InfantryJudge<Bits, Any>(core_, weights_, armies).judge(tallies);
        };
        if constexpr (Summing<Tally>) {
            const std::uint64_t key = pawnKey(core_, weights_);
            PawnStructure<Bits>& kept = cache != nullptr ? cache->slotFor<Bits>(key) : structure_;
            if (kept.key != key) {
                BySide<Sum> sums{Sum{merits[0].terms}, Sum{merits[0].terms}};
                kept = judged(sums);
                kept.key = key;
                kept.lead = sums[0].total - sums[1].total;
            }
            structure_ = kept;
            merits[0].total += kept.lead;
        } else {
            structure_ = judged(merits);
        }
    }

    /// Kind by kind, and by counting rather than branching: a wrong guess costs more than a term.
    void judgePieces(Side side) {
        const Tables<Bits>& tables = core_.tables();
        Tally merit = std::move(merits[index(side)]);
        Control control{.byAny = structure_.attacks[index(side)]};
        const Bits own = core_.pieces(side);
        const Bits enemies = core_.pieces(opponent(side));
        const Bits safe = ~structure_.attacks[index(opponent(side))];
        const Square royal = core_.royalSquare(side);
        Bits inLineWithPrey = 0;
        if (royal != kNoSquare) {
            const Lines<Bits>& lines = tables.lines[core_.royalSquare(opponent(side))];
            inLineWithPrey = lines.straight(own | enemies) | lines.diagonal(own | enemies);
        }

        for (const Kind number : weights_.mobile) {
            const Bits kin = own & core_.pieces(number);
            checks_[index(side)][number] = 0;
            if (kin == 0) continue;
            const KindWeights& kind = weights_.kinds[number];
            const PieceTables<Bits>& piece = tables.of(side, number);
            const bool besieges = kind.role == Role::Officer && royal != kNoSquare;
            Bits allAttacks = 0;
            Bits allTargets = 0;
            for (Bits rest = kin; rest != 0;) {
                const Square square = popLowest(rest);
                const Targets<Bits> reach = reachFrom(tables, piece, square, own | enemies, own);
                const Bits targets = (reach.quiet & ~(own | enemies)) | (reach.capture & enemies);
                control.add(reach.capture);
                allAttacks |= reach.capture;
                allTargets |= targets;
                tallyPlacement(weights_, kind, side, square, merit);
                merit.add(kind.terms.mobility + std::min(count(targets & safe), kMostMobility));
                if (besieges) judgeApproach(side, number, square, reach.capture, merit);
            }
            forEachSquare(allAttacks & enemies, [&](Square victim) {
                merit.add(kind.terms.threats + core_.kindAt(victim));
            });
            merit.add(kind.terms.linked, count(allAttacks & kin));
            merit.add(kind.terms.pair, isPair(kind, kin));
            if (kind.role == Role::Officer) judgePosts(side, kind, kin, merit);
            if (besieges)
                checks_[index(side)][number] =
                    checksAmong(side, piece, kin, allTargets, inLineWithPrey);
        }
        control.byAnyButRoyal = control.byAny;
        if (royal != kNoSquare) {
            tallyPlacement(weights_, weights_.kinds[tables.royal], side, royal, merit);
            control.add(reachFrom(tables, tables.of(side, tables.royal), royal, own | enemies, own)
                            .capture);
        }
        control_[index(side)] = control;
        merits[index(side)] = std::move(merit);
    }

    bool isPair(const KindWeights& kind, Bits kin) const {
        const Bits dark = narrow(weights_.darkSquares);
        return kind.colourBound ? ((kin & dark) != 0) & ((kin & ~dark) != 0) : several(kin);
    }

    /// What the squares of one kind of officer are worth, given where the others stand.
    void judgePosts(Side side, const KindWeights& kind, Bits kin, Tally& merit) const {
        const std::size_t us = index(side);
        if (kind.heavy) {
            merit.add(kind.terms.outTooSoon,
                      count(kin & ~narrow(kind.home[us])) * std::min(minorsAtHome(side), 4));
        }
        for (const Kind guard : weights_.guards) {
            merit.add(kind.terms.againstGuards + guard, count(kin) * fallen(opponent(side), guard));
        }
        if (!weights_.hasPawns) return;

        const Bits pawns = army(side).pawns;
        merit.add(kind.terms.withPawns, count(kin) * (count(pawns) - 5));
        if (kind.runsOnFiles) {
            const Bits unhindered = kin & ~structure_.files[us];
            merit.add(kind.terms.openFile, count(unhindered & structure_.files[1 - us]));
            merit.add(kind.terms.openFile + 1, count(unhindered & ~structure_.files[1 - us]));
        }
        if (!kind.minor) return;
        merit.add(kind.terms.outpost, count(kin & structure_.outposts[us]));
        merit.add(kind.terms.behindPawn,
                  count(advanced(side, kin) & (pawns | army(opponent(side)).pawns)));
        if (kind.colourBound) {
            const Bits dark = narrow(weights_.darkSquares);
            merit.add(kind.terms.pawnsOnColour,
                      count(kin & dark) * (count(pawns & dark) - 2) +
                          count(kin & ~dark) * (count(pawns & ~dark) - 2));
        }
    }

    int minorsAtHome(Side side) const {
        int minors = 0;
        for (const Kind number : weights_.officers) {
            const KindWeights& kind = weights_.kinds[number];
            if (kind.minor)
                minors += count(core_.pieces(side, number) & narrow(kind.home[index(side)]));
        }
        return minors;
    }
    int fallen(Side side, Kind kind) const {
        return std::max(
            0, weights_.kinds[kind].startingCount[index(side)] - count(core_.pieces(side, kind)));
    }

    /// How an officer stands to the two royals.
    void judgeApproach(Side side, Kind number, Square square, Bits attacks, Tally& merit) {
        const Tables<Bits>& tables = core_.tables();
        const KindTerms& terms = weights_.kinds[number].terms;
        const Square prey = core_.royalSquare(opponent(side));
        merit.add(terms.nearEnemyRoyal + std::min(weights_.distance(square, prey), kFarthest));
        merit.add(terms.fromOwnRoyal, weights_.distance(square, core_.royalSquare(side)) - 3);

        const int between =
            std::min(count(tables.between[prey][square] & core_.occupied()), kLineUps - 1);
        merit.add(
            terms.lineUps + between + kLineUps * (weights_.file[square] != weights_.file[prey]),
            has(tables.of(side, number).to[prey].threats, square));
        const int hits = count(attacks & narrow(weights_.surroundings[prey]));
        dangers[index(side)].add(terms.besieger, hits > 0);
        dangers[index(side)].add(terms.besieger + 1, hits);
    }

    /// Those of `targets` from which a piece of `kin` would give check.
    Bits checksAmong(Side side, const PieceTables<Bits>& piece, Bits kin, Bits targets,
                     Bits inLine) const {
        const Square prey = core_.royalSquare(opponent(side));
        const Approach<Bits>& approach = piece.to[prey];
        if (!piece.jumps && !piece.gated)
            return targets & (approach.leapThreats | (approach.threats & inLine));
        Bits checks = 0;
        forEachSquare(targets & approach.threats, [&](Square from) {
            // A hopper is no screen for itself.
            const Bits occupied = core_.occupied() & ~kin;
            if (wouldAttack(core_.tables(), piece, from, prey, occupied, core_.pieces(side)))
                checks |= bit<Bits>(from);
        });
        return checks;
    }

    /// What follows from the squares that each side attacks.
    void judgeControl(Side side) {
        Tally merit = std::move(merits[index(side)]);
        const Control& own = control_[index(side)];
        const Control& enemy = control_[index(opponent(side))];
        const Bits harried = structure_.attacks[index(opponent(side))];
        const Bits hanging = enemy.byAny & ~own.byAny;
        for (const Kind number : weights_.mobile) {
            const KindTerms& terms = weights_.kinds[number].terms;
            const Bits kin = core_.pieces(side, number);
            merit.add(terms.hanging, count(kin & hanging));
            merit.add(terms.harried, count(kin & harried));
            merit.add(terms.defended, count(kin & own.byAny));
        }
        const Bits pushes =
            advanced(side, army(side).pawns) & ~core_.occupied() & ~harried & ~hanging;
        Bits pushAttacks = 0;
        for (const Kind number : weights_.infantry) {
            merit.add(weights_.kinds[number].terms.hanging,
                      count(core_.pieces(side, number) & hanging));
            for (const March<Bits>& march : core_.tables().of(side, number).marches) {
                pushAttacks |= shifted(pushes, march.shift) & march.captureTo;
            }
        }
        const GeneralTerms& terms = weights_.general;
        merit.add(terms.contested,
                  count(own.byAny & enemy.byAny & ~harried & (own.twice | ~enemy.twice)));
        if (weights_.hasPawns) {
            merit.add(terms.pushThreats, count(pushAttacks & army(opponent(side)).officers));
            merit.add(terms.space, structure_.space[index(side)] * count(army(side).officers) / 4);
        }
        merits[index(side)] = std::move(merit);
    }

    /// The danger that `side` poses to the enemy royal.
    void judgeSiege(Side side) {
        Tally& danger = dangers[index(side)];
        const Control& own = control_[index(side)];
        const Control& enemy = control_[index(opponent(side))];
        const Square prey = core_.royalSquare(opponent(side));
        forEachSquare(army(side).soldiers, [&](Square square) {
            merits[index(side)].add(weights_.kinds[core_.kindAt(square)].terms.nearEnemyRoyal +
                                    std::min(weights_.distance(square, prey), kFarthest));
        });

        danger.add(weights_.general.calm);
        danger.add(weights_.general.weakSquares,
                   count(own.byAny & ~enemy.byAnyButRoyal & narrow(weights_.surroundings[prey])));
        if (!army(side).hasHeavyOfficer) danger.add(weights_.general.noHeavyOfficer);
        for (const Kind guard : weights_.guards)
            danger.add(weights_.kinds[guard].terms.missing, fallen(opponent(side), guard));
        const Bits safe = ~enemy.byAny | (own.twice & ~enemy.byAnyButRoyal);
        for (const Kind number : weights_.officers) {
            const Bits checks = checks_[index(side)][number];
            danger.add(weights_.kinds[number].terms.checks + ((checks & safe) != 0), checks != 0);
        }
    }

    void judgePassers(Side side) {
        Tally& merit = merits[index(side)];
        const Square hostile = core_.royalSquare(opponent(side));
        const Bits watched = control_[index(opponent(side))].byAny;
        bool unstoppable = false;
        forEachSquare(structure_.passed & army(side).pawns, [&](Square square) {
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
        const Square royal = core_.royalSquare(side);
        const int files = core_.variant().board.files;
        const int middle = std::max(1, std::min(weights_.file[royal], files - 2));
        const Bits front = ~ahead(opponent(side), royal);
        const auto ranksTo = [&](Bits pawns) {
            if (pawns == 0) return 0;
            return std::clamp(std::abs(weights_.rank[nearest(side, pawns)] - weights_.rank[royal]),
                              1, kShelterRanks - 1);
        };
        for (int file = middle - 1; file <= std::min(middle + 1, files - 1); ++file) {
            const Bits column = narrow(weights_.sameFile[file]) & front;
            const int row = std::min({file, files - 1 - file, kShelterFiles - 1}) * kShelterRanks;
            const int cover = ranksTo(army(side).pawns & column);
            merit.add(terms.shelter + row + cover);
            merit.add(terms.storm + row + ranksTo(army(opponent(side)).pawns & column));
            dangers[index(opponent(side))].add(terms.bareFiles, cover == 0 ? 1 : 0);
        }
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
    BySide<Control> control_{};
    BySide<std::array<Bits, kMaxKinds>> checks_;  ///< By officer: where it can give check.
    PawnStructure<Bits> structure_;
};

}  // namespace wc::ai
