#include "ai/budget.hpp"

#include <algorithm>

namespace wc::ai {

using std::chrono::milliseconds;

Budget::Budget(const Request& request) : request_(request) {
    if (!request.elapsed) return;
    if (const auto& clock = request.clock) {
        constexpr milliseconds kDelivery{
            15};  // From the search's end to the clock's being pressed.
        constexpr int kMovesAhead = 24;
        const int moves =
            clock->movesToGo > 0 ? std::min(clock->movesToGo, kMovesAhead) : kMovesAhead;
        const milliseconds left = std::max(clock->left - kDelivery, milliseconds(0));
        const milliseconds share = left / moves + clock->increment * 3 / 4;
        const bool flexible = request.techniques.has(Technique::TimeManagement);
        limit_ = std::min(flexible ? 4 * share : share, left * 2 / 3);
        if (flexible) usual_ = share * 7 / 10;
    }
    if (request.moveTime) limit_ = std::min(limit_, *request.moveTime);
}

bool Budget::isEnough(int steadyIterations, int percentOnBestMove) const {
    if (usual_ == milliseconds::max()) return isSpent();
    const int doubt = 135 - 10 * std::min(steadyIterations, 5);
    const int rivalry = (150 - percentOnBestMove) * 135 / 100;
    return request_.elapsed() >= std::min(limit_, usual_ * doubt * rivalry / 10'000);
}

}  // namespace wc::ai
