#pragma once

#include "render/device.hpp"

namespace wc::render {

/// A cube that tiles, with unrelated clouds in its four channels.
Pixels makeSolidNoise();

/// A face of stone that tiles. Red: veins. Green: clouds. Blue: grain. Alpha: chips and pits.
Pixels makeStoneFace();

}  // namespace wc::render
