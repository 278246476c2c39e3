#pragma once

#include <functional>
#include <string>

#include "ai/search.hpp"

namespace wc::miner {

/// An engine's two best lines, with scores for the side to move.
struct Opinion {
    ai::Line best;
    std::optional<ai::Line> second{};  ///< None if there is only one move.
};

/// The position must have a move. Each is searched afresh, so the answers do not depend on their
/// order.
using Oracle = std::function<Opinion(const Position&)>;

Oracle ownOracle(std::uint64_t nodes);
/// An outside UCI engine. It and its answers throw an InputError if it fails.
Oracle peerOracle(const std::string& program, const Variant& variant, std::uint64_t nodes);

}  // namespace wc::miner
