#include "staged.hpp"

namespace wc::year {
namespace {

class Quidditch : public Staged {
protected:
    Match& match() { return *table().match; }
    int at(int x, int y) { return match().flierAt(cellAt(x, y)); }

    /// Home goes first, with these dice.
    void kickOff(const std::vector<int>& actions) {
        stage(Mode::Underage, {"harry", "draco"});
        arrive(0, "pitch");
        pick({Act::Pawn});
        pick({.act = Act::House, .value = static_cast<int>(House::Gryffindor)});
        pick({.act = Act::House, .value = static_cast<int>(House::Slytherin)});
        pick({Act::Square, cellAt(0, 2)});
        dice({3, 3, 2, 4, 6, 6, 1, 1});
        dice(actions);
        pick({Act::Square, cellAt(10, 2)});
    }

    void fly(int flier, const std::vector<std::pair<int, int>>& steps) {
        for (const auto& [x, y] : steps)
            pick({.act = Act::Fly, .value = flier, .path = {cellAt(x, y)}});
    }
    void play(const Option& option, const std::vector<int>& faces) {
        dice(faces);
        pick(option);
    }
    void holdRaceCard(int team, std::string_view name) {
        putOnTop(name);
        referee->state.held.raceCards[team].push_back(deck(Deck::Quidditch).front());
        deck(Deck::Quidditch).erase(deck(Deck::Quidditch).begin());
    }
};

TEST_F(Quidditch, T7BothPrintedTurns) {
    kickOff({4, 6});
    fly(at(4, 2), {{5, 2}, {6, 1}, {7, 1}, {8, 1}, {9, 1}});
    play({Act::Shoot}, {4, 5});
    EXPECT_EQ(match().quaffle.holder, keeperOf(1));
    fly(at(2, 0), {{3, 0}});
    play({Act::Throw, cellAt(4, 0)}, {3, 2});
    EXPECT_EQ(at(6, 0), kNone);
    EXPECT_EQ(match().bludgers[0].cell, cellAt(6, 0));
    fly(at(4, 4), {{5, 3}, {6, 3}});
    EXPECT_EQ(match().actions, 1);
    dice({5, 6});
    fly(at(6, 3), {{7, 3}});
    EXPECT_EQ(match().teams[0].goals, 0);

    ASSERT_EQ(asked().seat, 1);
    const int chaser = at(8, 2);
    fly(chaser, {{9, 2}});
    pick({Act::Pass, cellAt(9, 2)});
    fly(chaser, {{8, 2}, {7, 2}, {6, 1}, {5, 1}, {4, 1}, {3, 1}, {2, 1}, {1, 1}});
    EXPECT_EQ(match().actions, 1);
    play({Act::Shoot}, {5, 3});
    EXPECT_EQ(match().teams[1].goals, 1);
    EXPECT_EQ(referee->state.held.raceCards[1].size(), 1);
    EXPECT_EQ(match().quaffle.holder, keeperOf(0));
}

TEST_F(Quidditch, T8TheRace) {
    kickOff({1, 1});
    match().teams[0].goals = 2;
    match().teams[1].goals = 1;
    holdRaceCard(0, "Firebolt Acceleration");
    holdRaceCard(0, "Confundus Charm");
    holdRaceCard(1, "Wronski Feint");
    play({Act::Done}, {4, 4});
    play(card("Firebolt Acceleration"), {6, 6});
    EXPECT_EQ(match().teams[0].seeker, 12);
    play(card("Wronski Feint"), {5, 2, 4});
    EXPECT_EQ(match().teams[0].seeker, 18);
    EXPECT_EQ(match().teams[1].seeker, 17);
    play(card("Confundus Charm"), {5, 5});
    EXPECT_TRUE(over());
    EXPECT_EQ(std::pair(points(0), points(1)), std::pair(0, 40));
    EXPECT_TRUE(table().sides[0].playedQuidditch && table().sides[1].playedQuidditch);
    EXPECT_EQ(deck(Deck::Quidditch).size(), 10);
    for (const int round : {4, 5}) {
        table().round = round;
        arrive(0, "pitch");
        EXPECT_EQ(offers({Act::Pawn}), round == 5);
    }
}

TEST_F(Quidditch, AStealCostsTwoAndKeepersCannotBeRobbed) {
    kickOff({3, 3});
    const int thief = at(4, 2);
    match().quaffle = {.holder = at(6, 2)};
    fly(thief, {{5, 2}});
    EXPECT_TRUE(offers({Act::Steal, cellAt(5, 2)}));
    pick({Act::Steal, cellAt(7, 1)});
    EXPECT_EQ(match().actions, 3);
    EXPECT_EQ(match().quaffle.holder, thief);
    match().quaffle = {.holder = keeperOf(1)};
    match().actions = 6;
    fly(thief, {{8, 1}, {9, 1}});
    EXPECT_FALSE(offers({Act::Steal}));
    EXPECT_FALSE(offers({Act::Fly, cellAt(10, 1)}));
    EXPECT_FALSE(offers({.act = Act::Fly, .square = cellAt(1, 2), .value = keeperOf(0)}));
}

TEST_F(Quidditch, WithoutAKeeperAShotScoresAndTheQuaffleIsPlaced) {
    kickOff({6, 6});
    match().fliers[keeperOf(1)] = kNone;
    const int chaser = at(4, 2);
    fly(chaser, {{5, 2}, {6, 1}, {7, 1}, {8, 1}, {9, 1}});
    pick({Act::Shoot});
    EXPECT_EQ(match().teams[0].goals, 1);
    EXPECT_EQ(asked().seat, 1);
    EXPECT_EQ(asked().options.size(), 2);
    pick({Act::Square, cellAt(9, 2)});
    fly(chaser, {{9, 2}});
    EXPECT_EQ(match().quaffle.holder, chaser);
    EXPECT_FALSE(offers({Act::Shoot})) << "one shot a turn";
}

TEST_F(Quidditch, AKeeperMayNotKeepTheQuaffle) {
    kickOff({1, 1});
    match().quaffle = {.holder = keeperOf(0)};
    pick({Act::Done});
    EXPECT_EQ(asked().ask, Ask::Restart);
    EXPECT_EQ(asked().seat, 0);
}

TEST_F(Quidditch, ABludgerStopsAtAFriendAndMayBeDodged) {
    kickOff({6, 6});
    const int beater = at(2, 0);
    match().bludgers[0] = {.holder = beater};
    fly(beater, {{2, 1}});
    play({Act::Throw, cellAt(2, 2)}, {6});
    EXPECT_EQ(match().bludgers[0].cell, cellAt(2, 2));
    EXPECT_EQ(match().chasers(0), 3);
    fly(beater, {{3, 0}});
    match().bludgers[1] = {.holder = beater};
    fly(beater, {{4, 0}});
    play({Act::Throw, cellAt(5, 0)}, {2, 4});
    EXPECT_EQ(match().chasers(1), 3);
    EXPECT_EQ(match().actions, 9);
}

TEST_F(Quidditch, AfterTwelveDrawnTurnsTheSecondTeamLeads) {
    kickOff({1, 1});
    holdRaceCard(1, "Confundus Charm");
    int turns = 0;
    for (; !match().racing; ++turns) pick({Act::Done});
    EXPECT_EQ(turns, 24);
    EXPECT_EQ(match().teams[0].seeker, 0);
    EXPECT_GT(match().teams[1].seeker, 0);
}

TEST_F(Quidditch, WithNoRivalTheComputerFlies) {
    stage(Mode::Solo, {"harry"});
    file(0).ability = Ability::Flyer;
    arrive(0, "pitch");
    pick({Act::Pawn});
    pick({Act::House});
    EXPECT_EQ(asked().seat, table().setup.computerSeat());
    pick({Act::House});
    dice({6, 6, 1, 1, 2, 2});
    skip(Ask::Keeper);
    EXPECT_EQ(match().actions, 5);
}

}  // namespace
}  // namespace wc::year
