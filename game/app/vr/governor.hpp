#pragma once

#include "render/renderer.hpp"

namespace wc::app::vr {

/// Makes the picture plainer, and then smaller, for as long as frames come late. It never steps
/// back up, since trying would bring the judder back.
class Governor {
public:
    /// A different one starts afresh.
    void setCeiling(render::Quality ceiling);
    void witness(bool missed);

    render::Quality quality() const;
    /// The share of the eye's width and height to draw.
    float sharpness() const;

private:
    render::Quality ceiling_ = render::Quality::Low;
    int steps_ = 0;
    int frames_ = 0;
    int missed_ = 0;
};

}  // namespace wc::app::vr
