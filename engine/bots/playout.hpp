#pragma once

#include "tabletop/game.hpp"

namespace wc::year {

/// Lets bots of these levels, one for each seat, play the game to its end. Throws std::logic_error
/// if an invariant breaks after any decision, or if the game does not end.
void playOut(Game& game, const std::vector<int>& levels);

}  // namespace wc::year
