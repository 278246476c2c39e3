#include <set>

#include "ai/character.hpp"
#include "playing.hpp"

namespace wc::ai {
namespace {

TEST(Levels, AHigherOneBeatsTheFirst) {
    for (const char* id : {"chess", "xiangqi"}) {
        for (const Side strong : {Side::White, Side::Black}) {
            BySide<Level> levels{level(1), level(1)};
            levels[index(strong)] = level(6);
            Position position = at("", id);
            EXPECT_EQ(playOut(position, levels, 3, 300).value_or(Outcome{}).winner, strong) << id;
        }
    }
}

TEST(Levels, TheFirstTakesABaitThatTheEighthSeesThrough) {
    const Position baited = at("3r2k1/5ppp/8/8/8/n7/5PPP/R5K1 w - - 0 30");
    const auto timesMated = [&](int number) {
        int times = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Position position = baited;
            position.make(search(position, level(number), seed).move);
            if (search(position, level(1), 0).score == winIn(1)) ++times;
        }
        return times;
    };
    EXPECT_GE(timesMated(1), 20);
    EXPECT_LE(timesMated(8), 2);
}

TEST(Levels, OnlyBeginnersPutAQueenWhereAPawnTakesIt) {
    const Position baited = at("6k1/pp3ppp/4p3/3n4/8/8/PP3PPP/3Q2K1 w - - 0 30");
    const auto timesLost = [&](int number) {
        int times = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            if (choose(baited, number, seed) == "d1d5") ++times;
        }
        return times;
    };
    EXPECT_GE(timesLost(1), 10);
    EXPECT_EQ(timesLost(8), 0);
}

TEST(Levels, OpeningsVaryByTheSeedAndStaySound) {
    const std::set<std::string> sound{"e2e4", "d2d4", "c2c4", "g1f3",
                                      "b1c3", "e2e3", "d2d3", "g2g3"};
    std::set<std::string> played;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const std::string move = choose(at(""), 11, seed);
        EXPECT_TRUE(sound.contains(move)) << move;
        played.insert(move);
    }
    EXPECT_GE(played.size(), 3U);
}

TEST(Levels, ASearchRepeatsToTheNode) {
    const Position position = at("", "chess", "e2e4 c7c5");
    const Choice first = search(position, level(9), 5);
    const Choice second = search(position, level(9), 5);
    EXPECT_EQ(first.move, second.move);
    EXPECT_EQ(first.score, second.score);
    EXPECT_EQ(first.nodes, second.nodes);
    EXPECT_LE(first.nodes, level(9).nodes + kMaxPly);
}

TEST(Levels, ASearcherThatHasPlayedBeforeChoosesAsANewOneDoes) {
    Searcher used;
    used.search(at("", "xiangqi"), byNodes(5000));
    used.search(at(""), byNodes(5000));
    const Position position = at("", "chess", "d2d4");
    const Choice again = used.search(position, {.level = level(10), .seed = 4});
    const Choice fresh = search(position, level(10), 4);
    EXPECT_EQ(again.lines.front().moves, fresh.lines.front().moves);
    EXPECT_EQ(again.score, fresh.score);
}

struct Habits {
    int captures = 0;
    int checks = 0;
};

/// Over the positions of the same few games, so that only the choice differs.
Habits habitsOf(const Style& style) {
    Level styled = level(6);
    styled.style = style;
    Habits habits;
    Searcher searcher;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        for (Position position = at(""); position.plies() < 80 && !position.outcome();) {
            const Move move = searcher.search(position, {.level = styled, .seed = seed}).move;
            if (position.effectOf(move).victim) ++habits.captures;
            position.make(move);
            if (position.inCheck()) ++habits.checks;
            position.unmake();
            position.make(searcher.search(position, {.level = level(6), .seed = seed}).move);
        }
    }
    return habits;
}

TEST(Characters, PlayAsTheyAreDescribed) {
    const Habits plain = habitsOf({});
    EXPECT_GT(habitsOf(findCharacter("troll")->style).captures, plain.captures);
    EXPECT_LT(habitsOf(findCharacter("gargoyle")->style).captures, plain.captures);
    EXPECT_GT(habitsOf(findCharacter("dragon")->style).checks, plain.checks);
    EXPECT_EQ(findCharacter("nobody"), nullptr);
}

}  // namespace
}  // namespace wc::ai
