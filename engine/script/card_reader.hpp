#pragma once

#include "rules/deck.hpp"
#include "script/folders.hpp"

namespace wc::script {

/// Runs a card's `foretell` in a fresh sandbox. It remembers its latest answers, since a game is
/// replayed often.
Deck::Reader cardReader(const Folders& folders);

}  // namespace wc::script
