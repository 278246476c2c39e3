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
    const float largestThatFits = std::min(window.y / 400.0F, window.x / 400.0F);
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

}  // namespace wc::ui
