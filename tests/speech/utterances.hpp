#pragma once

#include <optional>
#include <string>

#include "rules/position.hpp"
#include "rules/random.hpp"

/// Things to say to the game. They are made and judged without its grammar.
namespace wc::test {

struct Utterance {
    enum class Sort {
        Legal,
        Illegal,
        NearMiss,  ///< Illegal, and one word away from a legal command.
        Unrelated,
    };
    Sort sort;
    Position position;
    std::string text;
    std::optional<Move> move{};  ///< A legal command without one is "take back".
};

/// In a position reached by random moves. A legal command fits exactly one move.
Utterance drawUtterance(Utterance::Sort sort, const VariantPtr& variant, Random& random);

}  // namespace wc::test
