#pragma once

#include "app/game.hpp"

namespace wc::app {

/// The same game every time: each side captures if it can, and otherwise offers the most captures.
MatchSetup gameOfCaptures(const VariantPtr& variant, int captures);

/// Plays that game in the window, in real time, and prints its figures as JSON. With `stereo` a
/// frame is two eyes of the window's size.
void runBenchmark(Game& game, const VariantPtr& variant, Game::Clock::time_point launched,
                  bool stereo);

}  // namespace wc::app
