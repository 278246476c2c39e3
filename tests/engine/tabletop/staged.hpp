#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "script/folders.hpp"
#include "tabletop/referee.hpp"

namespace wc::year {

Folders shippedOnly();
const ContentPtr& box();

/// A game laid out by hand, with loaded dice and no abilities, to try one rule. The decks are in
/// the order of their scripts, and no object is on the board.
class Staged : public ::testing::Test {
protected:
    void stage(Mode mode, const std::vector<std::string>& files, year::Setup setup = {});
    int square(std::string_view id) const;
    int object(std::string_view id) const;
    Pawn& pawn(int number) { return table().pawns[number]; }
    Table& table() { return referee->table; }
    Character& file(int number) { return content.characters[pawn(number).character]; }
    int points(int side) { return table().sides[side].points; }
    std::vector<int>& deck(Deck which) { return referee->state.decks[index(which)]; }

    void put(int number, std::string_view id) { pawn(number).square = square(id); }
    void lay(std::string_view id, std::string_view where);
    void hold(int number, const std::vector<std::string>& objects);
    void give(int number, const std::vector<std::string>& cards);
    void putOnTop(std::string_view card);
    /// By its printed number.
    void assign(int side, int mission);
    void dice(const std::vector<int>& faces);

    void turn(int seat) { referee->start(referee->playTurn(seat)); }
    /// Starts a turn, and rolls these dice.
    void rollTurn(int seat, const std::vector<int>& faces);
    /// Starts a turn next to a tower or site, and walks on to it.
    void arrive(int seat, std::string_view id);
    const Decision& asked() const;
    bool over() const { return referee->pending() == nullptr; }
    /// The fields of `like` that are set must match.
    bool offers(const Option& like) const;
    void pick(const Option& like);
    bool reaches(std::string_view id) const { return offers({Act::Walk, square(id)}); }
    void walk(std::string_view id) { pick({Act::Walk, square(id)}); }
    Option card(std::string_view name) const;
    Option power(std::string_view id) const { return {.act = Act::Power, .object = object(id)}; }
    /// Attacks with these dice, and loads those that follow.
    void attack(const std::vector<int>& faces);
    /// Takes the first option for as long as this is asked.
    void skip(Ask ask);
    std::vector<std::string> hand(int number) const;
    int happened(Happening::Type type) const;

    Content content = *box();
    std::optional<Referee> referee;
};

}  // namespace wc::year
