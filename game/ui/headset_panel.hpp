#pragma once

// The interface in a headset is one picture: the usual screens; beneath them a bar of the
// headset's own controls; and beneath that, placards that are cut out and hung over the board.

#include <glm/vec3.hpp>
#include <string>
#include <vector>

#include "ui/layout.hpp"

namespace wc::ui {

class Kit;

struct HeadsetView {
    struct Placard {
        std::string text;
        glm::vec3 colour{1.0F};  ///< Linear.
        bool plated = true;      ///< Else its letters stand alone.
    };
    bool lifeSize = false;
    bool canLower = false;
    bool canRaise = false;
    std::vector<Placard> placards;
};

constexpr glm::vec2 kHeadsetScreen{1280.0F, 720.0F};
/// With the bar.
constexpr glm::vec2 kHeadsetPanel{1280.0F, 776.0F};
/// With the placards.
constexpr glm::vec2 kHeadsetPicture{1280.0F, 1128.0F};
constexpr std::size_t kMostPlacards = 32;

Box placardBox(std::size_t index);

/// Its intents are the desktop's for the view: Overhead changes the scale, Zoom raises the table,
/// Orbit turns, and ResetView recentres.
void headsetPanel(Kit& kit, const HeadsetView& view);

}  // namespace wc::ui
