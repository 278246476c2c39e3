#pragma once

// What the statues do when magic changes the board.

#include "scene/choreographer.hpp"
#include "scene/show.hpp"

namespace wc::scene {

/// The wonders begin at `start`, and the timeline ends with every statue as the position says.
void workWonders(Draft& draft, const std::vector<Wonder>& wonders, const Show& show, float start,
                 Telling telling);

}  // namespace wc::scene
