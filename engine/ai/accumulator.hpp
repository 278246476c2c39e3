#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "ai/weights.hpp"
#include "rules/core.hpp"
#include "rules/tables.hpp"

namespace wc::ai {

/// Of Weights::outlooks. A side sees the board from its own end, with its royal on the left.
template <typename Bits>
std::size_t outlookOf(const Core<Bits>& core, const Weights& weights, Side side) {
    const Square royal = core.royalSquare(side);
    return royal != kNoSquare && 2 * weights.file[royal] >= core.variant().board.files ? 1 : 0;
}

/// A piece on a square, as a side sees it on a board of so many `cells`.
inline int placementOf(int cells, int kind, bool own, int seen) {
    return (2 * kind + static_cast<int>(!own)) * cells + seen;
}

/// What the pieces give to each side's neurons. One position of a search is much like the last, so
/// only the squares that differ are entered. Good for one network.
class Ledger {
public:
    /// White's first: the biases, the placements, and the cues of the pieces' values.
    template <typename Bits>
    const BySide<Network::Row>& inputsFor(const Core<Bits>& core, const Weights& weights,
                                          const Network& network) {
        const Kind kinds = core.tables().kinds;
        const int cells = core.variant().board.size();
        if (rows_.empty()) start(weights, network, cells);

        const Bits white = core.pieces(Side::White);
        Bits changed = std::exchange(white_, white) ^ white;
        for (Kind kind = 0; kind < kinds; ++kind)
            changed |= std::exchange(byKind_[kind], core.pieces(kind)) ^ core.pieces(kind);
        for (const Side side : {Side::White, Side::Black}) {
            const std::size_t outlook = outlookOf(core, weights, side);
            if (std::exchange(outlooks_[index(side)], outlook) != outlook)
                changed |= core.occupied();
        }

        forEachSquare(changed, [&](Square square) {
            const Kind kind = std::min(core.kindAt(square), kinds);
            const auto enter = [&](std::size_t side, bool own) {
                const int now =
                    placementOf(cells, kind, own, weights.outlooks[side][outlooks_[side]][square]);
                replace(inputs_[side], rows_[std::exchange(entered_[square][side], now)],
                        rows_[now]);
            };
            enter(0, has(white, square));
            enter(1, !has(white, square));
        });
        return inputs_;
    }

private:
    /// A wild sum only wraps.
    static void replace(Network::Row& __restrict sum, const Network::Row& gone,
                        const Network::Row& come) {
#pragma GCC unroll 8
        for (int at = 0; at < Network::kNeurons; ++at) {
            sum.numbers[at] =
                static_cast<std::int16_t>(sum.numbers[at] - gone.numbers[at] + come.numbers[at]);
        }
    }

    void start(const Weights& weights, const Network& network, int cells);

    BySide<Network::Row> inputs_{};
    /// By placement, each with the cue of its value. One more kind, all blank, is for empty
    /// squares.
    std::vector<Network::Row> rows_;
    BySquare<BySide<std::uint16_t>> entered_{};
    BySide<std::size_t> outlooks_{};
    Bits128 white_ = 0;
    std::array<Bits128, kMaxKinds> byKind_{};
};

/// A ledger for each stage. Good for one set of weights, which has a network.
class Accumulator {
public:
    template <typename Bits>
    const BySide<Network::Row>& inputsFor(const Core<Bits>& core, const Weights& weights,
                                          GameStage stage) {
        return ledgers_[static_cast<std::size_t>(stage)].inputsFor(core, weights,
                                                                   weights.networkFor(stage));
    }

private:
    std::array<Ledger, kStages> ledgers_;
};

}  // namespace wc::ai
