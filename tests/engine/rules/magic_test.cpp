#include <gtest/gtest.h>

#include "games.hpp"
#include "notation/fen.hpp"
#include "notation/magic_text.hpp"
#include "notation/san.hpp"
#include "rules/error.hpp"

namespace wc::test {
namespace {

using Moves = std::set<std::string>;
using Events = std::vector<std::string>;

/// The position once a card with this body has been foretold at the next move, and `moves` played.
/// `fen` has Black to make the fifth move.
Position afterCard(const std::string& body, const std::string& fen, const std::string& moves,
                   const std::string& id = "chess") {
    return play(withCard(builtIn(id), body), fen + " 0 5", moves);
}

/// Kings shuffle until the card is due.
constexpr const char* kWait = "Kg8 Kg1 Kh8 Kh1 Kg8";

Position enchanted(const std::string& fen, const std::string& moves = "") {
    return play("hogwarts", fen, moves);
}

TEST(Cards, AreTurnedAfterEveryFifthMoveAndStrikeTwoLater) {
    Position position = play(withCard(builtIn("chess"), "spell.add('P', 'a3')"), "");
    std::vector<std::pair<int, std::string>> events;
    for (int lap = 0; lap < 6; ++lap) {
        for (const char* move : {"Nf3", "Nf6", "Ng1", "Ng8"}) {
            position.make(parseSan(position, move));
            for (const std::string& event : cardEvents(position))
                events.emplace_back(position.plies(), event);
        }
    }
    EXPECT_EQ(events, (decltype(events){{10, "foretold trial a3 a6"},
                                        {14, "cast trial"},
                                        {20, "foretold trial a3 a6"},
                                        {24, "cast trial"}}));
}

TEST(Cards, EachVerbTreatsTheMirroredSquareAlike) {
    const std::string fen = "7k/1n6/8/3p4/3P4/8/1N6/7K b - -";
    for (const auto& [body, expected] : std::vector<std::pair<std::string, std::string>>{
             {"spell.move('b2', 'c3')", "6k1/8/2n5/3p4/3P4/2N5/8/7K w - - 5 8"},
             {"spell.move('b2', 'd4')", "6k1/1n6/8/3p4/3P4/8/1N6/7K w - - 5 8"},
             {"spell.swap{'b2', 'd4'}", "6k1/1p6/8/3n4/3N4/8/1P6/7K w - - 5 8"},
             {"spell.swap{'d4', 'd5'}", "6k1/1n6/8/3P4/3p4/8/1N6/7K w - - 5 8"},
             {"spell.add('B', {'a3', 'b2'})", "6k1/1n6/b7/3p4/3P4/B7/1N6/7K w - - 5 8"},
             {"spell.remove({'b2', 'd4'}, {only = 'N'})", "6k1/8/8/3p4/3P4/8/8/7K w - - 5 8"},
             {"spell.remove('d5', {own = true})", "6k1/1n6/8/3p4/3P4/8/1N6/7K w - - 5 8"},
             {"spell.change('b2', 'R')", "6k1/1r6/8/3p4/3P4/8/1R6/7K w - - 5 8"},
             {"spell.change('d4', 'N', {moves = 1})",
              "6k1/1n6/8/3n4/3N4/8/1N6/7K w - - 5 8 changed:d4:2:P,changed:d5:2:P"},
             {"spell.freeze('b2', 3)",
              "6k1/1n6/8/3p4/3P4/8/1N6/7K w - - 5 8 frozen:b2:6,frozen:b7:6"},
             {"spell.shield('d4', 2)",
              "6k1/1n6/8/3p4/3P4/8/1N6/7K w - - 5 8 shielded:d4:4,shielded:d5:4"},
             {"spell.close({'a4', 'd4'}, 4)",
              "6k1/1n6/8/3p4/3P4/8/1N6/7K w - - 5 8 closed:a4:8,closed:a5:8"}}) {
        EXPECT_EQ(toFen(afterCard(body, fen, kWait)), expected) << body;
    }
}

TEST(Cards, NeverTouchAKing) {
    const std::string fen = "7k/p7/8/8/8/8/P7/7K b - -";
    const std::string untouched = toFen(play("chess", fen + " 0 5", kWait));
    for (const char* body : {"spell.remove{'h1', 'g1'}", "spell.freeze({'h1', 'g1'}, 2)",
                             "spell.shield({'h1', 'g1'}, 2)", "spell.change({'h1', 'g1'}, 'Q')",
                             "spell.move('h1', 'h3')", "spell.swap{'h1', 'h3'}"}) {
        EXPECT_EQ(toFen(afterCard(body, fen, kWait)), untouched) << body;
    }
}

TEST(Cards, FizzleWholeAndSayWhy) {
    const auto expectFizzle = [](const char* why, const char* body, const std::string& fen,
                                 const char* moves, const char* id) {
        const Position position = afterCard(body, fen, moves, id);
        EXPECT_EQ(cardEvents(position), Events{std::string("fizzled trial ") + why});
        const Position plain = play(id, fen + " 0 5", moves);
        EXPECT_EQ(toFen(position), toFen(plain));
        EXPECT_EQ(position.hash(), plain.hash());
    };
    const std::string pawns = "7k/p7/8/8/8/8/P7/7K b - -";
    expectFizzle("royal", "spell.remove('a2') spell.swap{'h1', 'h2'}", pawns, kWait, "chess");
    expectFizzle("check", "spell.add('B', 'd5')", pawns, kWait, "chess");
    expectFizzle("misplaced", "spell.move('a2', 'a1')", pawns, kWait, "chess");
    expectFizzle("no-move", "spell.freeze('a2', 1) spell.close({'g1', 'g2', 'h2'}, 1)", pawns,
                 kWait, "chess");
    expectFizzle("check", "spell.remove('e4')", "3k5/9/9/p8/9/9/4P4/9/9/4K4 b - -",
                 "Kd9 Ke2 Kd10 Ke1 Ke10", "xiangqi");
}

TEST(Cards, MayGiveCheckToTheSideThatCanAnswer) {
    EXPECT_TRUE(afterCard("spell.add('R', 'h5')", "7k/p7/8/8/8/8/P7/7K b - -", kWait).inCheck());
}

TEST(Cards, DoNotUndoAMate) {
    const Position position =
        afterCard("spell.remove('a1')", "r6k/8/8/8/8/8/6PP/7K b - -", "Kg8 Kg1 Kh8 Kh1 Ra1");
    EXPECT_EQ(standing(position), "0-1 checkmate");
    EXPECT_EQ(cardEvents(position), Events{});
}

TEST(Cards, TakeCastlingAndEnPassantWithThePieces) {
    EXPECT_EQ(toFen(afterCard("spell.move('a1', 'b1')", "r3k2r/7p/8/6P1/8/8/P7/R3K2R b KQkq -",
                              "h6 a3 h5 a4 h4")),
              "1r2k2r/8/8/6P1/P6p/8/8/1R2K2R w Kk - 0 8");
    const std::string fen = "7k/3p4/8/4P3/8/8/8/7K b - -";
    const char* moves = "Kg8 Kg1 Kh8 Kh1 d5";
    EXPECT_TRUE(uciMoves(afterCard("spell.close('a3', 1)", fen, moves)).contains("e5d6"));
    for (const char* body : {"spell.close('d6', 1)", "spell.shield('d5', 1)",
                             "spell.freeze('e5', 1)", "spell.remove('d5')"})
        EXPECT_FALSE(uciMoves(afterCard(body, fen, moves)).contains("e5d6")) << body;
}

TEST(Charms, AFrozenPieceNeitherMovesNorChecks) {
    EXPECT_EQ(uciMoves(enchanted("k6r/8/8/8/8/8/8/N6K w - - 0 1 frozen:a1:4,frozen:h8:4")),
              (Moves{"h1g1", "h1g2", "h1h2"}));
    EXPECT_FALSE(uciMoves(enchanted("k7/8/8/8/8/8/8/4K2R w K - 0 1 frozen:h1:4")).contains("e1g1"));
}

TEST(Charms, AClosedSquareStopsSlidesButNotLeaps) {
    EXPECT_EQ(
        uciMoves(enchanted(
            "k6r/8/8/8/8/8/8/RN5K w - - 0 1 closed:a3:4,closed:b2:4,closed:g1:4,closed:h4:4")),
        (Moves{"a1a2", "b1c3", "b1d2", "h1g2", "h1h2"}));
}

TEST(Charms, AShieldGoesWithItsPieceAndEndsOnTime) {
    const std::string fen = "kr6/8/8/8/8/8/8/Q6K w - - 0 1 shielded:a1:4";
    EXPECT_THROW(enchanted(fen), InputError) << "Black is in check";
    const std::string apart = "kr6/p7/8/8/8/8/8/Q6K w - - 0 1 shielded:a1:4";
    EXPECT_FALSE(uciMoves(enchanted(apart, "Qb2")).contains("b8b2"));
    EXPECT_FALSE(uciMoves(enchanted(apart, "Qb2 a6 Kh2")).contains("b8b2"));
    EXPECT_TRUE(uciMoves(enchanted(apart, "Qb2 a6 Kh2 a5 Kh1")).contains("b8b2"));
}

TEST(Charms, AnEndingWaitsWhileItWouldCheckTheSideNotToMove) {
    Position position = enchanted("1k6/8/8/8/8/8/8/R6K b - - 0 1 frozen:a1:1", "Ka8");
    EXPECT_EQ(position.omens().lingering.size(), 1U);
    EXPECT_EQ(toFen(position), "k7/8/8/8/8/8/8/R6K w - - 1 2 frozen:a1:1");
    position.make(parseSan(position, "Kh2"));
    EXPECT_EQ(toFen(position), "k7/8/8/8/8/8/7K/R7 b - - 2 2");
    EXPECT_TRUE(position.inCheck());
}

TEST(Charms, AChangedPieceTurnsBackOnlyWhereItMayStand) {
    EXPECT_EQ(toFen(enchanted("k7/8/8/8/8/8/1R6/7K w - - 0 1 changed:b2:2:P", "Rb3 Ka7")),
              "8/k7/8/8/8/1P6/8/7K w - - 2 2");
    EXPECT_EQ(toFen(enchanted("k7/8/8/8/8/8/1R6/7K w - - 0 1 changed:b2:2:P", "Rb1 Ka7")),
              "8/k7/8/8/8/8/8/1R5K w - - 2 2 changed:b1:1:P");
}

TEST(Charms, CountTowardsRepetition) {
    const std::string board = "k7/p7/8/8/8/8/P7/7K w - - 0 1";
    const char* twice = "Kh2 Kb8 Kh1 Ka8 Kh2 Kb8 Kh1 Ka8";
    EXPECT_EQ(standing(enchanted(board, twice)), "claim threefold");
    EXPECT_EQ(standing(enchanted(board + " closed:d4:2", twice)), "ongoing");
}

TEST(Charms, BadOnesInAFenAreRefused) {
    const std::string board = "k7/8/8/8/8/8/P7/7K w - - 0 1 ";
    for (const auto& [field, cause] : std::vector<std::pair<std::string, std::string>>{
             {"frozen:h1:2", "h1 holds no piece that magic may touch"},
             {"shielded:e4:2", "e4 holds no piece"},
             {"closed:a2:2", "a2 cannot be closed"},
             {"frozen:a2:2,frozen:a2:3", "twice"},
             {"frozen:a2:0", "no lasting effect"},
             {"melted:a2:2", "no lasting effect"},
             {"changed:a2:2", "no lasting effect"},
             {"changed:a2:2:K", "holds no piece"},
             {"frozen:z9:2", "no lasting effect"}}) {
        const std::string fen = board + field;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, errorOf([&] { enchanted(fen); }));
    }
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "needs a game with magic",
                        errorOf([&] { play("chess", board + "frozen:a2:2"); }));
}

TEST(CardScripts, AMistakeNamesItsLine) {
    for (const auto& [body, cause] : std::vector<std::pair<std::string, std::string>>{
             {"spell.remove('z9')", "'z9' is no square of this board"},
             {"spell.remove(nil)", "'remove' needs a square"},
             {"spell.add('K', 'a3')", "no card makes a royal piece"},
             {"spell.add('Z', 'a3')", "'Z' names no piece"},
             {"spell.freeze('a2', 0)", "1 to 100"},
             {"spell.swap{'a3', 'a3'}", "a3 is named twice"},
             {"spell.remove('a2', {colour = 1})", "knows no 'colour'"},
             {"error('no luck')", "no luck"}}) {
        const Position position = afterCard(body, "7k/p7/8/8/8/8/P7/7K b - -", "Kg8");
        ASSERT_EQ(position.omens().faults.size(), 1U) << body;
        EXPECT_TRUE(position.omens().faults[0].starts_with("trial.lua:2: "))
            << position.omens().faults[0];
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, position.omens().faults[0]);
        EXPECT_FALSE(position.foretold());
    }
}

}  // namespace
}  // namespace wc::test
