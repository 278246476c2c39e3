#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/happening.hpp"
#include "rules/position.hpp"

/// Magic, in a player's words.
namespace wc::ui {

struct MagicView {
    std::string title;  ///< The foretold card's name; empty if there is none.
    std::string text;
    std::string squares;
    int movesLeft = 0;  ///< Until it is cast, or until the next is turned.
    std::string countdown;
    std::vector<std::string> effects;
};

/// None in a game without magic.
std::optional<MagicView> magicView(const Position& position);
/// What to tell as a happening is shown; empty if nothing.
std::string heraldOf(const Happening& happening, const Variant& variant);
/// For the rules page.
std::vector<std::string> magicRules();

}  // namespace wc::ui
