#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"

/// Magic as records, the command line and the trace write it.
namespace wc {

/// The squares that a card is about, in their order. For a verb that takes in the whole board,
/// those whose pieces it would touch now.
std::vector<Square> markedSquares(const Spell& spell, const Position& position);

/// "royal", "check", "misplaced", "no-move" or "decides".
const char* wordFor(Fizzle fizzle);

/// What the cards did after the last move: "cast ID", "fizzled ID WHY" or "foretold ID SQUARE...".
std::vector<std::string> cardEvents(const Position& position);

}  // namespace wc
