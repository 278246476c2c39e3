#include "staged.hpp"

namespace wc::year {
namespace {

using Names = std::vector<std::string>;
using Type = Happening::Type;

class Fights : public Staged {
protected:
    const Fight& fight() { return *table().fight; }
    std::pair<int, int> lives() { return {pawn(0).life, fight().foeLife}; }

    void reachTheChamber() {
        assign(0, 6);
        hold(0, {"fang", "diary"});
        arrive(0, "chamber");
    }
    void faceTom() {
        reachTheChamber();
        pick({Act::Mission});
    }
    void faceSeamus() {
        putOnTop("Seamus Finnigan");
        arrive(0, "i4");
    }
    void meet(int other) {
        put(other, "banner");
        put(0, "start");
        rollTurn(0, {3, 3});
        walk("banner");
    }
};

TEST_F(Fights, T2AnUnderageScuffle) {
    stage(Mode::Underage, {"harry", "draco"});
    put(1, "h6");
    hold(1, {"sword"});
    give(0, {"Stupefy"});
    rollTurn(0, {4, 5, 4, 3, 1, 3, 5, 4});
    walk("h6");
    EXPECT_EQ(pawn(0).life, file(0).life - 1);
    EXPECT_EQ(pawn(1).life, file(1).life - 2);
    pick({Act::Object});
    EXPECT_TRUE(over());
    EXPECT_TRUE(table().holds(0, object("sword")));
    EXPECT_EQ(pawn(0).square, square("h6"));
    EXPECT_EQ(hand(0), Names{"Stupefy"}) << "the Potion square does nothing after a fight";
}

TEST_F(Fights, AScuffleStopsAtOneLifeAndGivesATruceOfTwoRounds) {
    stage(Mode::Underage, {"harry", "draco"});
    pawn(1).life = 1;
    put(1, "banner");
    rollTurn(0, {3, 3, 2, 2, 6, 1, 6, 1});
    walk("banner");
    EXPECT_EQ(pawn(1).life, 1);
    EXPECT_EQ(happened(Type::Hit), 2);
    for (const int round : {3, 4}) {
        table().round = round;
        put(1, "start");
        rollTurn(1, {1, 2});
        EXPECT_EQ(reaches("clock"), round == 3);
    }
}

TEST_F(Fights, T3BothFallAndThePlayerLoses) {
    stage(Mode::Underage, {"luna", "draco"});
    give(0, {"Pomfrey's Pick-me-Up", "Strengthening Solution", "Stupefy", "Duck First"});
    pawn(0).floo = 2;
    faceTom();
    EXPECT_EQ(lives(), std::pair(4, 9));
    attack({2, 2, 4, 6});
    EXPECT_EQ(lives(), std::pair(1, 8));
    pick(card("Pomfrey's Pick-me-Up"));
    EXPECT_EQ(lives(), std::pair(6, 8));
    attack({3, 5, 5, 6});
    EXPECT_EQ(lives(), std::pair(3, 5));
    pick(card("Strengthening Solution"));
    EXPECT_TRUE(over());
    EXPECT_EQ(points(0), 0);
    EXPECT_EQ(pawn(0).square, content.inn);
    EXPECT_EQ(pawn(0).life, 6);
    EXPECT_EQ(hand(0), Names{"Duck First"});
    EXPECT_EQ(pawn(0).floo, 2);
    EXPECT_EQ(table().objectsOf(0).size(), 2);
    EXPECT_EQ(table().sides[0].missionsHeld, 1);
}

TEST_F(Fights, T4TwoPotionsWinTheMission) {
    stage(Mode::Underage, {"luna", "draco"});
    pawn(0).life = 9;
    give(0, {"Strengthening Solution", "Aging Potion"});
    faceTom();
    EXPECT_EQ(lives(), std::pair(7, 9));
    pick(card("Strengthening Solution"));
    EXPECT_EQ(lives(), std::pair(4, 4));
    pick(card("Aging Potion"));
    EXPECT_EQ(pawn(0).life, 1);
    EXPECT_EQ(points(0), 200);
    EXPECT_EQ(happened(Type::Rolled), 1) << "only the move";
    EXPECT_EQ(asked().options.size(), 8);
    skip(Ask::Return);
    EXPECT_EQ(table().objectsOn(square("burrow")).size(), 2);
    EXPECT_EQ(table().sides[0].completed, std::vector{5});
}

TEST_F(Fights, T5WhatAMissionAsksInEachMode) {
    stage(Mode::Qualified, {"luna", "draco"});
    give(0, {"Polyjuice Potion", "Stupefy", "Protego"});
    reachTheChamber();
    EXPECT_FALSE(offers({Act::Mission}));
    give(0, {"Stupefy"});
    arrive(0, "chamber");
    EXPECT_TRUE(offers({Act::Mission}));

    stage(Mode::Team, {"luna", "draco", "ron", "cho"}, {.oneTeam = true});
    give(1, {"Polyjuice Potion", "Stupefy"});
    give(2, {"Stupefy"});
    put(1, "chamber");
    put(2, "chamber");
    reachTheChamber();
    EXPECT_FALSE(offers({Act::Mission}));
    put(3, "chamber");
    turn(2);
    EXPECT_TRUE(offers({Act::Wait}));
    pick({Act::Mission});
    EXPECT_EQ(fight().foeLife, 36);
    EXPECT_EQ(fight().cardLimit, 2);
    for (const int member : {2, 3, 0, 1}) {
        EXPECT_EQ(asked().seat, member);
        EXPECT_EQ(pawn(member).life, file(member).life - 2);
        pick({Act::Roll});
        EXPECT_EQ(pawn(member).life, file(member).life - 5);
    }
}

TEST_F(Fights, RequiredCardsAreSpentOnceWhetherPlayedOrNot) {
    stage(Mode::Qualified, {"luna", "draco"});
    pawn(0).life = 15;
    give(0, {"Polyjuice Potion", "Polyjuice Potion", "Stupefy", "Reducto", "Flipendo",
             "Strengthening Solution", "Aging Potion"});
    faceTom();
    pick(card("Polyjuice Potion"));
    EXPECT_FALSE(offers(card("Polyjuice Potion"))) << "one Defence card a step";
    pick(card("Stupefy"));
    EXPECT_EQ(lives(), std::pair(13, 9)) << "he is immune, and the shield takes his strike";
    pick(card("Strengthening Solution"));
    EXPECT_FALSE(offers(card("Aging Potion"))) << "three cards are the limit";
    attack({6, 6, 6, 6});
    ASSERT_EQ(asked().ask, Ask::GiveUp);
    pick(card("Flipendo"));
    EXPECT_EQ(hand(0), (Names{"Polyjuice Potion", "Reducto", "Aging Potion"}));
}

TEST_F(Fights, ATeamWinsIfAnyMemberIsLeft) {
    stage(Mode::Team, {"luna", "harry"});
    content.missions[0].foe = {"Fluffy", "", 2, 3, 0, 1};
    assign(0, 1);
    hold(1, {"flute", "key"});
    give(1, {"Protego"});
    put(0, "corridor");
    put(1, "corridor");
    pawn(0).life = 1;
    turn(0);
    pick({Act::Mission});
    attack({6, 6, 6, 6});
    EXPECT_EQ(pawn(0).square, content.inn);
    EXPECT_EQ(points(0), content.missions[0].points);
}

TEST_F(Fights, ATeamMemberMayWaitAtADistantPlace) {
    stage(Mode::Team, {"luna", "harry"});
    assign(0, 8);
    pawn(0).floo = 1;
    arrive(0, "clock");
    pick({Act::Travel, square("burrow")});
    pick({Act::Wait});
    lay("egg", "burrow");
    turn(0);
    pick({Act::Wait});
    EXPECT_TRUE(over());
    rollTurn(0, {1, 2});
    EXPECT_TRUE(reaches("start"));
}

TEST_F(Fights, AloneAKnockOutEndsTheGame) {
    stage(Mode::Solo, {"luna"});
    pawn(0).life = 2;
    faceTom();
    EXPECT_EQ(table().outcome->cause, Outcome::Cause::Defeat);
}

TEST_F(Fights, ADuelIsLostAtOneLifeButMayBeginThere) {
    stage(Mode::Underage, {"harry", "draco"});
    give(0, {"Stupefy", "Protego", "Duck First", "Accio", "Reducto"});
    pawn(0).life = 3;
    faceSeamus();
    EXPECT_FALSE(offers(card("Accio")));
    pick(card("Reducto"));
    skip(Ask::Discard);
    EXPECT_EQ(pawn(0).life, 1);
    EXPECT_EQ(hand(0), Names{"Accio"});
    EXPECT_EQ(pawn(0).square, square("i4"));

    give(0, {"Protego"});
    faceSeamus();
    pick(card("Protego"));
    attack({4, 4, 5, 6});
    EXPECT_EQ(pawn(0).cards, (std::array{2, 1, 1}));
}

TEST_F(Fights, NobodyDuelsThemselves) {
    stage(Mode::Underage, {"harry", "draco"});
    arrive(0, "i4");
    EXPECT_EQ(fight().foe.name, "Hermione Granger");
    EXPECT_EQ(deck(Deck::Duel).back(), content.cardNamed("Harry Potter"));
}

TEST_F(Fights, ObjectPowersAreNotCardPlays) {
    stage(Mode::Underage, {"luna", "draco"});
    hold(0, {"sword", "stone", "wand", "time_turner"});
    give(0, {"Stupefy"});
    faceTom();
    for (const char* id : {"sword", "stone", "wand"}) {
        pick(power(id));
        skip(Ask::Return);
    }
    pick(card("Stupefy"));
    EXPECT_EQ(lives(), std::pair(4 + 6 - 3, 7)) << "the Wand's 2 pass an immunity";
    attack({5, 5, 5, 5, 5});
    EXPECT_EQ(lives(), std::pair(4, 2));
    pick(power("time_turner"));
    skip(Ask::Return);
    EXPECT_EQ(asked().options.front().path.size(), 5);
    skip(Ask::Flee);
    EXPECT_TRUE(over());
    EXPECT_EQ(pawn(0).life, 4);
}

TEST_F(Fights, AnObjectThatTheMissionNeedsHasNoPower) {
    stage(Mode::Underage, {"luna", "draco"});
    content.missions[5].objects.push_back(object("sword"));
    hold(0, {"sword"});
    faceTom();
    EXPECT_FALSE(offers(power("sword")));
}

TEST_F(Fights, Abilities) {
    stage(Mode::Underage, {"luna", "draco"});
    content.missions[5].foe = {"Dummy", "", 30, 4, 2, 1};
    give(0, {"Stupefy", "Stupefy", "Aging Potion", "Episkey"});
    file(0).ability = Ability::Tough;
    faceTom();
    EXPECT_EQ(lives(), std::pair(5, 30));
    pick(card("Stupefy"));
    EXPECT_EQ(lives(), std::pair(4, 26));
    file(0).ability = Ability::Caster;
    pick(card("Stupefy"));
    EXPECT_EQ(lives(), std::pair(3, 21));
    file(0).ability = Ability::Healer;
    pick(card("Episkey"));
    file(0).ability = Ability::Brewer;
    pick(card("Aging Potion"));
    EXPECT_EQ(lives(), std::pair(5, 16));
    file(0).ability = Ability::Reroll;
    attack({4, 1, 2, 6});
    attack({5});
    EXPECT_EQ(lives(), std::pair(4, 13));
}

TEST_F(Fights, QualifiedRivalsPlayOneSpellAndOnePotionEach) {
    stage(Mode::Qualified, {"harry", "draco"});
    give(0, {"Flipendo", "Stupefy", "Aging Potion"});
    give(1, {"Protego", "Duck First"});
    hold(0, {"hat", "cup", "ring", "coin", "bone"});
    hold(1, {"flute", "key", "egg"});
    meet(1);
    pick(card("Flipendo"));
    pick(card("Protego"));
    attack({1, 1, 4});
    EXPECT_FALSE(offers(card("Stupefy")));
    attack({6, 6, 6, 6});
    EXPECT_EQ(pawn(1).life, 5);
    attack({1, 1, 1});
    pick(card("Aging Potion"));
    EXPECT_EQ(pawn(1).life, 1);
    pick({Act::Object});
    EXPECT_FALSE(offers({Act::Deck}));
    pick({Act::Object});
    pick({.act = Act::Object, .object = object("hat")});
    EXPECT_TRUE(over());
    EXPECT_EQ(table().objectsOn(square("banner")), std::vector{object("hat")});
}

TEST_F(Fights, TheDefenceRollBetweenPlayersIsAnOption) {
    stage(Mode::Qualified, {"harry", "draco"}, {.defenceRolls = true});
    meet(1);
    attack({6, 6, 1, 1});
    ASSERT_EQ(asked().ask, Ask::Defend);
    attack({6, 3});
    EXPECT_EQ(pawn(0).life, file(0).life - 1);
    EXPECT_EQ(pawn(1).life, file(1).life - 1);
}

TEST_F(Fights, AFightThatNobodyWinsEndsAfterThirtySteps) {
    stage(Mode::Qualified, {"harry", "draco"});
    meet(1);
    dice(std::vector<int>(30 * 7, 1));
    skip(Ask::Fight);
    EXPECT_TRUE(over());
    EXPECT_EQ(happened(Type::Hit), 60);
}

TEST_F(Fights, TheNextRivalPlaysTheDeathEater) {
    stage(Mode::Team, {"harry", "draco", "ron", "cho"});
    put(1, "banner");
    meet(4);
    EXPECT_EQ(asked().seat, 1);
    pick({.act = Act::Character, .value = content.characterNamed("lucius")});
    EXPECT_EQ(pawn(4).handSize(), 2);
    EXPECT_TRUE(viewOf(content, referee->state, 3).held.hands[4].empty());
    attack({6, 6, 6, 6});
    attack({1, 1, 1});
    attack({6, 6, 6, 1});
    EXPECT_TRUE(over());
    EXPECT_EQ(points(0), 20);
    EXPECT_EQ(pawn(4).square, kNone);
    EXPECT_EQ(pawn(4).handSize(), 0);

    pawn(0).life = 2;
    meet(5);
    EXPECT_FALSE(offers({.act = Act::Character, .value = content.characterNamed("lucius")}));
    pick({.act = Act::Character, .value = content.characterNamed("dolohov")});
    attack({1, 1, 1, 6});
    attack({6, 6, 1});
    EXPECT_EQ(pawn(0).square, content.inn);
    EXPECT_EQ(pawn(5).square, square("banner"));
    EXPECT_EQ(pawn(5).character, kNone);
}

}  // namespace
}  // namespace wc::year
