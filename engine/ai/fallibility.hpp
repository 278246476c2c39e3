#pragma once

#include <algorithm>
#include <cstdlib>

#include "ai/exchange.hpp"
#include "ai/forcing.hpp"
#include "ai/level.hpp"
#include "rules/core.hpp"
#include "rules/random.hpp"

namespace wc::ai {

/// The mistakes and leanings of one turn. Each is tied to a move and not to a position, so that a
/// move which is overlooked in one line is overlooked in all, as with a person's blind spot.
class Fallibility {
public:
    Fallibility(const Level& level, const Weights& weights, Random random)
        : level_(level), weights_(weights), random_(random) {}

    template <typename Bits>
    bool overlooks(const Core<Bits>& core, Move move, int ply) const {
        if (level_.oversight == 0) return false;
        const int ranks = weights_.rank[move.to()] - weights_.rank[move.from()];
        const int files = weights_.file[move.to()] - weights_.file[move.from()];
        int eighths = 4 + 2 * std::min(ply, 4);
        if (std::max(std::abs(ranks), std::abs(files)) > 2) eighths += 3;
        if (core.sideToMove() == Side::White ? ranks < 0 : ranks > 0) eighths += 3;

        // A capture in plain view escapes a beginner as often as any move, and others far less.
        constexpr int kBeginner = 45;
        const bool plain =
            core.victim(move) != kNoKind && (ply <= 1 || move.to() == core.lastMove().to());
        const int chance = level_.oversight * eighths * (plain ? level_.oversight : kBeginner);
        return random_.stream(move.bits()).below(100 * 8 * kBeginner) < chance;
    }

    /// Added to the score of a move at the root.
    template <typename Bits>
    int prejudice(const Core<Bits>& core, Move move) const {
        constexpr int kUnseen = -2000;
        if (overlooks(core, move, 0)) return kUnseen;
        return random_.stream(~std::uint64_t{move.bits()}).below(level_.noise + 1) +
               liking(core, move);
    }

private:
    template <typename Bits>
    int liking(const Core<Bits>& core, Move move) const {
        const Style& style = level_.style;
        int liking = 0;
        if (core.victim(move) != kNoKind) liking += style.capture;
        if (checksDirectly(core, move)) liking += style.check;
        if (!exchangeHolds(core, weights_, move, 0)) liking += style.sacrifice;
        const Square royal = core.royalSquare(opponent(core.sideToMove()));
        if (royal != kNoSquare &&
            weights_.distance(move.to(), royal) < weights_.distance(move.from(), royal)) {
            liking += style.approach;
        }
        return liking;
    }

    const Level& level_;
    const Weights& weights_;
    Random random_;
};

}  // namespace wc::ai
