#pragma once

namespace wc::physics {

struct BareStep {
    double wall = 0.0;
    double processor = 0.0;
};

/// The benchmark's baseline: the median milliseconds of a 120 Hz step of a bare Bullet world, in
/// which 600 hulls of 16 points fall over 7 by 7 metres.
BareStep measureBareStep();

}  // namespace wc::physics
