#pragma once

#include <string>
#include <vector>

#include "ai/search.hpp"
#include "ai/uci/dialect.hpp"
#include "ai/uci/words.hpp"

namespace wc::uci {

/// Gathers what an engine says in the `info` lines of one search.
class Report {
public:
    void hear(Words info);

    /// With the last score and line given for that move: a weakened engine may not play its best.
    /// The depth is 0 if it gave no score.
    ai::Choice choiceOf(const Position& position, Move move, const Dialect& dialect) const;

private:
    struct Entry {
        int score = 0;
        int depth = 0;
        std::vector<std::string> line;
    };

    Entry best_;
    std::vector<Entry> byFirstMove_;
    int depth_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace wc::uci
