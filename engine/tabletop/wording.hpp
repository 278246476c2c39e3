#pragma once

// The game in words, translated: what things are called, what is asked, and what happened.

#include "tabletop/decision.hpp"
#include "tabletop/happening.hpp"

namespace wc::year {

// wording.cpp
std::string translated(const std::string& text);
std::string nameOfPawn(const Content& content, const Table& table, int pawn);
std::string nameOfSide(const Content& content, const Table& table, int side);
std::string nameOfTeam(const Content& content, const Table& table, int team);
/// A square that has no name of its own is called after the nearest that has.
std::string nameOfSquare(const Content& content, int square);
/// Within a sentence: "the Golden Egg", but "Hufflepuff's Cup".
std::string mentionObject(const Content& content, int object);
std::string nameOf(Deck deck);
std::string nameOf(House house);
std::string nameOf(Position position);
std::string nameOf(const Content& content, const Need& need);
std::string listOf(const std::vector<std::string>& words);

std::string explain(const Content& content, const Card& card);
std::string explain(const Square& square, Mode mode);
std::string explain(const Character& file);
std::string explain(const Foe& foe);
std::string explain(Power power);

// prompts.cpp
/// What the decision is about, for the one who decides.
std::string question(const Content& content, const Table& table, const Decision& decision);
std::string label(const Content& content, const Table& table, const Decision& decision,
                  const Option& option);
/// The names of the objects that a walk could pick up.
std::vector<std::string> objectsPassed(const Content& content, const Table& table, int pawn,
                                       const Option& walk);
/// More about an option; often empty.
std::string detail(const Content& content, const Table& table, const Decision& decision,
                   const Option& option);

// chronicle.cpp
/// A line for the log. Empty for a happening that needs none.
std::string tell(const Content& content, const Happening& happening);
std::string tellOutcome(const Content& content, const Table& table);

}  // namespace wc::year
