#pragma once

// What the readers of the content's scripts share.

#include <initializer_list>

#include "script/node.hpp"
#include "tabletop/content.hpp"

namespace wc::year {

/// Which of `words` the string is.
int readWord(const script::Node& node, const std::vector<std::string_view>& words);
int readNumber(const script::Node& node, int least, int most);
int readSquare(const script::Node& node, const Content& content);
Deck readHandDeck(const script::Node& node);
/// From the keys of a foe in `node`, which may have others.
Foe readFoe(const script::Node& node);

/// The keys under which a script lists cards, in the order of Deck.
constexpr std::array<std::string_view, kDecks> kDeckKeys{"spells", "potions", "books",    "actions",
                                                         "events", "duels",   "quidditch"};
void readCard(const script::Node& node, Deck deck, Content& content);

}  // namespace wc::year
