#include "ai/signs.hpp"

#include <utility>

#include "ai/weights.hpp"

namespace wc::ai {

int numberSigns(Weights& weights) {
    auto next = static_cast<Term>(weights.terms.size());
    const auto table = [&](int size) { return std::exchange(next, next + size); };
    weights.signs = {.lead = table(1),
                     .levers = table(1),
                     .flights = table(kMostAroundRoyal + 1),
                     .watched = table(kMostAroundRoyal + 1),
                     .overrun = table(2)};
    for (KindWeights& kind : weights.kinds) {
        KindSigns& signs = kind.signs;
        signs.besideEnemyRoyal = table(2);
        if (kind.role == Role::Royal) continue;
        signs.outnumbered = table(1);
        signs.tied = table(1);
        if (kind.role == Role::Pawn || kind.role == Role::Soldier) continue;
        signs.dearestInDanger = table(2);
        signs.safeMoves = table(2 * (kMostSafeMoves + 1));
        signs.screens = table(4 * static_cast<int>(weights.kinds.size()));
    }
    return next;
}

}  // namespace wc::ai
