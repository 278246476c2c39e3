#pragma once

#include <algorithm>
#include <span>

#include "ai/mobile.hpp"

namespace wc::ai {

/// Finds one side's signs, from what the judging of the terms has worked out.
template <typename Bits, typename Tally>
class Scout {
public:
    Scout(const Core<Bits>& core, const Weights& weights, const Field<Bits>& field, Side side,
          Tally& tally)
        : core_(core),
          weights_(weights),
          field_(field),
          side_(side),
          tally_(tally),
          own_(field.control[index(side)]),
          enemy_(field.control[index(opponent(side))]),
          harried_(field.structure->attacks[index(opponent(side))]),
          hanging_(enemy_.byAny & ~own_.byAny),
          tied_(enemy_.byAny & own_.byAny & ~field.structure->attacks[index(side)]),
          outnumbered_(tied_ & enemy_.twice & ~own_.twice) {}

    void scout() {
        for (const Kind number : weights_.infantry) {
            const KindSigns& signs = weights_.kinds[number].signs;
            const Bits kin = core_.pieces(side_, number);
            noteGuarding(signs, kin);
            tally_.add(weights_.signs.levers, count(kin & harried_));
        }
        // The troops come cheapest first.
        const std::span<const Troop<Bits>> enemies = field_.troops[index(opponent(side_))];
        auto cheaper = enemies.begin();
        auto peer = enemies.begin();
        Bits byCheaper = harried_;
        Bits dearer = 0;
        for (const Troop<Bits>& troop : enemies) dearer |= troop.pieces;
        Term dearestInDanger = 0;
        int inDanger = 0;
        for (const Troop<Bits>& troop : field_.troops[index(side_)]) {
            const int value = troop.kind->value;
            for (; cheaper != enemies.end() && cheaper->kind->value < value - kClearly; ++cheaper)
                byCheaper |= cheaper->attacks;
            for (; peer != enemies.end() && peer->kind->value <= value + kClearly; ++peer)
                dearer ^= peer->pieces;

            const Bits endangered = troop.pieces & (byCheaper | hanging_);
            const Bits safe = ~core_.pieces(side_) & ~byCheaper & (~enemy_.byAny | own_.twice);
            inDanger += count(endangered);
            if (endangered != 0) dearestInDanger = troop.kind->signs.dearestInDanger;
            noteTroop(troop, safe, endangered);
            if (troop.tables->plain) noteScreens(troop, dearer);
        }
        tally_.add(dearestInDanger + (inDanger > 1), inDanger > 0);
        if (core_.royalSquare(side_) != kNoSquare) noteRoyal();
    }

private:
    void noteGuarding(const KindSigns& signs, Bits kin) {
        tally_.add(signs.tied, count(kin & tied_));
        tally_.add(signs.outnumbered, count(kin & outnumbered_));
    }

    void noteTroop(const Troop<Bits>& troop, Bits safe, Bits endangered) {
        const KindSigns& signs = troop.kind->signs;
        noteGuarding(signs, troop.pieces);
        forEachSquare(troop.pieces, [&](Square square) {
            tally_.add(signs.safeMoves + (kMostSafeMoves + 1) * has(endangered, square) +
                       std::min(count(field_.attacksFrom[square] & safe), kMostSafeMoves));
        });
    }

    /// Pins and discovered attacks, by a piece that only leaps and slides.
    void noteScreens(const Troop<Bits>& troop, Bits dearer) {
        const PieceTables<Bits>& piece = *troop.tables;
        if (!piece.straight && !piece.diagonal) return;
        const Square prey = core_.royalSquare(opponent(side_));
        const Bits targets = prey == kNoSquare ? dearer : dearer | bit<Bits>(prey);
        const int kinds = core_.tables().kinds;
        forEachSquare(troop.pieces, [&](Square from) {
            const Bits seen = field_.attacksFrom[from];
            forEachSquare(piece.from[from].slide.capture & targets & ~seen, [&](Square target) {
                const Bits between = core_.tables().between[from][target] & core_.occupied();
                const Square screen = lowest(between);
                const int sort = 2 * (target != prey) + has(core_.pieces(side_), screen);
                tally_.add(troop.kind->signs.screens + kinds * sort + core_.kindAt(screen),
                           !several(between));
            });
        });
    }

    void noteRoyal() {
        const GeneralSigns& signs = weights_.signs;
        const Bits around = field_.attacksFrom[core_.royalSquare(side_)];
        const Bits flights = around & ~core_.pieces(side_) & ~enemy_.byAny;
        tally_.add(signs.flights + std::min(count(flights), kMostAroundRoyal));
        tally_.add(signs.watched + std::min(count(around & enemy_.byAny), kMostAroundRoyal));
        tally_.add(signs.overrun, count(around & enemy_.twice));
        tally_.add(signs.overrun + 1, count(around & enemy_.twice & ~own_.twice));
        forEachSquare(around & core_.pieces(opponent(side_)), [&](Square square) {
            tally_.add(weights_.kinds[core_.kindAt(square)].signs.besideEnemyRoyal +
                       has(enemy_.byAny, square));
        });
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    const Field<Bits>& field_;
    const Side side_;
    Tally& tally_;
    const Control<Bits> own_;
    const Control<Bits> enemy_;
    const Bits harried_;
    const Bits hanging_;
    const Bits tied_;
    const Bits outnumbered_;
};

}  // namespace wc::ai
