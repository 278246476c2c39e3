#pragma once

#include <chrono>

#include "ai/search.hpp"

namespace wc::ai {

/// How long a move may take.
class Budget {
public:
    explicit Budget(const Request& request);

    bool isTimed() const { return limit_ != std::chrono::milliseconds::max(); }
    /// The search must stop, wherever it is.
    bool isSpent() const { return isTimed() && request_.elapsed() >= limit_; }
    /// Between iterations. A move gets less time when it has long been the best, and when the
    /// others were refuted with a small share of the nodes.
    bool isEnough(int steadyIterations, int percentOnBestMove) const;

private:
    const Request& request_;
    std::chrono::milliseconds usual_ = std::chrono::milliseconds::max();
    std::chrono::milliseconds limit_ = std::chrono::milliseconds::max();
};

}  // namespace wc::ai
