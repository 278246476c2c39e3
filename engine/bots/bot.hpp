#pragma once

// The computer players of A Year at Hogwarts. A bot remembers nothing, and is handed nothing but
// one seat's view and decision.

#include "rules/random.hpp"
#include "tabletop/decision.hpp"
#include "tabletop/view.hpp"

namespace wc::year {

class Game;

/// Level 0 plays at random. 1 is careless, 2 steady, and 3 the best that it can.
std::size_t botChoice(const View& view, const Decision& decision, int level, Random random);

/// The choice for the game's present decision, with chance drawn from its seed.
std::size_t botChoice(const Game& game, int level);

/// The mission that a bot in this seat of the House Cup would be working on, or kNone.
int missionInHand(const View& view);

/// The level at which the computer fights and flies for the seat that is no player's.
constexpr int kComputerSeatLevel = 2;

}  // namespace wc::year
