#pragma once

#include "scene/director.hpp"
#include "scene/performer.hpp"

namespace wc::scene {

struct DuelTerms {
    bool full = true;
    int turn = 0;        ///< How many duels the attacker's kind has fought: its attacks alternate.
    float spare = 0.0F;  ///< Seconds that what follows the duel will take.
};

/// Writes a capture up to the moment when the victor, still awake, stands on its new square.
Beats writeDuel(Draft& draft, Performer& attacker, Performer& victim, const MoveEffect& effect,
                const DuelTerms& terms);

}  // namespace wc::scene
