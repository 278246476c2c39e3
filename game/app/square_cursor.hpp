#pragma once

#include "app/activity.hpp"

namespace wc::app {

/// The square that the arrow keys or a gamepad are on.
class SquareCursor {
public:
    /// It begins on the near side's royal piece.
    Square square(const Activity& activity, Side near) const;
    /// As seen from behind `near`, and over any holes in the board. False at the edge.
    bool step(const glm::ivec2& step, const Activity& activity, Side near);
    /// Stays where it is now, whatever the pieces do.
    void settle(const Activity& activity, Side near) { square_ = square(activity, near); }

private:
    std::optional<Square> square_;
};

}  // namespace wc::app
