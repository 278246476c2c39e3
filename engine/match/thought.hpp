#pragma once

#include <optional>
#include <vector>

#include "rules/move.hpp"

namespace wc {

/// What a computer or an engine thought of the move that it played.
struct Thought {
    Side by = Side::White;
    /// In centipawns, for `by`. A forced win is near 32000, as in ai/score.hpp.
    int score = 0;
    std::optional<int> mateIn{};  ///< In moves, its own counted; negative when it is to be mated.
    int depth = 0;
    std::vector<Move> line{};  ///< Starts with the move.

    bool operator==(const Thought&) const = default;
};

}  // namespace wc
