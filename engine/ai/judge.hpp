#pragma once

#include <algorithm>
#include <cstdlib>
#include <type_traits>

#include "ai/endgame.hpp"
#include "ai/evaluation.hpp"
#include "ai/forcing.hpp"

namespace wc::ai {

/// A tally that only adds up, for the search.
struct Sum {
    const Tapered* terms;
    Tapered total{};
    void add(Term term, int times = 1) { total += terms[term] * times; }
};

/// Finds the features of a position, and hands each to a tally.
template <typename Bits, typename Tally>
class Judge {
public:
    Judge(const Core<Bits>& core, const Weights& weights, PawnCache* cache, const Tally& blank)
        : merits{blank, blank},
          dangers{blank, blank},
          core_(core),
          weights_(weights),
          armies_{Army(core, weights, Side::White), Army(core, weights, Side::Black)} {
        merits[index(core.sideToMove())].add(weights.general.tempo);
        recallInfantry(cache);
        for (const Side side : {Side::White, Side::Black}) judgePieces(side);
        for (const Side side : {Side::White, Side::Black}) {
            judgeSafetyOfPieces(side);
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
    Tapered untuned;  ///< White's lead by all that is in no tally.

private:
    static constexpr bool kOnlySums = std::is_same_v<Tally, Sum>;

    struct Control {
        Bits byInfantry = 0;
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
    static Square nearest(Side side, Bits bits) {
        return lowest(side == Side::White ? bits : highestBit(bits));
    }
    const Army<Bits>& army(Side side) const { return armies_[index(side)]; }
    Bits ahead(Side side, Square square) const {
        return narrow(weights_.ahead[index(side)][square]);
    }
    static int stepsOf(const KindWeights& kind, Side side, Square square) {
        return std::min(kind.stepsToPromote[index(side)][square], kMostSteps);
    }

    void place(Side side, const KindWeights& kind, Square square) {
        Tally& merit = merits[index(side)];
        if constexpr (kOnlySums) {
            merit.total += kind.placement[index(side)][square];
        } else {
            merit.add(kind.terms.value);
            merit.add(kind.terms.squares + weights_.placeInTable[index(side)][square]);
            untuned += kind.goal[index(side)][square] * sign(side);
        }
    }

    void recallInfantry(PawnCache* cache) {
        if constexpr (kOnlySums) {
            if (cache != nullptr) {
                const std::uint64_t key = pawnKey(core_, weights_);
                PawnStructure& kept = cache->structures[key & (cache->structures.size() - 1)];
                if (kept.key == key) {
                    merits[0].total += kept.lead;
                    control_[0].byInfantry = narrow(kept.attacks[0]);
                    control_[1].byInfantry = narrow(kept.attacks[1]);
                    passed_ = narrow(kept.passed);
                    return;
                }
                const Tapered before = merits[0].total - merits[1].total;
                judgeInfantry();
                kept = {key,
                        merits[0].total - merits[1].total - before,
                        {control_[0].byInfantry, control_[1].byInfantry},
                        passed_};
                return;
            }
        }
        judgeInfantry();
    }

    [[gnu::noinline]] void judgeInfantry() {
        const auto forEachOne = [&](auto visit) {
            for (const Side side : {Side::White, Side::Black}) {
                forEachSquare(army(side).pawns | army(side).soldiers, [&](Square square) {
                    visit(side, weights_.kinds[core_.kindAt(square)], square);
                });
            }
        };
        forEachOne([&](Side side, const KindWeights& kind, Square square) {
            control_[index(side)].byInfantry |= narrow(kind.attacks[index(side)][square]);
        });
        forEachOne([&](Side side, const KindWeights& kind, Square square) {
            Tally& merit = merits[index(side)];
            const Bits own = army(side).pawns | army(side).soldiers;
            const int steps = stepsOf(kind, side, square);
            place(side, kind, square);
            if (has(control_[index(side)].byInfantry, square))
                merit.add(kind.terms.supported + steps);
            if ((own & narrow(weights_.beside[square])) != 0) merit.add(kind.terms.abreast + steps);
            if (kind.role == Role::Pawn) judgePawn(side, kind, square);
        });
    }

    void judgePawn(Side side, const KindWeights& kind, Square square) {
        Tally& merit = merits[index(side)];
        const Bits front = ahead(side, square);
        const Bits path = narrow(weights_.sameFile[square]) & front;
        const Bits flanks = narrow(weights_.nextFiles[square]);
        const Bits own = army(side).pawns;
        if ((own & flanks) == 0) {
            merit.add(kind.terms.isolated);
        } else if ((own & flanks & ~front) == 0 && path != 0 &&
                   has(control_[index(opponent(side))].byInfantry, nearest(side, path))) {
            merit.add(kind.terms.backward);
        }
        if ((own & path) != 0) {
            merit.add(kind.terms.doubled);
        } else if ((army(opponent(side)).pawns & (path | (flanks & front))) == 0) {
            merit.add(kind.terms.passed + stepsOf(kind, side, square));
            passed_ |= bit<Bits>(square);
        }
    }

    void judgePieces(Side side) {
        const Tables<Bits>& tables = core_.tables();
        Tally& merit = merits[index(side)];
        Control& control = control_[index(side)];
        const Bits own = core_.pieces(side);
        const Bits enemies = core_.pieces(opponent(side));
        const Bits safe = ~control_[index(opponent(side))].byInfantry;
        const Square royal = core_.royalSquare(side);
        control.byAny = control.byInfantry;

        for (Bits rest = own & ~(army(side).pawns | army(side).soldiers); rest != 0;) {
            const Square square = popLowest(rest);
            const Kind number = core_.kindAt(square);
            const KindWeights& kind = weights_.kinds[number];
            place(side, kind, square);
            if (square == royal) continue;

            const Targets<Bits> reach =
                reachFrom(tables, tables.of(side, number), square, own | enemies, own);
            const Bits targets = (reach.quiet & ~(own | enemies)) | (reach.capture & enemies);
            control.add(reach.capture);
            merit.add(kind.terms.mobility + std::min(count(targets & safe), kMostMobility));
            forEachSquare(reach.capture & enemies, [&](Square victim) {
                merit.add(kind.terms.threats + core_.kindAt(victim));
            });
            const Bits kin = own & core_.pieces(number);
            merit.add(kind.terms.linked, (reach.capture & kin) != 0 ? 1 : 0);
            if (square == lowest(kin) && isPair(kind, kin)) merit.add(kind.terms.pair);
            if (kind.role != Role::Officer) continue;
            judgePost(side, kind, square);
            if (royal != kNoSquare) judgeApproach(side, number, square, reach.capture, targets);
        }
        control.byAnyButRoyal = control.byAny;
        if (royal != kNoSquare) {
            control.add(reachFrom(tables, tables.of(side, tables.royal), royal, own | enemies, own)
                            .capture);
        }
    }

    bool isPair(const KindWeights& kind, Bits kin) const {
        const Bits dark = narrow(weights_.darkSquares);
        return kind.colourBound ? (kin & dark) != 0 && (kin & ~dark) != 0 : several(kin);
    }

    /// What an officer's square is worth, given where the others stand.
    void judgePost(Side side, const KindWeights& kind, Square square) {
        Tally& merit = merits[index(side)];
        if (kind.heavy && !has(narrow(kind.home[index(side)]), square)) {
            merit.add(kind.terms.outTooSoon, std::min(minorsAtHome(side), 4));
        }
        for (const Kind guard : weights_.guards)
            merit.add(kind.terms.againstGuards + guard, fallen(opponent(side), guard));
        if (!weights_.hasPawns) return;

        const Bits pawns = army(side).pawns;
        const Bits enemyPawns = army(opponent(side)).pawns;
        const Bits file = narrow(weights_.sameFile[square]);
        merit.add(kind.terms.withPawns, count(pawns) - 5);
        if (kind.runsOnFiles && (pawns & file) == 0)
            merit.add(kind.terms.openFile + ((enemyPawns & file) == 0 ? 1 : 0));
        if (!kind.minor) return;
        const Bits front = ahead(side, square);
        if (has(control_[index(side)].byInfantry, square) &&
            (enemyPawns & narrow(weights_.nextFiles[square]) & front) == 0) {
            merit.add(kind.terms.outpost);
        }
        if ((file & front) != 0 && has(pawns | enemyPawns, nearest(side, file & front)))
            merit.add(kind.terms.behindPawn);
        if (kind.colourBound) {
            const Bits dark = narrow(weights_.darkSquares);
            merit.add(kind.terms.pawnsOnColour,
                      count(pawns & (has(dark, square) ? dark : ~dark)) - 2);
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
    void judgeApproach(Side side, Kind number, Square square, Bits attacks, Bits targets) {
        const Tables<Bits>& tables = core_.tables();
        const KindTerms& terms = weights_.kinds[number].terms;
        Tally& merit = merits[index(side)];
        const Square prey = core_.royalSquare(opponent(side));
        merit.add(terms.nearEnemyRoyal + std::min(weights_.distance(square, prey), kFarthest));
        merit.add(terms.fromOwnRoyal, weights_.distance(square, core_.royalSquare(side)) - 3);

        const PieceTables<Bits>& piece = tables.of(side, number);
        if (has(piece.to[prey].threats, square)) {
            const int between =
                std::min(count(tables.between[square][prey] & core_.occupied()), kLineUps - 1);
            merit.add(terms.lineUps + between +
                      (weights_.file[square] == weights_.file[prey] ? 0 : kLineUps));
        }
        if (const Bits hits = attacks & narrow(weights_.surroundings[prey]); hits != 0) {
            dangers[index(side)].add(terms.besieger);
            dangers[index(side)].add(terms.besieger + 1, count(hits));
        }
        Bits checks = 0;
        forEachSquare(targets & piece.to[prey].threats, [&](Square from) {
            if (wouldAttack(tables, piece, from, prey, core_.occupied() & ~bit<Bits>(square),
                            core_.pieces(side))) {
                checks |= bit<Bits>(from);
            }
        });
        Checks& found = checks_[index(side)];
        if (checks != 0 && found.count < found.squares.size()) {
            found.squares[found.count] = checks;
            found.terms[found.count++] = terms.checks;
        }
    }

    void judgeSafetyOfPieces(Side side) {
        Tally& merit = merits[index(side)];
        const Control& own = control_[index(side)];
        const Control& enemy = control_[index(opponent(side))];
        const Square royal = core_.royalSquare(side);
        const Bits pieces = core_.pieces(side) & ~(royal == kNoSquare ? 0 : bit<Bits>(royal));
        const Bits mobile = pieces & ~(army(side).pawns | army(side).soldiers);
        const auto termsAt = [&](Square square) -> const KindTerms& {
            return weights_.kinds[core_.kindAt(square)].terms;
        };
        forEachSquare(pieces & enemy.byAny & ~own.byAny,
                      [&](Square square) { merit.add(termsAt(square).hanging); });
        forEachSquare(mobile & enemy.byInfantry,
                      [&](Square square) { merit.add(termsAt(square).harried); });
        forEachSquare(mobile & own.byAny,
                      [&](Square square) { merit.add(termsAt(square).defended); });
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
        const Checks& checks = checks_[index(side)];
        for (std::size_t at = 0; at < checks.count; ++at) {
            danger.add(checks.terms[at] + ((checks.squares[at] & safe) != 0 ? 1 : 0));
        }
    }

    void judgePassers(Side side) {
        Tally& merit = merits[index(side)];
        const Square hostile = core_.royalSquare(opponent(side));
        const Bits watched = control_[index(opponent(side))].byAny;
        bool unstoppable = false;
        forEachSquare(passed_ & army(side).pawns, [&](Square square) {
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

    /// For each officer that can give check, the squares from which it can.
    struct Checks {
        std::array<Bits, 8> squares;
        std::array<Term, 8> terms;
        std::size_t count = 0;
    };

    const Core<Bits>& core_;
    const Weights& weights_;
    BySide<Army<Bits>> armies_;
    BySide<Control> control_{};
    BySide<Checks> checks_;
    Bits passed_ = 0;
};

}  // namespace wc::ai
