#pragma once

#include <algorithm>
#include <array>

#include "ai/judge.hpp"
#include "ai/network.hpp"

namespace wc::ai {

/// White's lead in centipawns, by the sum of weights.
template <typename Bits, typename Tally>
int leadBy(const Judge<Bits, Tally>& judge) {
    const auto totalOf = [&](std::size_t side) {
        const Tapered threat = unpacked(judge.dangers[side].total);
        const int danger = std::clamp(threat.early, 0, kMostDanger);
        return unpacked(judge.merits[side].total) +
               Tapered{danger * danger / kDangerScale, threat.late};
    };
    const Tapered lead = judge.untuned + totalOf(0) - totalOf(1);
    const int phase = judge.phase();
    return (lead.early * phase + lead.late * (kFullPhase - phase)) / kFullPhase;
}

/// A position judged by the sum of weights, and made into an Impression on the way.
template <typename Bits>
class Study {
public:
    Study(const Core<Bits>& core, const Weights& weights, PawnCache* cache)
        : judge_(core, weights, cache, notingInto(weights, cues_), notingInto(weights, dangers_)),
          lead_(core.sideToMove() == Side::White ? leadBy(judge_) : -leadBy(judge_)) {
        impression_.phase = judge_.phase();
        for (const Side side : {Side::White, Side::Black}) gatherCues(core, weights, side);
        gatherPlacements(core, weights);
    }
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;
    ~Study() = default;

    /// For the side to move.
    int lead() const { return lead_; }
    int chances(Side side) const { return judge_.chances(side); }
    const Impression& impression() const { return impression_; }

private:
    /// A sum that also lists its terms.
    struct Noting {
        const Packed* terms;
        Cue* next;
        Packed total = 0;

        void add(Term term, int times = 1) {
            total += terms[term] * times;
            note(term, times);
        }
        void note(Term term, int times) {
            *next = {static_cast<std::uint16_t>(term), static_cast<std::int16_t>(times)};
            next += times != 0 ? 1 : 0;
        }
    };
    /// Each kind may threaten every cell, and neither a kind nor a piece has 32 other terms.
    using Cues = std::array<Cue, kMaxKinds * kWidth<Bits> + 32 * (kMaxKinds + kWidth<Bits>)>;

    static BySide<Noting> notingInto(const Weights& weights, BySide<Cues>& lists) {
        return {Noting{weights.packedTerms.data(), lists[0].data()},
                Noting{weights.packedTerms.data(), lists[1].data()}};
    }

    void gatherCues(const Core<Bits>& core, const Weights& weights, Side side) {
        const std::size_t us = index(side);
        Noting list = judge_.merits[us];
        for (const Cue* danger = dangers_[us].data(); danger != judge_.dangers[us].next; ++danger)
            list.note(danger->term, danger->times);
        for (Kind kind = 0; kind < core.tables().kinds; ++kind)
            list.note(weights.kinds[kind].terms.value, count(core.pieces(side, kind)));

        // One term more than the sum has stands for the sum itself.
        constexpr int kStep = 16;
        const bool moves = side == core.sideToMove();
        const int steps = std::clamp(lead_, -kLeadBeyondNetwork, kLeadBeyondNetwork) / kStep;
        list.note(weights.networkLayout.terms - 1, moves ? steps : 0);
        impression_.cues[moves ? 0 : 1] = {cues_[us].data(), list.next};
    }

    /// A side sees the board from its own end, with its royal on the left.
    void gatherPlacements(const Core<Bits>& core, const Weights& weights) {
        const Board& board = core.variant().board;
        const auto outlookOf = [&](Side side) {
            const Square royal = core.royalSquare(side);
            const bool mirrored = royal != kNoSquare && 2 * weights.file[royal] >= board.files;
            return weights.outlooks[index(side)][mirrored ? 1 : 0].data();
        };
        const Side mover = core.sideToMove();
        const std::array outlooks{outlookOf(mover), outlookOf(opponent(mover))};
        const int cells = board.size();
        std::size_t pieces = 0;
        for (const int owner : {0, 1}) {
            forEachSquare(core.pieces(owner == 0 ? mover : opponent(mover)), [&](Square square) {
                const int first = 2 * cells * core.kindAt(square);
                placements_[0][pieces] = first + owner * cells + outlooks[0][square];
                placements_[1][pieces++] = first + (1 - owner) * cells + outlooks[1][square];
            });
        }
        impression_.placements = {
            {{placements_[0].data(), pieces}, {placements_[1].data(), pieces}}};
    }

    BySide<Cues> cues_;
    BySide<Cues> dangers_;
    BySide<std::array<std::uint16_t, kWidth<Bits>>> placements_;
    Judge<Bits, Noting> judge_;
    int lead_;
    Impression impression_;
};

}  // namespace wc::ai
