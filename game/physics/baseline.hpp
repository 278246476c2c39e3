#pragma once

namespace wc::physics {

/// The benchmark's baseline: the median milliseconds of a 120 Hz step of a bare Bullet world, in
/// which 600 hulls of 16 points fall over 7 by 7 metres.
double measureBareStep();

}  // namespace wc::physics
