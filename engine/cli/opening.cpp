#include "cli/opening.hpp"

#include <cstdlib>

#include "ai/search.hpp"
#include "rules/random.hpp"

namespace wc::cli {

std::vector<Move> drawOpening(Position position, int plies, std::uint64_t seed) {
    constexpr int kLevelEnough = 60;
    Random random(seed);
    ai::Searcher searcher(1);
    ai::Request glance;
    glance.level.nodes = 2000;
    const std::atomic<ai::Signal> signal = ai::Signal::Continue;

    std::vector<Move> opening;
    while (std::ssize(opening) < plies) {
        std::vector<Move> untried = position.legalMoves();
        std::optional<Move> best;
        int leastTilt = ai::kForcedWin;
        while (!untried.empty() && leastTilt > kLevelEnough) {
            const auto drawn = untried.begin() + random.below(static_cast<int>(untried.size()));
            position.make(*drawn);
            if (!position.outcome() && !position.claimableDraw()) {
                const int tilt = std::abs(searcher.search(position, glance, signal).score);
                if (tilt < leastTilt) best = *drawn;
                leastTilt = std::min(leastTilt, tilt);
            }
            position.unmake();
            untried.erase(drawn);
        }
        if (!best) break;
        position.make(opening.emplace_back(*best));
    }
    return opening;
}

}  // namespace wc::cli
