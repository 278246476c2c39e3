#pragma once

#include <functional>

#include "app/vr/body.hpp"
#include "input/event.hpp"
#include "input/intent.hpp"
#include "scene/immersion.hpp"
#include "xr/headset.hpp"

namespace wc::app::vr {

/// Turns two controllers into what a mouse would say. The hand that last pressed anything leads.
class Hands {
public:
    struct Surroundings {
        scene::Transform world;  ///< From the room.
        scene::Transform panel;  ///< In the room, as a Pane's place.
        std::function<bool(const glm::vec2& pixel)> panelIsSolidAt;
        /// How far along a ray of the world a statue is met.
        std::function<std::optional<float>(const scene::Ray&)> statueAlong;
        scene::CameraRig picture;  ///< The window's, whose coordinates intents carry too.
        Venue venue;
        bool lifeSize = false;
        bool mayTeleport = false;
    };
    struct Deeds {
        std::vector<input::Event> onPanel;
        std::vector<input::Intent> intents;
        std::optional<glm::vec3> teleport;
        /// While a teleport is aimed. It ends on the floor.
        std::vector<glm::vec3> arc;
        std::vector<scene::Wand> wands;
    };

    Deeds read(const std::array<xr::Hand, 2>& hands, float seconds, const Surroundings& around);
    std::size_t leading() const { return leading_; }

private:
    /// What a hand is pointing at.
    struct Aim {
        std::optional<glm::vec2> pixel;  ///< Of the panel's plane.
        bool onPanel = false;
        scene::Ray ray;  ///< In the world: along the wand, or down from a hand among the pieces.
        bool reaching = false;
        glm::vec3 end{0.0F};
        bool lands = false;
    };
    struct Hold {
        bool onPanel = false;
        bool reaching = false;
        scene::Transform from;  ///< The wand, in the room.
        bool dragged = false;
    };
    enum class Stick { Centred, Spent, Aiming };

    Aim aimOf(const xr::Hand& hand, const Surroundings& around) const;
    void letGo(Deeds& deeds);
    void point(const xr::Hand& hand, const Aim& aim, const Surroundings& around, Deeds& deeds);
    void steer(std::size_t which, const xr::Hand& hand, const Surroundings& around, Deeds& deeds);

    std::array<xr::Hand, 2> before_;
    std::size_t leading_ = xr::kRight;
    std::optional<Hold> hold_;
    std::array<Stick, 2> sticks_{};
    std::array<glm::vec3, 2> aimedAt_{};
};

}  // namespace wc::app::vr
