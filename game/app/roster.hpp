#pragma once

#include <vector>

#include "ui/view.hpp"

namespace wc::app {

/// The plain computer, then the characters. Their players have no level yet.
std::vector<ui::Opponent> houseOpponents();
/// The outside engines that are installed. It looks through folders, so keep it from the frame.
std::vector<ui::Opponent> outsideOpponents(const Folders& folders);

/// A showcase's field: the players who are named, filled up to two with characters; or, if nobody
/// is, all the characters. Throws InputError for a bad player, or a person.
std::vector<Player> showcaseEntrants(const std::array<std::optional<std::string>, 2>& named);

}  // namespace wc::app
