#pragma once

#include "ui/kit.hpp"
#include "ui/view.hpp"

/// The plaques that say how a game is going.
namespace wc::ui {

void evaluationBar(Kit& kit, const Box& box, const Evaluation& evaluation);
/// Rests on `foot`, in the middle of the board's width.
void captionPlaque(Kit& kit, const Caption& caption, float foot, const Box& board);
/// Gives the height that it took, from the top of `room`.
float scoreTable(Kit& kit, const Box& room, const ShowcaseView& showcase);
/// The graph of the game, and its turning points.
void reportPanel(Kit& kit, const Box& box, const Report& report, int shownPly);

}  // namespace wc::ui
