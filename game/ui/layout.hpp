#pragma once

#include <glm/vec2.hpp>

namespace wc::ui {

struct Box {
    glm::vec2 min{0.0F};
    glm::vec2 max{0.0F};

    static Box at(const glm::vec2& corner, const glm::vec2& size) {
        return {corner, corner + size};
    }
    glm::vec2 size() const { return max - min; }
    glm::vec2 centre() const { return (min + max) * 0.5F; }
    Box inset(float by) const { return {min + by, max - by}; }
    bool contains(const glm::vec2& point) const {
        return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
    }
};

/// What lies along the foot of the board, above a row of controls, and must not hide it.
enum class Dock { None, Caption, Report, Exhibit, Coach };

/// Where things go in a window of any shape, in pixels. Sizes follow the window, so the interface
/// is as large and as sharp on a dense screen as on any other.
struct Layout {
    Layout(const glm::vec2& windowSize, float textScale);

    /// The row of controls at the foot of the board.
    Box controlRow() const;
    /// The same, with no panels beside the board.
    Box exhibitRow() const;
    bool reportIsWide() const;
    Box report() const;
    /// The most room that a lesson's or a puzzle's words may take, in place of the name plates.
    Box coach() const;
    /// With the board's room made smaller.
    Layout clearOf(Dock dock) const;

    glm::vec2 window;
    float scale;  ///< Pixels for each unit of the design.
    bool wide;    ///< The panels stand beside the board, not above and below it.
    Box board;    ///< Clear of every lasting panel.
    Box farPlate;
    Box nearPlate;
    Box moves;
    Box icons;
};

}  // namespace wc::ui
