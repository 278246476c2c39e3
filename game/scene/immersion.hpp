#pragma once

// What a headset shows besides a Frame. All is in the board's units; the head's scale is the size
// of a metre.

#include <optional>
#include <vector>

#include "scene/camera.hpp"

namespace wc::scene {

/// A part of the interface's picture, hung in the world.
struct Pane {
    Transform place;  ///< Of its middle. It faces +Z, and a unit is a pixel.
    glm::vec2 low{0.0F};
    glm::vec2 high{0.0F};
    float opacity = 1.0F;
};

struct Wand {
    Transform place;  ///< It points along -Z, and a unit is a metre.
    /// Where its light begins and ends, if it is the one in use.
    std::optional<std::pair<glm::vec3, glm::vec3>> light{};
    bool lands = false;  ///< The light ends on something.
};

/// Of the wand's tip, before its place.
constexpr float kWandLength = 0.16F;

struct Immersion {
    CameraRig rig;
    /// With this the board is a model on a table, and the hall stands round it here.
    std::optional<Transform> hall;
    float darkness = 0.0F;  ///< Of the world; panes and wands stay in sight.
    std::vector<Pane> panes;
    std::vector<Wand> wands;
    float roofsSunk = 0.0F;  ///< 0 to 1: how far the board game's buildings have gone down.
};

/// How far a table's top reaches beyond the board's squares, along X and Z.
constexpr glm::vec2 kTableMargin{kClearFloor, 1.5F};

}  // namespace wc::scene
