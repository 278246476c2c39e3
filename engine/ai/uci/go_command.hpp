#pragma once

#include <string>
#include <vector>

#include "ai/uci/dialect.hpp"
#include "ai/uci/limits.hpp"
#include "ai/uci/words.hpp"

namespace wc::uci {

struct GoCommand {
    Limits limits;
    int mateIn = 0;
    bool infinite = false;
    bool ponder = false;
    std::vector<Move> among;
    /// What was left out, and why.
    std::vector<std::string> complaints;
};

/// `words` follow "go". A number out of range becomes the nearest that is not.
GoCommand readGo(Words words, const Position& position, const Dialect& dialect);

}  // namespace wc::uci
