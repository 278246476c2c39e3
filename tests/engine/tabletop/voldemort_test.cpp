#include "staged.hpp"

namespace wc::year {
namespace {

class VoldemortReturns : public Staged {
protected:
    void begin(const std::vector<std::string>& files) {
        stage(Mode::Voldemort, files);
        for (const auto& horcrux : content.dark.horcruxes)
            table().objects[horcrux.object].square = horcrux.square;
    }
    void beginAfterReturn(const std::vector<std::string>& files) {
        begin(files);
        table().returnedIn = 1;
        table().round = 2;
        put(0, "pitch");
    }
    void addLucius(std::string_view where) {
        const int file = content.characterNamed("lucius");
        pawn(table().setup.players) = {file, 0, kDarkSide, true, square(where), kNone, 7};
    }
    /// Harry walks into Voldemort. Gives the side that won.
    int meeting(const std::vector<std::string>& tokens, bool horcruxes,
                std::vector<int> faces = {}) {
        beginAfterReturn({"voldemort", "harry"});
        if (!horcruxes) table().objects.assign(content.objects.size(), {});
        for (const std::string& token : tokens) hold(token == "wand" ? 0 : 1, {token});
        put(0, "start");
        put(1, "two_hands");
        faces.insert(faces.begin(), {1, 1});
        rollTurn(1, faces);
        if (!reaches("start")) return kNone;
        walk("start");
        return table().outcome->winners.at(0);
    }
};

TEST_F(VoldemortReturns, T9TheDefenceRoll) {
    beginAfterReturn({"voldemort", "harry", "hermione"});
    addLucius("banner");
    rollTurn(2, {3, 3});
    walk("banner");
    attack({2, 4, 5, 3});
    EXPECT_EQ(table().fight->dice.size(), 2);
    attack({2, 4});
    EXPECT_EQ(pawn(3).life, 4);
    EXPECT_EQ(pawn(2).life, file(2).life);
    EXPECT_EQ(std::pair(asked().ask, asked().pawn), std::pair(Ask::Fight, 3));

    pawn(2).life = pawn(3).life = 1;
    attack({6, 6, 1});
    attack({6, 3});
    EXPECT_EQ(pawn(3).life, 1) << "the defender's loss comes first";
    EXPECT_EQ(pawn(2).square, content.start);
    EXPECT_EQ(pawn(2).life, 1);
}

TEST_F(VoldemortReturns, EveryRowOfTheConfrontation) {
    EXPECT_EQ(meeting({"wand"}, false), kDarkSide);
    EXPECT_EQ(meeting({"stone"}, true), kHeroes);
    EXPECT_EQ(meeting({"stone", "wand"}, true), kDarkSide);
    EXPECT_EQ(meeting({"stone", "wand"}, false, {3, 3, 5, 4}), kHeroes);
    EXPECT_EQ(meeting({"stone", "wand"}, false, {2, 4}), kDarkSide);
    EXPECT_EQ(meeting({"stone", "wand"}, false, std::vector<int>(40, 2)), kHeroes);
    EXPECT_EQ(meeting({}, false), kNone);
}

TEST_F(VoldemortReturns, EachSideTakesOnlyItsOwnTokens) {
    begin({"pettigrew", "harry", "ron"});
    lay("bone", "two_hands");
    lay("fang", "two_hands");
    lay("stone", "two_hands");
    put(1, "two_hands");
    lay("nagini", "clock");
    rollTurn(0, {2});
    walk("banner");
    EXPECT_EQ(asked().options.size(), 2);
    pick({.act = Act::Object, .object = object("bone")});
    rollTurn(2, {1, 2});
    walk("clock");
    EXPECT_EQ(asked().options.size(), 2);
    pick({.act = Act::Object, .object = object("fang")});
    EXPECT_TRUE(offers({Act::Destroy}));
}

TEST_F(VoldemortReturns, AHeroStaysAtAHorcruxUntilItIsDestroyed) {
    begin({"pettigrew", "harry"});
    pawn(1).floo = 1;
    arrive(1, "owlery");
    EXPECT_TRUE(over()) << "unarmed";
    table().armed = true;
    arrive(1, "owlery");
    EXPECT_EQ(asked().options.size(), 2);
    dice({4, 4});
    pick({Act::Travel, square("cave")});
    EXPECT_EQ(pawn(1).square, square("cave"));
    turn(1);
    EXPECT_FALSE(offers({Act::Roll}));
    dice({5, 4});
    pick({Act::Destroy});
    EXPECT_TRUE(over());
    EXPECT_EQ(pawn(1).square, square("owlery"));
    EXPECT_EQ(horcruxesLeft(content, table()), 5);
}

TEST_F(VoldemortReturns, TheReturn) {
    begin({"pettigrew", "harry"});
    table().objects[object("diary")] = {};
    hold(0, {"cauldron", "bone", "hand", "blood"});
    put(0, "q10");
    put(1, "clock");
    rollTurn(0, {3});
    walk("pitch");
    pick({Act::Ritual});
    EXPECT_EQ(pawn(0).character, content.dark.lord);
    EXPECT_EQ(pawn(0).life, 6);
    EXPECT_EQ(asked().options.size(), 16);
    skip(Ask::DeathEaterTower);
    pick({Act::Square, square("h4")});
    EXPECT_EQ(asked().seat, 1);
    EXPECT_FALSE(offers({Act::Square, square("h4")}));
    pick({Act::Square, square("m4")});
    EXPECT_TRUE(over());

    table().round = 2;
    rollTurn(0, {1, 1});
    walk("t10");
    EXPECT_EQ(pawn(0).life, 6) << "he uses no square";
    for (int deathEater = 2; deathEater < 8; ++deathEater) {
        EXPECT_EQ(std::pair(asked().seat, asked().pawn), std::pair(0, deathEater));
        EXPECT_LE(table().roll, 6);
        referee->answer(0);
    }
}

TEST_F(VoldemortReturns, WhenTheRoundsRunOut) {
    begin({"pettigrew", "harry"});
    table().round = 60;
    referee->judgeDarkRound();
    EXPECT_EQ(table().outcome->winners, std::vector{kHeroes});

    beginAfterReturn({"voldemort", "harry"});
    table().round = 40;
    referee->judgeDarkRound();
    EXPECT_FALSE(table().outcome);
    table().round = 41;
    referee->judgeDarkRound();
    EXPECT_EQ(table().outcome->winners, std::vector{kDarkSide});
}

}  // namespace
}  // namespace wc::year
