#include "ui/layout.hpp"

#include <algorithm>
#include <cmath>

namespace wc::ui {
namespace {

constexpr float kColumnWidth = 224.0F;
constexpr float kPlateHeight = 58.0F;
constexpr float kIconHeight = 40.0F;
constexpr float kStripHeight = 36.0F;
constexpr float kGap = 10.0F;

float scaleFor(const glm::vec2& window, float textScale) {
    const float natural = std::max(std::min(window.y / 740.0F, window.x / 520.0F), 0.62F);
    const float largestThatFits = std::min(window.y / 368.0F, window.x / 400.0F);
    // In steps, so that dragging the window's corner does not rasterise the fonts on every frame.
    return std::max(std::round(std::min(natural * textScale, largestThatFits) * 20.0F) / 20.0F,
                    0.5F);
}

}  // namespace

Layout::Layout(const glm::vec2& windowSize, float textScale)
    : window(windowSize),
      scale(scaleFor(windowSize, textScale)),
      wide(window.x >= window.y * 1.2F) {
    const float gap = std::round(kGap * scale);
    const float plate = std::round(kPlateHeight * scale);
    const float iconRow = std::round(kIconHeight * scale);
    const float left = wide ? window.x - gap - std::round(kColumnWidth * scale) : gap;
    const float right = window.x - gap;

    farPlate = {{left, gap}, {right, gap + plate}};
    icons = {{left, window.y - gap - iconRow}, {right, window.y - gap}};
    nearPlate = {{left, icons.min.y - gap - plate}, {right, icons.min.y - gap}};
    const float top = farPlate.max.y + gap;
    moves = {{left, top}, {right, wide ? nearPlate.min.y - gap : top + kStripHeight * scale}};

    if (wide) {
        // Centre the board in the window as far as there is room to spare.
        const float spare = std::clamp(left - window.y * 1.36F, 0.0F, window.x - left);
        board = {{spare, 0.0F}, {left, window.y}};
    } else {
        board = {{0.0F, moves.max.y}, {window.x, nearPlate.min.y}};
    }
}

Box Layout::controlRow() const {
    const float width = std::min(board.size().x - 16.0F * scale, 600.0F * scale);
    const float height = icons.size().y;
    return Box::at({board.centre().x - width / 2, board.max.y - kGap * scale - height},
                   {width, height});
}

Box Layout::exhibitRow() const {
    const glm::vec2 size(std::min(window.x - 16.0F * scale, 460.0F * scale), 34.0F * scale);
    return Box::at({(window.x - size.x) / 2, window.y - kGap * scale - size.y}, size);
}

bool Layout::reportIsWide() const { return board.size().x >= 660.0F * scale; }

Box Layout::report() const {
    const float width = std::min(board.size().x - 2 * kGap * scale, 900.0F * scale);
    const float height = std::clamp(board.size().y * 0.45F, 130.0F * scale,
                                    (reportIsWide() ? 130.0F : 190.0F) * scale);
    return Box::at({board.centre().x - width / 2, controlRow().min.y - 8.0F * scale - height},
                   {width, height});
}

Box Layout::coach() const {
    if (!wide) return {{nearPlate.min.x, nearPlate.max.y - 190.0F * scale}, nearPlate.max};
    const float width = std::round(std::min(310.0F * scale, window.x * 0.4F));
    return {{farPlate.max.x - width, farPlate.min.y}, nearPlate.max};
}

Layout Layout::clearOf(Dock dock) const {
    Layout clear = *this;
    if (dock == Dock::Caption) clear.board.max.y = controlRow().min.y - 42.0F * scale;
    if (dock == Dock::Report) clear.board.max.y = report().min.y;
    if (dock == Dock::Coach && wide) clear.board = {{0.0F, 0.0F}, {coach().min.x, window.y}};
    if (dock == Dock::Coach && !wide)
        clear.board = {{0.0F, farPlate.max.y}, {window.x, coach().min.y}};
    if (dock == Dock::Exhibit)
        clear.board = {{0.0F, 0.0F}, {window.x, exhibitRow().min.y - 48.0F * scale}};
    return clear;
}

}  // namespace wc::ui
