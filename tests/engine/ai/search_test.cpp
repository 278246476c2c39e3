#include <set>

#include "ai/thinker.hpp"
#include "playing.hpp"

namespace wc::ai {
namespace {

TEST(Search, FindsMatesInOneToThree) {
    struct Mate {
        const char* fen;
        const char* move;
        int moves;
    };
    for (const Mate& mate : {
             Mate{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", 1},
             Mate{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", 1},
             Mate{"6nb/5Ppk/6pp/8/8/8/8/4K3 w - - 0 1", "f7f8n", 1},
             Mate{"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", 2},
             Mate{"5r1k/1pN1R1pp/1Pb5/n3P1n1/7N/b1Q5/7P/1R4K1 b - - 0 2", "a3c5", 2},
             Mate{"r6k/6pp/7N/8/8/1Q6/8/7K w - - 0 1", "b3g8", 2},
             Mate{"r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1", "f6a6", 3},
         }) {
        const Position position = at(mate.fen);
        const Choice choice = search(position, level(12), 0);
        EXPECT_EQ(toUci(position, choice.move), mate.move) << mate.fen;
        EXPECT_EQ(choice.score, winIn(2 * mate.moves - 1)) << mate.fen;
    }
}

TEST(Search, FollowsForcingChecksThroughASacrificeWithoutLosingDepth) {
    // The smothered mate is seven plies long, and gives up the queen.
    Level shallow = unboundedLevel();
    shallow.depth = 7;
    EXPECT_EQ(search(at("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1"), shallow, 0).score, winIn(7));
}

TEST(Search, EveryLevelTakesAMateInOne) {
    for (int number = 1; number <= kStrongestLevel; ++number) {
        EXPECT_EQ(choose(at("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), number, number), "a1a8");
    }
}

TEST(Search, MatesABareKing) {
    for (const char* fen : {"8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "r3k3/8/8/8/4K3/8/8/8 b - - 0 1",
                            "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1"}) {
        Position position = at(fen);
        const Side hunter = position.sideToMove();
        BySide<Level> levels{level(5), level(5)};
        levels[index(hunter)] = level(1);
        EXPECT_EQ(playOut(position, levels, 0, 100), (Outcome{hunter, "checkmate"})) << fen;
    }
}

TEST(Search, SavesALostGameByPerpetualCheck) {
    const Position position = at("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1");
    const Choice choice = search(position, level(11), 0);
    EXPECT_EQ(toUci(position, choice.move), "h5e8");
    EXPECT_EQ(choice.score, 0);
}

TEST(Search, BreaksOffAPerpetualCheckThatWouldLose) {
    const Position position = at("4k4/9/9/9/9/9/9/9/R8/3K5 w", "xiangqi",
                                 "a2e2 e10f10 e2f2 f10e10 f2e2 e10f10 e2f2 f10e10");
    for (int number = 1; number <= 6; ++number) EXPECT_NE(choose(position, number), "f2e2");
}

TEST(Search, PlaysForTheVariantsOwnWin) {
    const Position hill = at("7k/q7/8/8/8/8/4K3/8 w - - 0 1", "kingofthehill", "e2d3 a7a8");
    EXPECT_EQ(search(hill, level(4), 0).score, winIn(1));

    const Position checks = at("4k3/q7/8/8/8/8/8/1R5K w - - 0 1", "threecheck", "b1e1 e8f8");
    EXPECT_EQ(search(checks, level(11), 0).score, winIn(3));
}

TEST(Search, PlaysEveryVariantToItsEnd) {
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        Position position = parseFen(entry.variant, entry.variant->startFen(1));
        EXPECT_TRUE(playOut(position, {level(4), level(1)}, 1, 1000)) << entry.id;
    }
}

TEST(Search, BreaksOffAPerpetualChaseThatWouldLose) {
    const Position position =
        at("3k5/9/9/9/c8/9/9/9/1R7/4K4 w", "xiangqi", "b2a2 a6b6 a2b2 b6a6 b2a2 a6b6 a2b2");
    Position chased = position;
    chased.make(parseUci(chased, "b6a6"));
    ASSERT_EQ(chased.outcome(), (Outcome{Side::Black, "perpetual-chase"}));

    Position before = position;
    before.unmake();
    for (int number = 3; number <= 10; ++number)
        EXPECT_NE(choose(before, number), "a2b2") << number;
}

TEST(Search, GivesSeveralLegalLinesInOrder) {
    const Position position = at("", "chess", "e2e4 e7e5 g1f3 d8h4");
    Request request = byNodes(20'000);
    request.lines = 3;
    const Choice choice = Searcher().search(position, request);
    ASSERT_EQ(choice.lines.size(), 3U);
    EXPECT_EQ(toUci(position, choice.move), "f3h4");
    EXPECT_GT(choice.lines[0].score, choice.lines[1].score + 500);

    std::set<std::uint32_t> firstMoves;
    for (const Line& line : choice.lines) {
        firstMoves.insert(line.moves.front().bits());
        EXPECT_GE(line.moves.size(), 3U);
        Position along = position;
        for (const Move move : line.moves) {
            ASSERT_TRUE(along.isLegal(move));
            along.make(move);
        }
    }
    EXPECT_EQ(firstMoves.size(), 3U);
}

TEST(Search, TriesOnlyTheMovesAskedFor) {
    const Position position = at("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    Request request = byNodes(2000);
    request.among = {parseUci(position, "e1e2")};
    EXPECT_EQ(Searcher().search(position, request).move, request.among.front());
}

TEST(Search, ThreadsFindTheSameMate) {
    const Position position = at("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1");
    const Choice choice = Searcher(4, 3).search(position, {.mateIn = 3});
    EXPECT_EQ(toUci(position, choice.move), "f6a6");
    EXPECT_EQ(choice.score, winIn(5));
}

TEST(Search, AnAnalystBuildsOnItsLastSearchUntilItForgets) {
    Searcher searcher;
    Request request;
    request.level.depth = 9;
    const std::uint64_t first = searcher.search(at(""), request).nodes;
    EXPECT_LT(searcher.search(at(""), request).nodes, first);
    searcher.forget();
    EXPECT_EQ(searcher.search(at(""), request).nodes, first);
}

/// The time used by a search whose clock goes on a millisecond whenever it is read.
int ticksUsed(const Position& position, Request request) {
    int ticks = 0;
    request.elapsed = [&] { return std::chrono::milliseconds(++ticks); };
    EXPECT_TRUE(position.isLegal(Searcher().search(position, request).move));
    return ticks;
}

TEST(Search, KeepsToItsTime) {
    using namespace std::chrono_literals;
    EXPECT_NEAR(ticksUsed(at(""), {.moveTime = 50ms}), 50, 1);
    EXPECT_LE(ticksUsed(at(""), {.clock = TimeLeft{0ms}}), 3);
    EXPECT_LT(ticksUsed(at(""), {.clock = TimeLeft{100ms, 5000ms}}), 100);
    EXPECT_LT(ticksUsed(at(""), {.clock = TimeLeft{100ms, 0ms, 1}}), 100);

    const int usual = ticksUsed(at(""), {.clock = TimeLeft{4000ms}});
    EXPECT_GT(usual, 4000 / 100);
    EXPECT_LT(usual, 4000 / 5);
    const Position oneMove = at("7k/8/8/8/8/8/6P1/r6K w - - 0 1");
    EXPECT_LT(ticksUsed(oneMove, {.clock = TimeLeft{4000ms}}), usual / 4);
}

TEST(Thinker, AnswersOnlyForTheLastPositionAndCanBeHurried) {
    const Level endless{~std::uint64_t{0}, 64, 64};
    const Position last = at("", "chess", "e2e4");
    Thinker thinker;
    thinker.start(at(""), endless, 0);
    thinker.start(last, endless, 0);
    EXPECT_FALSE(thinker.answer());
    thinker.hurry();
    while (!thinker.answer()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    EXPECT_TRUE(last.isLegal(thinker.answer()->move));
    EXPECT_GE(thinker.answer()->depth, 1);

    thinker.abandon();
    EXPECT_FALSE(thinker.answer());
    thinker.start(last, endless, 0);  // The destructor must stop it.
}

}  // namespace
}  // namespace wc::ai
