#pragma once

// How much the picture may cost this computer. Neither part has a clock of its own.

#include <functional>

#include "render/renderer.hpp"

namespace wc::app {

/// The finest quality, from `finest` down, that keeps up 45 frames a second; else the lowest.
/// `timeFrame` draws one frame, and gives its seconds.
render::Quality qualityThatHolds(render::Quality finest,
                                 const std::function<double(render::Quality)>& timeFrame);

/// Spaces out the frames while nothing moves but the fire. The longer that lasts, the smaller the
/// share of the time that drawing may take; a graphics card hardly notices.
class Repose {
public:
    /// `stirred`: there was input, or something moves on the board.
    void pass(float seconds, bool stirred);
    /// Asks for one frame soon, as when a clock's figure changes.
    void hasten() { hastened_ = true; }
    void drew(float seconds);
    /// Seconds until the next frame is due.
    float wait() const;

private:
    float calm_ = 0.0F;
    float sinceFrame_ = 0.0F;
    float frameCost_ = 0.0F;
    bool hastened_ = false;
};

}  // namespace wc::app
