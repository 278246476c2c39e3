#include "scene/meeting.hpp"

#include "scene/motion.hpp"
#include "scene/spacing.hpp"

namespace wc::scene {

Meeting::Meeting(Draft& draft, Performer& attacker, Performer& victim, Square from, Square at,
                 const Pace& pace)
    : draft_(draft),
      attacker_(attacker),
      victim_(victim),
      pace_(pace),
      origin_(draft.cast.centre(from)),
      spot_(draft.cast.centre(at)),
      bystanders_(crowdAt(draft.cast, draft.timeline, 0.0F, {attacker.id(), victim.id()})) {}

Route Meeting::routeBetween(const glm::vec3& from, const glm::vec3& to, bool leaps) const {
    return findRoute(draft_.cast.variant().board, bystanders_, from, to, leaps);
}

void Meeting::notice(const glm::vec3& forward, float aside) {
    victim_.waitUntil(attacker_.now() + 0.5F);
    victim_.wake(pace_.wake, headingOf(-forward) + aside);
    victim_.glance(attacker_.stance().position, victim_.now() - pace_.wake - 0.35F, victim_.now());
}

void Meeting::approach(const Aim& aim, bool leaps) {
    const bool carried = floorDistance(attacker_.stance().position, origin_) > 0.01F;
    if (carried) attacker_.alight(aim.position);
    const glm::vec3 from = flat(attacker_.stance().position);
    const bool near = glm::distance(from, aim.position) < 0.45F;
    const Route route =
        near ? Route{{from, aim.position}} : routeBetween(from, aim.position, leaps);
    attacker_.wake(pace_.wake, near ? aim.heading : route.headingAt(0));
    attacker_.travel(route, pace_, aim.heading);
    if (attacker_.now() >= victim_.now()) return;
    // It has come before the victim is up, and waits.
    attacker_.act(
        victim_.now() - attacker_.now(),
        [&](float, Stance& key) { key.pose = attacker_.figure().ready; }, 0.15F);
}

void Meeting::clearRing(float arrived, float beaten) {
    constexpr float kElbowRoom = 0.3F;
    attacker_.needRoom(kElbowRoom, arrived, attacker_.now());
    victim_.needRoom(kElbowRoom, arrived, beaten);
}

void Meeting::slowFall(float beaten) {
    draft_.timeline.slowMotion = {beaten - 0.1F, beaten + 0.4F, draft_.staging.slowMotion};
}

void Meeting::withdraw(const PlacedPiece& goal) {
    const Stance home = draft_.cast.restingAt(goal);
    const Route route = routeBetween(flat(attacker_.stance().position), home.position, false);
    const bool turns = attacker_.figure().clip("wake") != nullptr;
    attacker_.travel(route, pace_, turns ? route.headingAt(route.length()) : home.heading);
    keepApart(draft_, attacker_.track(), victim_.track());
}

}  // namespace wc::scene
