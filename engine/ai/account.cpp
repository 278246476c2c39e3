#include "ai/account.hpp"

#include <utility>

#include "ai/evaluation.hpp"
#include "ai/study.hpp"

namespace wc::ai {
namespace {

struct Listing {
    std::vector<Account::Item> items;
    void add(Term term, int times = 1) {
        if (times != 0) items.push_back({term, times});
    }
};

}  // namespace

Account accountFor(const Position& position, const Weights& weights) {
    return position.visit([&](const auto& core) {
        Judge judge(core, weights, nullptr, BySide<Listing>{}, BySide<Listing>{});
        for (const auto& [piece, square] : position.pieces()) {
            const Tapered goal = weights.kinds[piece.kind].goal[index(piece.side)][square];
            judge.untuned += goal * (piece.side == Side::White ? 1 : -1);
        }
        return Account{{std::move(judge.merits[0].items), std::move(judge.merits[1].items)},
                       {std::move(judge.dangers[0].items), std::move(judge.dangers[1].items)},
                       judge.untuned,
                       judge.phase(),
                       {judge.chances(Side::White), judge.chances(Side::Black)}};
    });
}

Sighting sightingOf(const Position& position, const Weights& weights) {
    return position.visit([&](const auto& core) {
        Study study(core, weights, nullptr);
        study.notePieces(core, weights);
        const auto& [cues, placements, phase] = study.impression();
        const auto kept = [](auto list) { return std::vector(list.begin(), list.end()); };
        const Side mover = core.sideToMove();
        return Sighting{{kept(cues[0]), kept(cues[1])},
                        {kept(placements[0]), kept(placements[1])},
                        phase,
                        study.lead(),
                        {study.chances(mover), study.chances(opponent(mover))},
                        stageOf(core, weights)};
    });
}

}  // namespace wc::ai
