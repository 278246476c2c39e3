// Moving, squares, objects, travel and the cards that are played outside fights.

#include "staged.hpp"

namespace wc::year {
namespace {

using Names = std::vector<std::string>;
using Type = Happening::Type;
using OnTheBoard = Staged;

TEST_F(OnTheBoard, T1TheOpeningPathGivesTwoObjectsAndOneEvent) {
    stage(Mode::Underage, {"harry", "draco"});
    put(1, "e5");  // On the other way there, which is as good.
    lay("flute", "h4");
    lay("key", "m4");
    rollTurn(0, {6, 6});
    std::vector<int> path;
    for (const char* id : {"two_hands", "banner", "clock", "h6", "gryffindor", "h4", "i4", "j4",
                           "hufflepuff", "l4", "m4", "n4"}) {
        path.push_back(square(id));
    }
    pick({.act = Act::Walk, .path = path});
    pick({.act = Act::Object, .object = object("flute")});
    pick({.act = Act::Object, .object = object("key")});
    EXPECT_TRUE(over());
    EXPECT_EQ(table().objectsOf(0), (std::vector{object("flute"), object("key")}));
    EXPECT_EQ(happened(Type::Played), 1);
    EXPECT_EQ(deck(Deck::Event).back(), content.cardNamed("The chimneys are swept"));
    EXPECT_EQ(pawn(0).handSize() + happened(Type::FightBegan), 0);
    EXPECT_EQ(pawn(1).floo, 1);
}

TEST_F(OnTheBoard, T6AnExamSpendsEveryBookOfTheSubject) {
    stage(Mode::Underage, {"harry", "draco"});
    give(0, {"Magical Drafts and Potions", "Duck First"});
    arrive(0, "potions");
    EXPECT_EQ(points(0), 10);
    EXPECT_EQ(deck(Deck::Book).back(), content.cardNamed("Magical Drafts and Potions"));
    EXPECT_EQ(pawn(0).cards, (std::array{0, 1, 1}));

    file(0).ability = Ability::Scholar;
    give(0, {"Stirring for Beginners", "When Cauldrons Melt"});
    arrive(0, "potions");
    EXPECT_EQ(points(0), 10 + 10 + 20);
}

TEST_F(OnTheBoard, AMoveIsExactUnlessItEndsOnATower) {
    stage(Mode::Underage, {"harry", "draco"});
    rollTurn(0, {2, 2});
    EXPECT_TRUE(reaches("h6"));
    EXPECT_TRUE(reaches("clock"));
    EXPECT_FALSE(reaches("banner"));
    EXPECT_FALSE(reaches("gryffindor"));
    rollTurn(0, {6, 6});
    EXPECT_FALSE(reaches("start"));
    for (Option option : asked().options) {
        std::ranges::sort(option.path);
        EXPECT_EQ(std::ranges::adjacent_find(option.path), option.path.end());
    }
}

TEST_F(OnTheBoard, WithNoLegalPathTheLongestWillDo) {
    content.squares.resize(4);
    for (int each = 0; each < 4; ++each)
        content.squares[each].neighbours = {(each + 1) % 4, (each + 3) % 4};
    const std::vector<Route> routes = findRoutes(content, {0, 5, 5});
    ASSERT_EQ(routes.size(), 2);
    EXPECT_EQ(routes[0].path, (std::vector{3, 2, 1}));
}

TEST_F(OnTheBoard, StrideAlohomoraAndTheMapWidenAMove) {
    stage(Mode::Underage, {"luna", "draco"});
    file(0).ability = Ability::Stride;
    rollTurn(0, {1, 2});
    EXPECT_TRUE(reaches("h6"));
    EXPECT_FALSE(reaches("two_hands"));

    give(0, {"Alohomora", "Alohomora"});
    turn(0);
    pick(card("Alohomora"));
    EXPECT_FALSE(offers(card("Alohomora")));
    attack({3, 3});
    EXPECT_TRUE(reaches("two_hands"));

    file(0).ability = Ability::None;
    hold(0, {"map"});
    rollTurn(0, {1, 2});
    pick(power("map"));
    EXPECT_EQ(asked().options.size(), 3);
    pick({Act::Square, square("a5")});
    EXPECT_TRUE(reaches("two_hands") && reaches("h4"));
    EXPECT_FALSE(reaches("i4"));
    EXPECT_EQ(table().objects[object("map")].square, square("a5"));
}

TEST_F(OnTheBoard, ARivalEndsAMoveUnlessSafeOrPassedUnderTheCloak) {
    stage(Mode::Underage, {"harry", "draco"});
    put(1, "banner");
    hold(0, {"cloak"});
    rollTurn(0, {2, 2});
    EXPECT_TRUE(reaches("banner"));
    EXPECT_FALSE(reaches("clock"));
    pick(power("cloak"));
    skip(Ask::Return);
    EXPECT_TRUE(reaches("clock"));
    EXPECT_FALSE(reaches("banner"));

    put(0, "two_hands");
    put(1, "start");
    rollTurn(0, {1, 1});
    EXPECT_TRUE(reaches("leaky_cauldron"));
}

TEST_F(OnTheBoard, TwoPickUpsATurnAndSixHeld) {
    stage(Mode::Underage, {"harry", "draco"});
    for (const char* id : {"flute", "key", "egg"}) lay(id, "two_hands");
    hold(0, {"hat", "cup", "ring", "coin", "bone"});
    rollTurn(0, {1, 1});
    walk("banner");
    pick({.act = Act::Object, .object = object("flute")});
    EXPECT_EQ(asked().options.size(), 2 * 6 + 1);
    pick({.act = Act::Object, .object = object("key"), .value = object("hat")});
    EXPECT_TRUE(over());
    EXPECT_EQ(table().objectsOf(0).size(), 6);
    EXPECT_EQ(table().objectsOn(square("two_hands")), (std::vector{object("hat"), object("egg")}));
}

TEST_F(OnTheBoard, ASiteStopsOnlyThoseWhoCanAttemptItsMission) {
    stage(Mode::Underage, {"harry", "draco"});
    assign(0, 1);
    hold(0, {"key"});
    put(0, "gryffindor");
    rollTurn(0, {2, 1});
    EXPECT_FALSE(reaches("corridor"));
    lay("flute", "h4");
    rollTurn(0, {2, 1});
    walk("corridor");
    EXPECT_TRUE(table().holds(0, object("flute"))) << "the stop was earned by picking it up";
    EXPECT_TRUE(offers({.act = Act::Mission, .value = 0}));
}

TEST_F(OnTheBoard, RoomsGiveTheirCardsAndLifeStopsAtFifteen) {
    stage(Mode::Underage, {"harry", "draco"});
    arrive(0, "office");
    EXPECT_EQ(pawn(0).cards, (std::array{2, 0, 0}));
    arrive(0, "hut");
    arrive(0, "snape");
    arrive(0, "library");
    arrive(0, "clock");
    EXPECT_EQ(pawn(0).cards, (std::array{3, 3, 1}));
    deck(Deck::Book).clear();
    arrive(0, "library");
    EXPECT_EQ(pawn(0).handSize(), 7);
    pawn(0).life = 14;
    arrive(0, "l7");
    EXPECT_EQ(pawn(0).life, 15);
    arrive(0, "office");
    arrive(0, "office");
    ASSERT_EQ(asked().ask, Ask::Discard);
    skip(Ask::Discard);
    EXPECT_EQ(pawn(0).handSize(), 10);
}

TEST_F(OnTheBoard, ASwapMayBeRefusedAndUsesTheVisit) {
    stage(Mode::Underage, {"harry", "draco"});
    hold(0, {"flute"});
    hold(1, {"key"});
    for (const Act reply : {Act::Done, Act::Accept}) {
        arrive(0, "ravenclaw");
        pick({.act = Act::Object, .object = object("key")});
        EXPECT_EQ(asked().seat, 1);
        pick({reply});
        EXPECT_TRUE(over());
        EXPECT_EQ(table().holds(0, object("key")), reply == Act::Accept);
        EXPECT_EQ(table().holds(1, object("flute")), reply == Act::Accept);
    }
    EXPECT_EQ(pawn(0).handSize(), 0);
}

TEST_F(OnTheBoard, FlooGoesFromAnyTowerAndAPortkeyOnlyFromThePitch) {
    stage(Mode::Underage, {"harry", "draco"});
    pawn(0).floo = pawn(0).portkeys = 1;
    lay("egg", "azkaban");
    arrive(0, "clock");
    EXPECT_FALSE(offers({Act::Travel, content.cemetery}));
    pick({Act::Travel, square("azkaban")});
    pick({Act::Object});
    EXPECT_TRUE(over());
    EXPECT_EQ(pawn(0).square, square("clock"));
    EXPECT_EQ(pawn(0).floo, 0);
    arrive(0, "pitch");
    EXPECT_FALSE(offers({Act::Travel, square("azkaban")}));
    pick({Act::Travel, content.cemetery});
    EXPECT_TRUE(over());
    EXPECT_EQ(pawn(0).portkeys, 0);
}

TEST_F(OnTheBoard, FortunesNeverTakePointsBelowZeroOrLifeBelowOne) {
    stage(Mode::Underage, {"harry", "draco"});
    table().sides[0].points = 10;
    putOnTop("Out of bed at midnight");
    arrive(0, "j4");
    EXPECT_EQ(points(0), 0);
    pawn(1).life = 2;
    putOnTop("A cold goes round the school");
    arrive(0, "n4");
    EXPECT_EQ(pawn(0).life, 5);
    EXPECT_EQ(pawn(1).life, 1);
    putOnTop("The feast is served");
    lay("egg", "great_hall");
    arrive(0, "n4");
    EXPECT_TRUE(over()) << "being moved starts no fight, and picks nothing up";
    EXPECT_EQ(pawn(1).square, square("great_hall"));
}

TEST_F(OnTheBoard, AccioReachesRivalsOnlyWhenQualifiedAndNeverTheFarBoard) {
    for (const Mode mode : {Mode::Underage, Mode::Qualified}) {
        stage(mode, {"harry", "draco"});
        give(0, {"Accio"});
        lay("egg", "azkaban");
        lay("flute", "h4");
        lay("hat", "m4");
        hold(1, {"key"});
        turn(0);
        pick(card("Accio"));
        EXPECT_FALSE(offers({.act = Act::Object, .object = object("egg")}));
        EXPECT_EQ(offers({.act = Act::Object, .object = object("key")}), mode == Mode::Qualified);
        // Nor any of those that are out of the game.
        EXPECT_EQ(asked().options.size(), mode == Mode::Qualified ? 3 : 2);
        pick({.act = Act::Object, .object = object("flute")});
        EXPECT_EQ(table().pickUpsLeft, 1);
    }
}

TEST_F(OnTheBoard, ObliviateChangesAMissionOrCostsARivalACard) {
    stage(Mode::Qualified, {"harry", "draco"});
    give(0, {"Obliviate", "Obliviate"});
    give(1, {"Protego"});
    assign(0, 9);
    turn(0);
    pick(card("Obliviate"));
    pick({Act::Mission});
    EXPECT_EQ(referee->state.held.missions[0], std::vector{0});
    EXPECT_EQ(referee->state.missionDeck.back(), 8);
    turn(0);
    pick(card("Obliviate"));
    pick({Act::Pawn});
    EXPECT_EQ(pawn(1).handSize(), 0);
}

TEST_F(OnTheBoard, ASearchChoosesWhenQualifiedAndDrawsWhenUnderage) {
    stage(Mode::Qualified, {"harry", "draco"});
    give(0, {"Felix Felicis"});
    turn(0);
    pick(card("Felix Felicis"));
    pick(card("Polyjuice Potion"));
    EXPECT_EQ(hand(0), Names{"Polyjuice Potion"});
    EXPECT_FALSE(std::ranges::is_sorted(deck(Deck::Potion)));

    stage(Mode::Underage, {"harry", "draco"});
    give(0, {"Felix Felicis"});
    turn(0);
    pick(card("Felix Felicis"));
    EXPECT_EQ(hand(0), Names{"Swelling Solution"});
}

TEST_F(OnTheBoard, TheCupEndsOnBothTargetsAndGoesToTheMostPoints) {
    stage(Mode::Qualified, {"harry", "draco", "luna"});
    table().sides[0] = {.points = 260, .completed = {0, 1}, .playedQuidditch = true};
    table().sides[1] = {.points = 300, .completed = {2}, .playedQuidditch = true};
    table().sides[2] = {.points = 270, .completed = {3, 4}};
    referee->judgeCup(true);
    ASSERT_FALSE(table().outcome);
    table().sides[0].points = 265;
    referee->judgeCup(false);
    EXPECT_EQ(table().outcome->winners, std::vector{1});
    table().sides[0].points = 300;
    referee->judgeCup(false);
    EXPECT_EQ(table().outcome->winners, std::vector{0});
    table().sides[2].points = 300;
    referee->judgeCup(false);
    EXPECT_EQ(table().outcome->winners, (std::vector{0, 2}));
}

TEST_F(OnTheBoard, AtTheRoundCapALoneSideLoses) {
    stage(Mode::Solo, {"harry"});
    table().round = 90;
    referee->judgeCup(false);
    ASSERT_FALSE(table().outcome);
    referee->judgeCup(true);
    EXPECT_EQ(table().outcome->cause, Outcome::Cause::RoundCap);
    EXPECT_TRUE(table().outcome->winners.empty());
}

}  // namespace
}  // namespace wc::year
