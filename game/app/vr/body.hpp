#pragma once

// Where the wearer of a headset is. The room is the headset's space, in metres; the world is the
// board's. A yaw of 0 looks along -Z, as White does.

#include <glm/vec2.hpp>
#include <optional>

#include "scene/space.hpp"

namespace wc::app::vr {

/// What is being played on.
struct Venue {
    glm::vec3 centre{0.0F};
    glm::vec2 reach{0.0F};      ///< Half its size, along X and Z.
    glm::vec2 roam{0.0F};       ///< As far as one may teleport from its centre.
    float modelMetres = 0.06F;  ///< Of a unit, when it stands on a table.
    float lookout = 0.0F;       ///< How high over it one stands, at life size.
    bool operator==(const Venue&) const = default;
};

Venue venueOf(const Board& board);

/// Where the eyes are in the world, for a head that is where it was when last recentred. The
/// scale is the size of a metre.
using Station = scene::Transform;

/// `height` is that of the table's top, from the eyes, in metres.
Station atTable(const Venue& venue, float yaw, float height);
/// So far `beyond` the venue's edge, facing its centre.
Station onFloor(const Venue& venue, float yaw, float eyeMetres, float beyond = 0.2F);
/// Facing the enemy.
Station inSaddle(const glm::vec3& rider, float yaw);

float yawOf(const glm::quat& facing);
glm::quat facingOf(float yaw);

/// Joins the room to the world. It never glides, turns or tilts: it changes in the dark, at once.
class Body {
public:
    /// This head is now at the station.
    void anchor(const scene::Transform& head);
    /// A level place in the room.
    const scene::Transform& anchorage() const { return anchorage_; }

    void blinkTo(const Station& station) { next_ = station; }
    /// For a step too small to need the dark.
    void stepTo(const Station& station) { (next_ ? *next_ : station_) = station; }
    /// Brings the head over a point of the world.
    void teleport(const glm::vec3& point, const scene::Transform& head);
    /// About the head, and to the left for a positive angle.
    void turn(float angle, const scene::Transform& head);

    /// True if the station changed.
    bool advance(float seconds);
    float darkness() const { return darkness_; }
    /// From the room to the world.
    scene::Transform world() const { return station_ * anchorage_.inverse(); }

private:
    glm::vec3 headAt(const Station& station, const scene::Transform& head) const;

    scene::Transform anchorage_;
    Station station_;
    std::optional<Station> next_;
    float darkness_ = 1.0F;
};

}  // namespace wc::app::vr
