#pragma once

#include <map>
#include <string>

#include "notation/game_text.hpp"

/// A record of a game with magic names its cards and its seed, from which the events follow.
namespace wc {

/// They name what the cards did after the last move.
std::vector<std::string> cardComments(const Position& position);
/// A Record does without those, since they are written anew.
void dropCardComments(Line& line);

/// Sets the two tags, or removes them if the game has no magic.
void setMagicTags(const Variant& variant, std::map<std::string, std::string>& tags);

/// `variant` with the deck that the tags name, dealt. Throws an InputError.
VariantPtr withTaggedMagic(const VariantPtr& variant, const GameText& game,
                           const std::function<VariantPtr()>& installedDeck);

}  // namespace wc
