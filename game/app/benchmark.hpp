#pragma once

#include "app/game.hpp"

namespace wc::app {

/// The same game every time: each side captures if it can, and otherwise offers the most captures.
MatchSetup gameOfCaptures(const VariantPtr& variant, int captures);

/// Plays that game in the window, in real time, and prints its figures as JSON.
void runBenchmark(Game& game, const VariantPtr& variant, Game::Clock::time_point launched);

}  // namespace wc::app
