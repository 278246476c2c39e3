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

    /// Whether it is plain that a quiet move's piece cannot be taken where it lands.
    bool spare(const Core<Bits>& core, Move move) const {
        return core.tables().capturesPlainly && !has(byAny, move.from()) && !has(byAny, move.to());
    }

    void survey(const Core<Bits>& core, const Weights& weights) {
        byAny = runWith(core.tables().bitInstructions, [&] {
            const Side side = opponent(core.sideToMove());
            Bits all = 0;
            Bits cheaper = 0;
            int value = 0;
            for (const Kind kind : weights.cheapestFirst) {
                if (weights.kinds[kind].value > value + kClearly) cheaper = all;
                value = weights.kinds[kind].value;
                byCheaper[kind] = cheaper;
                all |= attacksOfAll(core.tables(), core.tables().of(side, kind),
                                    core.pieces(side, kind), core.obstacles(), core.pieces(side));
            }
            return all;
        });
        if (core.tables().royal != kNoKind) byCheaper[core.tables().royal] = 0;
    }
};

}  // namespace wc::ai
