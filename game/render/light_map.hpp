#pragma once

#include "render/hall.hpp"

namespace wc::render {

/// The hall's floor from above. Red: how much of the moon reaches it, in a pool over the board and
/// in the shapes of the windows. Green: how open it is, away from walls and pillars.
Pixels makeLightMap(const Hall& hall, const Board& board);

}  // namespace wc::render
