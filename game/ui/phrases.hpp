#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "match/clock.hpp"
#include "match/player.hpp"
#include "rules/outcome.hpp"
#include "rules/variant.hpp"

/// The engine's facts, in a player's words.
namespace wc::ui {

std::string sideName(const Variant& variant, Side side);
std::string levelName(int level);
/// The player's own name, or else the computer's level, or else the side.
std::string playerName(const Variant& variant, const Player& player, Side side);
/// For a name plate: a computer's level. Empty for a person.
std::string aboutPlayer(const Player& player);
/// From the slowest.
std::vector<std::string> paceNames();
std::string outcomeHeadline(const Variant& variant, const Outcome& outcome);
std::string outcomeReason(const Variant& variant, const Outcome& outcome);
/// A whole one, of UTF-8.
void eraseLastCharacter(std::string& text);
std::string clockText(Millis left);
/// The event, date, result and so on, of a GameEntry or a Record.
std::string occasion(const std::function<std::string_view(std::string_view)>& tag);

}  // namespace wc::ui
