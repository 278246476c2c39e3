#pragma once

#include <algorithm>

#include "ui/layout.hpp"

namespace wc::ui {

/// In a tall window the magic is told above the board, not beside it.
inline Box magicStrip(const Layout& layout) {
    const float height = std::min(layout.window.y / 5, 150.0F * layout.scale);
    return Box::at({layout.moves.min.x, layout.moves.max.y + 5.0F * layout.scale},
                   {layout.moves.size().x, height});
}

inline Layout clearOfMagic(Layout layout) {
    if (!layout.wide) layout.board.min.y = magicStrip(layout).max.y;
    return layout;
}

}  // namespace wc::ui
