#pragma once

#include <array>

#include "ai/weights.hpp"
#include "rules/attacks.hpp"
#include "rules/instructions.hpp"

namespace wc::ai {

/// The squares that the side to move should think twice about.
template <typename Bits>
struct Threats {
    Bits byAny = 0;
    /// For each of its kinds: those that a clearly cheaper enemy attacks.
    std::array<Bits, kMaxKinds> byCheaper{};

    void survey(const Core<Bits>& core, const Weights& weights) {
        byAny = runWith(core.tables().bitInstructions, [&] {
            constexpr int kClearly = 100;
            const Side side = opponent(core.sideToMove());
            Bits all = 0;
            Bits cheaper = 0;
            int value = 0;
            for (const Kind kind : weights.cheapestFirst) {
                if (weights.kinds[kind].value > value + kClearly) cheaper = all;
                value = weights.kinds[kind].value;
                byCheaper[kind] = cheaper;
                const PieceTables<Bits>& piece = core.tables().of(side, kind);
                forEachSquare(core.pieces(side, kind), [&](Square square) {
                    all |=
                        reachFrom(core.tables(), piece, square, core.obstacles(), core.pieces(side))
                            .capture;
                });
            }
            return all;
        });
        if (core.tables().royal != kNoKind) byCheaper[core.tables().royal] = 0;
    }
};

}  // namespace wc::ai
