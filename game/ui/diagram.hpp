#pragma once

#include <vector>

#include "rules/position.hpp"

namespace wc::ui {

/// One piece on an empty board, placed to show how it moves.
struct Diagram {
    PlacedPiece subject;
    std::vector<PlacedPiece> others;  ///< A screen, for a piece that needs one to capture.
    Reach reach;
};

/// Worked out from the rules alone, so that a player's own piece gets one too.
Diagram diagramOf(const VariantPtr& variant, Piece piece);

}  // namespace wc::ui
