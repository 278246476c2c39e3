#include "app/vr/body.hpp"

#include "scene/motion.hpp"

namespace wc::app::vr {
namespace {

using scene::kUp;

constexpr float kLifeScale = 1.0F / scene::kMetresPerUnit;
constexpr float kModelBoardMetres = 0.5F;
constexpr float kMetresFromEdge = 0.15F;
constexpr float kEyesOverSaddle = 0.92F;
constexpr float kSecondsToDark = 0.1F;
constexpr float kSecondsToLight = 0.2F;

/// From the centre towards `yaw`.
glm::vec3 edgeOf(const Venue& venue, float yaw, float beyond) {
    const glm::vec3 way = scene::ahead(yaw);
    const float toEdge =
        1.0F / std::max(std::abs(way.x) / venue.reach.x, std::abs(way.z) / venue.reach.y);
    return venue.centre + way * (toEdge + beyond);
}

}  // namespace

Venue venueOf(const Board& board) {
    const glm::vec2 squares(board.files, board.ranks);
    return {glm::vec3(0.0F), 0.5F * squares + scene::kBorderWidth,
            0.5F * squares + scene::kClearFloor - 0.5F,
            std::clamp(kModelBoardMetres / std::max(squares.x, squares.y), 0.04F, 0.07F)};
}

float yawOf(const glm::quat& facing) {
    // A head that looks straight down faces where its crown does.
    const glm::vec3 back = facing * glm::vec3(0, 0, 1);
    return scene::headingOf(back - facing * kUp * back.y);
}

glm::quat facingOf(float yaw) { return glm::angleAxis(yaw, kUp); }

Station atTable(const Venue& venue, float yaw, float height) {
    const float metre = 1.0F / venue.modelMetres;
    return {edgeOf(venue, yaw, kMetresFromEdge * metre) - kUp * (height * metre), facingOf(yaw),
            metre};
}

Station onFloor(const Venue& venue, float yaw, float eyeMetres, float beyond) {
    return {edgeOf(venue, yaw, beyond) + kUp * (venue.lookout + eyeMetres * kLifeScale),
            facingOf(yaw), kLifeScale};
}

Station inSaddle(const glm::vec3& rider, float yaw) {
    return {rider + kUp * kEyesOverSaddle, facingOf(yaw), kLifeScale};
}

void Body::anchor(const scene::Transform& head) {
    anchorage_ = {head.position, facingOf(yawOf(head.rotation))};
    darkness_ = 1.0F;
}

glm::vec3 Body::headAt(const Station& station, const scene::Transform& head) const {
    return (station * anchorage_.inverse()).apply(head.position);
}

void Body::teleport(const glm::vec3& point, const scene::Transform& head) {
    Station station = next_.value_or(station_);
    station.position += scene::flat(point - headAt(station, head));
    blinkTo(station);
}

void Body::turn(float angle, const scene::Transform& head) {
    Station station = next_.value_or(station_);
    const glm::vec3 pivot = headAt(station, head);
    station.rotation = glm::normalize(facingOf(angle) * station.rotation);
    station.position += pivot - headAt(station, head);
    blinkTo(station);
}

bool Body::advance(float seconds) {
    const float change = next_ ? seconds / kSecondsToDark : -seconds / kSecondsToLight;
    darkness_ = std::clamp(darkness_ + change, 0.0F, 1.0F);
    if (!next_ || darkness_ < 1.0F) return false;
    station_ = *next_;
    next_.reset();
    return true;
}

}  // namespace wc::app::vr
