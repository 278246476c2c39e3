#pragma once

// The blows of a duel, each from the wind-up to the moment of contact, and what follows one.

#include "scene/aim.hpp"
#include "scene/performer.hpp"

namespace wc::scene {

/// Plays a strike from `from`, in the clip's time, coming into its aim by the hit.
void swing(Draft& draft, Performer& striker, const Strike& strike, const Aim& aim, float from,
           float speed);
/// Plays a strike on from the hit, or back from it, leaving the aim.
void recover(Performer& striker, const Strike& strike, const Aim& aim, float until, float seconds,
             const glm::vec3& place);

inline Target targetOf(const Performer& performer) {
    return {performer.figure(), performer.stance()};
}

/// Of a blow by hand that has just been swung home.
Wound woundBy(const Performer& striker, const Strike& strike, const Aim& aim,
              const glm::vec3& forward);

struct Flight {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float start = 0.0F;
    float hold = 0.0F;  ///< How long a ray stays on its mark.
};
/// Sends a bolt, lightning or one of the owner's missiles. Gives the time of its arrival.
float send(Draft& draft, const Performer& owner, Blow blow, const Flight& flight);
/// The same from the weapon, which a caster keeps on its mark.
float launch(Draft& draft, Performer& striker, const Strike& strike, const glm::vec3& target,
             float hold);

/// For a statue that has no weapon: it throws itself at the victim, or on to it.
Wound ram(Draft& draft, Performer& attacker, const Performer& victim, float speed);
Wound stomp(Draft& draft, Performer& attacker, const Performer& victim, float seconds);

/// Steel meets a guard.
void clash(Draft& draft, const glm::vec3& point, const glm::vec3& forward, float time);
/// The victim, which has waited until the hit, cracks for `hold` seconds and then breaks.
void ruin(Draft& draft, Performer& victim, const Wound& wound, float hold);

}  // namespace wc::scene
