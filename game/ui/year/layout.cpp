#include <algorithm>
#include <cmath>

#include "ui/year/view.hpp"

namespace wc::ui {

YearLayout::YearLayout(const Layout& layout, int seats) {
    const auto px = [&](float units) { return std::round(units * layout.scale); };
    const glm::vec2 window = layout.window;
    const float gap = px(6.0F);
    const float left = window.x - gap - std::min(px(272.0F), std::round(0.28F * window.x));
    const float right = window.x - gap;
    plates = {{gap, gap}, {left - gap, gap + px(seats > 4 ? 104.0F : 50.0F)}};
    dock = {{gap, window.y - gap - std::min(px(158.0F), std::round(0.33F * window.y))},
            {left - gap, window.y - gap}};
    icons = {{left, window.y - gap - px(38.0F)}, {right, window.y - gap}};
    errands = {{left, gap}, {right, std::round(0.55F * window.y)}};
    log = {{left, errands.max.y + gap}, {right, icons.min.y - gap}};
    board = {{gap, plates.max.y + gap}, {left - gap, dock.min.y - gap}};
}

}  // namespace wc::ui
