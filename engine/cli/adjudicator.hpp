#pragma once

#include <optional>

#include "ai/search.hpp"

namespace wc::cli {

/// Ends a game once both players' scores have agreed for long enough on how it will end.
class Adjudicator {
public:
    /// After each move, with what its player thought.
    std::optional<Outcome> hear(Side mover, const ai::Choice& choice);

private:
    int plies_ = 0;
    int levelPlies_ = 0;
    int wonPlies_ = 0;
    Side leader_ = Side::White;
};

}  // namespace wc::cli
