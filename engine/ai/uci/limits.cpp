#include "ai/uci/limits.hpp"

#include <algorithm>

namespace wc::uci {

ai::Request requestFor(int level, const Limits& limits, Side side) {
    ai::Request request;
    if (level < ai::kStrongestLevel) request.level = ai::level(level);
    if (limits.nodes) request.level.nodes = std::min(request.level.nodes, *limits.nodes);
    if (limits.depth) request.level.depth = std::min(request.level.depth, *limits.depth);
    request.moveTime = limits.moveTime;
    if (const auto& left = limits.left[index(side)]) {
        request.clock = ai::TimeLeft{*left, limits.increment[index(side)], limits.movesToGo};
    }
    return request;
}

}  // namespace wc::uci
