#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "ai/judge.hpp"
#include "ai/network.hpp"
#include "ai/scout.hpp"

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
        : judge_(core, weights, cache, notingInto(cues_), notingInto(dangers_)) {
        for (const Side side : {Side::White, Side::Black}) {
            weigh(weights, side);
            Noting list = judge_.merits[index(side)];
            Scout(core, weights, judge_.field(), side, list).scout();
            judge_.merits[index(side)] = list;
        }
        lead_ = leadBy(judge_) * (core.sideToMove() == Side::White ? 1 : -1);
        impression_.phase = judge_.phase();

        constexpr int kStep = 16;
        const std::size_t us = index(core.sideToMove());
        judge_.merits[us].add(weights.signs.lead,
                              std::clamp(lead_, -kLeadBeyondNetwork, kLeadBeyondNetwork) / kStep);
        impression_.cues = {{{cues_[us].data(), judge_.merits[us].next},
                             {cues_[1 - us].data(), judge_.merits[1 - us].next}}};
    }
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;
    ~Study() = default;

    /// For the side to move.
    int lead() const { return lead_; }
    int chances(Side side) const { return judge_.chances(side); }
    /// Without the pieces and their values, which an Accumulator supplies, until notePieces.
    const Impression& impression() const { return impression_; }

    void notePieces(const Core<Bits>& core, const Weights& weights) {
        const std::array sides{core.sideToMove(), opponent(core.sideToMove())};
        const int cells = core.variant().board.size();
        for (std::size_t at = 0; at < 2; ++at) {
            const Side side = sides[at];
            Cue* const first = cues_[index(side)].data();
            Noting list{first + impression_.cues[at].size()};
            for (Kind kind = 0; kind < core.tables().kinds; ++kind)
                list.add(weights.kinds[kind].terms.value, count(core.pieces(side, kind)));
            impression_.cues[at] = {first, list.next};

            const auto& outlook = weights.outlooks[index(side)][outlookOf(core, weights, side)];
            std::uint16_t* next = placements_[at].data();
            for (const Side owner : sides) {
                forEachSquare(core.pieces(owner), [&](Square square) {
                    *next++ =
                        placementOf(cells, core.kindAt(square), owner == side, outlook[square]);
                });
            }
            impression_.placements[at] = {placements_[at].data(), next};
        }
    }

private:
    /// Lists the terms that occur. Most do not, so they are weighed afterwards.
    struct Noting {
        Cue* next;
        Packed total = 0;

        void add(Term term, int times = 1) {
            *next = {static_cast<std::uint16_t>(term), static_cast<std::int16_t>(times)};
            next += times != 0 ? 1 : 0;
        }
    };
    /// Each kind may threaten every cell, and neither a kind nor a piece has 32 other cues.
    using Cues = std::array<Cue, kMaxKinds * kWidth<Bits> + 32 * (kMaxKinds + kWidth<Bits>)>;

    static BySide<Noting> notingInto(BySide<Cues>& lists) {
        return {Noting{lists[0].data()}, Noting{lists[1].data()}};
    }

    /// Sums a side's merits and its dangers, and joins their lists.
    void weigh(const Weights& weights, Side side) {
        const std::size_t us = index(side);
        const Packed* const terms = weights.packedTerms.data();
        Noting merit = judge_.merits[us];
        for (const Cue& cue : std::span(cues_[us].data(), merit.next))
            merit.total += terms[cue.term] * cue.times;
        Packed danger = 0;
        for (const Cue& cue : std::span(dangers_[us].data(), judge_.dangers[us].next)) {
            danger += terms[cue.term] * cue.times;
            *merit.next++ = cue;
        }
        judge_.merits[us] = merit;
        judge_.dangers[us].total += danger;
    }

    BySide<Cues> cues_;
    BySide<Cues> dangers_;
    BySide<std::array<std::uint16_t, kWidth<Bits>>> placements_;
    Judge<Bits, Noting> judge_;
    int lead_ = 0;
    Impression impression_;
};

}  // namespace wc::ai
