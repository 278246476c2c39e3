#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "ai/infantry.hpp"
#include "rules/attacks.hpp"

/// The part of the evaluation that goes by each officer, guard and royal piece.
namespace wc::ai {

/// What one side's pieces attack.
template <typename Bits>
struct Control {
    Bits byAnyButRoyal = 0;
    Bits byAny = 0;
    Bits twice = 0;

    void add(Bits attacks) {
        twice |= byAny & attacks;
        byAny |= attacks;
    }
};

/// One side's officers or guards of one kind.
template <typename Bits>
struct Troop {
    const KindWeights* kind;
    const PieceTables<Bits>* tables;
    Bits pieces;
    Bits attacks;
    Bits checks;  ///< Where they can give one.
};

/// What the pieces of a position attack.
template <typename Bits>
struct Field {
    PawnStructure<Bits>* structure = nullptr;
    BySide<Control<Bits>> control{};
    BySide<std::span<const Troop<Bits>>> troops;  ///< The cheapest first.
    std::array<Bits, kWidth<Bits>> attacksFrom;   ///< Set only for those troops, and the royals.
};

/// So that what the pawns and soldiers are to the other pieces is worked out only once.
template <typename Bits>
struct Ground {
    Bits pawns = 0;
    Bits safe = 0;  ///< From the enemy's pawns and soldiers.
    Bits halfOpenFiles = 0;
    Bits openFiles = 0;
    Bits outposts = 0;
    Bits behindPawns = 0;

    Ground(const PawnStructure<Bits>& structure, Side side, Bits ownPawns, Bits enemyPawns,
           int files)
        : pawns(ownPawns),
          safe(~structure.attacks[index(opponent(side))]),
          halfOpenFiles(~structure.files[index(side)] & structure.files[index(opponent(side))]),
          openFiles(~(structure.files[0] | structure.files[1])),
          outposts(structure.outposts[index(side)]),
          behindPawns(side == Side::White ? (ownPawns | enemyPawns) >> files
                                          : (ownPawns | enemyPawns) << files) {}
};

/// How many of a side's guards of a kind have been taken.
template <typename Bits>
int fallen(const Core<Bits>& core, const Weights& weights, Side side, Kind kind) {
    return std::max(
        0, weights.kinds[kind].startingCount[index(side)] - count(core.pieces(side, kind)));
}

/// For one side. Kind by kind, and by counting rather than branching: a wrong guess costs more
/// than a term.
template <typename Bits, typename Tally>
class MobileJudge {
public:
    MobileJudge(const Core<Bits>& core, const Weights& weights, Side side,
                const Ground<Bits>& ground, Field<Bits>& field, Tally& merit, Tally& danger)
        : core_(core),
          tables_(core.tables()),
          weights_(weights),
          side_(side),
          ground_(ground),
          field_(field),
          merit_(merit),
          danger_(danger),
          own_(core.pieces(side)),
          enemies_(core.pieces(opponent(side))),
          occupied_(own_ | enemies_),
          royal_(core.royalSquare(side)),
          prey_(core.royalSquare(opponent(side))) {}

    /// Adds to `army` and to the field, whose troops it lists in `room`.
    void judge(Army<Bits>& army, Troop<Bits>* room) {
        Control<Bits> control{.byAny = field_.structure->attacks[index(side_)]};
        Troop<Bits>* troops = room;
        Bits inLineWithPrey = 0;
        if (royal_ != kNoSquare) {
            const Lines<Bits>& lines = tables_.lines[prey_];
            inLineWithPrey = lines.straight(occupied_) | lines.diagonal(occupied_);
        }
        const KindWeights* const kinds = weights_.kinds.data();
        const PieceTables<Bits>* const pieces = tables_.pieces[index(side_)].data();
        for (const Kind number : weights_.mobile) {
            const Bits kin = own_ & core_.pieces(number);
            if (kin == 0) continue;
            const KindWeights& kind = kinds[number];
            const PieceTables<Bits>& piece = pieces[number];
            Troop<Bits>& troop = *troops++ = {&kind, &piece, kin, 0, 0};
            if (kind.role == Role::Guard) {
                judgeTroop(troop, control, [](Square /*square*/, Bits /*attacks*/) {});
                tallyUnheard(weights_, merit_, kind.terms.pair, isPair(kind, kin));
                army.guardValue += kind.value * count(kin);
                continue;
            }
            if (royal_ == kNoSquare) {
                judgeTroop(troop, control, [](Square /*square*/, Bits /*attacks*/) {});
            } else {
                const Bits targets = judgeBesiegers(troop, control);
                troop.checks = checksAmong(piece, kin, targets, inLineWithPrey);
            }
            tallyUnheard(weights_, merit_, kind.terms.pair, isPair(kind, kin));
            army.enlistOfficers(kind, kin);
            judgePosts(kind, kin);
        }
        control.byAnyButRoyal = control.byAny;
        if (royal_ != kNoSquare) {
            tallyPlacement(weights_, kinds[tables_.royal], side_, royal_, merit_);
            field_.attacksFrom[royal_] =
                reachFrom(tables_, pieces[tables_.royal], royal_, occupied_, own_).capture;
            control.add(field_.attacksFrom[royal_]);
        }
        field_.control[index(side_)] = control;
        field_.troops[index(side_)] = {room, troops};
    }

private:
    /// Tells `visit` what each piece attacks, and returns where any of them can go.
    Bits judgeTroop(Troop<Bits>& troop, Control<Bits>& control, auto visit) {
        const KindWeights& kind = *troop.kind;
        const PieceTables<Bits>& piece = *troop.tables;
        const Bits kin = troop.pieces;
        Bits allAttacks = 0;
        Bits allTargets = 0;
        const auto judgeOne = [&](Square square, Bits attacks, Bits targets) {
            control.add(attacks);
            allAttacks |= attacks;
            field_.attacksFrom[square] = attacks;
            tallyPlacement(weights_, kind, side_, square, merit_);
            tallyUnheard(
                weights_, merit_,
                kind.terms.mobility + std::min(count(targets & ground_.safe), kMostMobility));
            visit(square, attacks);
        };
        if (piece.plain) {
            forEachSquare(kin, [&](Square square) {
                const Bits attacks = plainReachFrom(tables_, piece, square, occupied_);
                judgeOne(square, attacks, attacks & ~own_);
            });
            allTargets = allAttacks & ~own_;
        } else {
            for (Bits rest = kin; rest != 0;) {
                const Square square = popLowest(rest);
                const Targets<Bits> reach = reachFrom(tables_, piece, square, occupied_, own_);
                const Bits targets = (reach.quiet & ~occupied_) | (reach.capture & enemies_);
                judgeOne(square, reach.capture, targets);
                allTargets |= targets;
            }
        }
        forEachSquare(allAttacks & enemies_, [&](Square victim) {
            merit_.add(kind.terms.threats + core_.kindAt(victim));
        });
        tallyUnheard(weights_, merit_, kind.terms.linked, count(allAttacks & kin));
        troop.attacks = allAttacks;
        return allTargets;
    }

    /// As judgeTroop, with how the officers stand to the two royals.
    Bits judgeBesiegers(Troop<Bits>& troop, Control<Bits>& control) {
        const KindTerms& terms = troop.kind->terms;
        const auto surroundings = static_cast<Bits>(weights_.surroundings[prey_]);
        const auto& toPrey = weights_.distances[prey_];
        const auto& toRoyal = weights_.distances[royal_];
        int fromRoyal = 0;
        int besiegers = 0;
        int hits = 0;
        const Bits targets = judgeTroop(troop, control, [&](Square square, Bits attacks) {
            tallyUnheard(weights_, merit_,
                         terms.nearEnemyRoyal + std::min<int>(toPrey[square], kFarthest));
            fromRoyal += toRoyal[square] - 3;
            besiegers += (attacks & surroundings) != 0;
            hits += count(attacks & surroundings);
        });
        tallyUnheard(weights_, merit_, terms.fromOwnRoyal, fromRoyal);
        danger_.add(terms.besieger, besiegers);
        danger_.add(terms.besieger + 1, hits);
        forEachSquare(troop.pieces & troop.tables->to[prey_].threats, [&](Square square) {
            const int between = count(tables_.between[prey_][square] & occupied_);
            merit_.add(terms.lineUps + std::min(between, kLineUps - 1) +
                       kLineUps * (weights_.file[square] != weights_.file[prey_]));
        });
        return targets;
    }

    /// Those of `targets` from which a piece of `kin` would give check.
    Bits checksAmong(const PieceTables<Bits>& piece, Bits kin, Bits targets, Bits inLine) const {
        const Approach<Bits>& approach = piece.to[prey_];
        if (piece.plain || (!piece.jumps && !piece.gated))
            return targets & (approach.leapThreats | (approach.threats & inLine));
        Bits checks = 0;
        forEachSquare(targets & approach.threats, [&](Square from) {
            // A hopper is no screen for itself.
            if (wouldAttack(tables_, piece, from, prey_, occupied_ & ~kin, own_))
                checks |= bit<Bits>(from);
        });
        return checks;
    }

    bool isPair(const KindWeights& kind, Bits kin) const {
        const auto dark = static_cast<Bits>(weights_.darkSquares);
        return kind.colourBound ? ((kin & dark) != 0) & ((kin & ~dark) != 0) : several(kin);
    }

    /// What the squares of one kind of officer are worth, given where the others stand.
    void judgePosts(const KindWeights& kind, Bits kin) {
        const KindTerms& terms = kind.terms;
        const auto home = static_cast<Bits>(kind.home[index(side_)]);
        for (const Kind guard : weights_.guards) {
            merit_.add(terms.againstGuards + guard,
                       count(kin) * fallen(core_, weights_, opponent(side_), guard));
        }
        if (kind.minor) minorsAtHome_ += count(kin & home);
        if (kind.heavy)
            tallyUnheard(weights_, merit_, terms.outTooSoon,
                         count(kin & ~home) * std::min(minorsAtHome_, 4));
        if (!weights_.hasPawns) return;

        tallyUnheard(weights_, merit_, terms.withPawns, count(kin) * (count(ground_.pawns) - 5));
        if (kind.runsOnFiles) {
            merit_.add(terms.openFile, count(kin & ground_.halfOpenFiles));
            merit_.add(terms.openFile + 1, count(kin & ground_.openFiles));
        }
        if (!kind.minor) return;
        merit_.add(terms.outpost, count(kin & ground_.outposts));
        tallyUnheard(weights_, merit_, terms.behindPawn, count(kin & ground_.behindPawns));
        if (kind.colourBound) {
            const auto dark = static_cast<Bits>(weights_.darkSquares);
            merit_.add(terms.pawnsOnColour,
                       count(kin & dark) * (count(ground_.pawns & dark) - 2) +
                           count(kin & ~dark) * (count(ground_.pawns & ~dark) - 2));
        }
    }

    const Core<Bits>& core_;
    const Tables<Bits>& tables_;
    const Weights& weights_;
    const Side side_;
    const Ground<Bits> ground_;
    Field<Bits>& field_;
    Tally& merit_;
    Tally& danger_;
    const Bits own_;
    const Bits enemies_;
    const Bits occupied_;
    const Square royal_;
    const Square prey_;
    int minorsAtHome_ = 0;  ///< All are counted before the first heavy officer.
};

}  // namespace wc::ai
