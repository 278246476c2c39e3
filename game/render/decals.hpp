#pragma once

// What lies flat on the floor, and changes from frame to frame.

#include "render/pass.hpp"
#include "render/signs.hpp"

namespace wc::render {

void drawScars(const Pass& pass, const scene::Frame& frame);
/// The dark under each statue and shard, and the soft shadows that no shadow map holds.
void drawShades(const Pass& pass, const scene::Frame& frame);
void drawMarks(const Pass& pass, const scene::Frame& frame, const Board& board, const Signs& signs);
void drawEmblems(const Pass& pass, const scene::Frame& frame, const Board& board, Signs& signs);

}  // namespace wc::render
