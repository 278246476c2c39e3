#pragma once

#include <array>

#include "rules/deck.hpp"

namespace wc {

/// What a game with magic has come to after one move, beyond what stands on the board.
struct Chronicle {
    explicit Chronicle(const Setup& start);

    /// Follows the pieces through a move, and through what `omens` then did.
    void follow(const MoveEffect& effect);
    /// Turns cards until one has something to say, and enters it in `omens`.
    void turnCard(const Variant& variant, const Setup& setup);

    Omens omens;
    std::vector<Fallen> fallen;             ///< Oldest first.
    std::array<Square, kMaxCells> homes{};  ///< Of the piece on each square.
    int cardsTurned = 0;
    std::vector<CardPtr> leftOut;  ///< Their scripts have failed.
};

}  // namespace wc
