#pragma once

#include "scene/aim.hpp"
#include "scene/performer.hpp"

namespace wc::scene {

/// How two statues come together, and how the winner leaves: the frame of every fight.
class Meeting {
public:
    /// The attacker comes from the square `from`, to a victim on the square `at`.
    Meeting(Draft& draft, Performer& attacker, Performer& victim, Square from, Square at,
            const Pace& pace);

    const glm::vec3& origin() const { return origin_; }
    const glm::vec3& spot() const { return spot_; }
    const Crowd& bystanders() const { return bystanders_; }
    /// The way that the attacker would take to the victim's square.
    Route directRoute(bool leaps) const { return routeBetween(origin_, spot_, leaps); }

    /// The victim wakes, to meet an attack along `forward`, square on or turned `aside`.
    void notice(const glm::vec3& forward, float aside = 0.0F);
    void approach(const Aim& aim, bool leaps);
    /// Keeps bystanders back from the fight, which began at `arrived` and is now over.
    void clearRing(float arrived, float beaten);
    void slowFall(float beaten);
    /// The attacker goes on to a square, and is still awake there. This ends the fight, so it
    /// also keeps the two apart through all that went before.
    void withdraw(const PlacedPiece& goal);

private:
    Route routeBetween(const glm::vec3& from, const glm::vec3& to, bool leaps) const;

    Draft& draft_;
    Performer& attacker_;
    Performer& victim_;
    const Pace& pace_;
    glm::vec3 origin_;
    glm::vec3 spot_;
    Crowd bystanders_;
};

}  // namespace wc::scene
