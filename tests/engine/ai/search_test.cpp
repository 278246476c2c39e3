#include "ai/search.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "ai/evaluation.hpp"
#include "ai/exchange.hpp"
#include "ai/thinker.hpp"
#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "rules/random.hpp"
#include "script/variant_loader.hpp"

namespace wc::ai {
namespace {

VariantPtr variant(const std::string& id) {
    static std::map<std::string, VariantPtr> loaded;
    if (!loaded.contains(id)) loaded[id] = loadVariant(Folders::locate(), id);
    return loaded[id];
}

Position at(const std::string& fen, const std::string& id = "chess",
            const std::string& moves = "") {
    Position position = parseFen(variant(id), fen.empty() ? variant(id)->startFens.front() : fen);
    std::istringstream in(moves);
    for (std::string move; in >> move;) position.make(parseUci(position, move));
    return position;
}

std::string choose(const Position& position, int number, std::uint64_t seed = 0) {
    return toUci(position, search(position, level(number), seed).move);
}

/// Plays on, and claims any draw. None if the game outlasts `plies`.
std::optional<Outcome> playOut(Position& position, const BySide<Level>& levels, std::uint64_t seed,
                               int plies) {
    for (; plies > 0 && !position.outcome(); --plies) {
        if (const auto claim = position.claimableDraw()) return Outcome{std::nullopt, *claim};
        const Move move = search(position, levels[index(position.sideToMove())], seed).move;
        if (!position.isLegal(move)) {
            ADD_FAILURE() << "an illegal move in " << toFen(position);
            break;
        }
        position.make(move);
    }
    return position.outcome();
}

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
        const Choice choice = search(position, level(9), 0);
        EXPECT_EQ(toUci(position, choice.move), mate.move) << mate.fen;
        EXPECT_EQ(choice.score, winIn(2 * mate.moves - 1)) << mate.fen;
    }
}

TEST(Search, EveryLevelTakesAMateInOne) {
    for (int number = 1; number <= kStrongestLevel; ++number) {
        EXPECT_EQ(choose(at("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), number, number), "a1a8");
    }
}

TEST(Search, MatesABareKing) {
    for (const char* fen : {"8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "r3k3/8/8/8/4K3/8/8/8 b - - 0 1"}) {
        Position position = at(fen);
        const Side hunter = position.sideToMove();
        BySide<Level> levels{level(5), level(5)};
        levels[index(hunter)] = level(1);
        EXPECT_EQ(playOut(position, levels, 0, 70), (Outcome{hunter, "checkmate"})) << fen;
    }
}

TEST(Search, SavesALostGameByPerpetualCheck) {
    const Position position = at("6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1");
    const Choice choice = search(position, level(8), 0);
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
    EXPECT_EQ(search(checks, level(8), 0).score, winIn(3));
}

TEST(Search, PlaysEveryVariantToItsEnd) {
    for (const VariantEntry& entry : listVariants(Folders::locate())) {
        if (!entry.builtIn) continue;
        Position position = parseFen(entry.variant, entry.variant->startFen(1));
        EXPECT_TRUE(playOut(position, {level(4), level(1)}, 1, 1000)) << entry.id;
    }
}

TEST(Levels, AHigherOneBeatsTheFirst) {
    for (const char* id : {"chess", "xiangqi"}) {
        for (const Side strong : {Side::White, Side::Black}) {
            BySide<Level> levels{level(1), level(1)};
            levels[index(strong)] = level(5);
            Position position = at("", id);
            EXPECT_EQ(playOut(position, levels, 3, 300).value_or(Outcome{}).winner, strong) << id;
        }
    }
}

TEST(Levels, TheFirstTakesABaitThatTheSeventhSeesThrough) {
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
    EXPECT_LE(timesMated(7), 2);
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
    EXPECT_GE(timesLost(1), 15);
    EXPECT_EQ(timesLost(6), 0);
}

TEST(Levels, OpeningsVaryByTheSeedAndStaySound) {
    const std::set<std::string> sound{"e2e4", "d2d4", "c2c4", "g1f3", "b1c3", "e2e3", "d2d3"};
    std::set<std::string> played;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const std::string move = choose(at(""), 7, seed);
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

TEST(Exchange, CountsRecapturesBatteriesAndScreens) {
    const auto gain = [](const Position& position, const char* move) {
        const Weights weights(position.sharedVariant());
        return position.visit([&](const auto& core) {
            int won = -2000;
            while (exchangeHolds(core, weights, parseUci(position, move), won + 1)) ++won;
            return won;
        });
    };
    const auto value = [](const char* id, char letter) {
        return variant(id)->kinds[*variant(id)->kindOf(letter)].value;
    };
    const int pawn = value("chess", 'P');
    EXPECT_EQ(gain(at("3rk3/8/8/3p4/8/8/3R4/4K3 w"), "d2d5"), pawn - value("chess", 'R'));
    EXPECT_EQ(gain(at("3rk3/8/8/3p4/8/8/3R4/3RK3 w"), "d2d5"), pawn);
    EXPECT_EQ(gain(at("8/8/4k3/3p4/8/8/3R4/3RK3 w"), "d2d5"), pawn);

    const int soldier = value("xiangqi", 'P');
    EXPECT_EQ(gain(at("c3k4/9/9/p8/9/9/9/9/R8/3K5 w", "xiangqi"), "a2a7"), soldier);
    EXPECT_EQ(gain(at("c3k4/n8/9/p8/9/9/9/9/R8/3K5 w", "xiangqi"), "a2a7"),
              soldier - value("xiangqi", 'R'));
}

TEST(Evaluation, IsTheSameForEitherColour) {
    Random random(2);
    for (const char* id : {"chess", "xiangqi", "great"}) {
        const Weights weights(variant(id));
        const Board& board = variant(id)->board;
        const auto judge = [&](const std::vector<PlacedPiece>& pieces, Side toMove) {
            return Position(variant(id), {pieces, toMove}).visit([&](const auto& core) {
                return evaluate(core, weights);
            });
        };
        for (Position position = at("", id); position.plies() < 200 && position.hasLegalMove();) {
            std::vector<PlacedPiece> mirrored = position.pieces();
            for (PlacedPiece& each : mirrored) {
                each.piece.side = opponent(each.piece.side);
                each.square = board.square(board.fileOf(each.square),
                                           board.ranks - 1 - board.rankOf(each.square));
            }
            ASSERT_EQ(judge(position.pieces(), position.sideToMove()),
                      judge(mirrored, opponent(position.sideToMove())))
                << toFen(position);
            const std::vector<Move> moves = position.legalMoves();
            position.make(moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
}

}  // namespace
}  // namespace wc::ai
