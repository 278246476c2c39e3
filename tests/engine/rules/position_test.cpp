#include <gtest/gtest.h>

#include "games.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"

namespace wc::test {
namespace {

MoveEffect effectOf(const Position& position, const char* move) {
    return position.effectOf(parseSan(position, move));
}

PlacedPiece placed(const Variant& variant, char letter, const char* square,
                   Side side = Side::White) {
    return {{side, *variant.kindOf(letter)}, *variant.board.parse(square)};
}

std::string diagram(const Variant& variant, PlacedPiece subject, PlacedPiece other) {
    const Reach reach = reachOf(variant, subject, {other});
    std::string text = "\n";
    for (int rank = variant.board.ranks - 1; rank >= 0; --rank) {
        for (int file = 0; file < variant.board.files; ++file) {
            const Square square = variant.board.square(file, rank);
            text += reach.moves[square] ? 'o' : reach.attacks[square] ? 'x' : '.';
        }
        text += '\n';
    }
    return text;
}

TEST(Board, ParsesOnlyItsOwnSquares) {
    const VariantPtr balcony = builtIn("balcony");
    EXPECT_EQ(balcony->board.parse("a3"), 20);
    for (const char* name : {"", "a", "a1", "b0", "b01", "b9", "k3", "b3 ", "b99999999999", "33"}) {
        EXPECT_FALSE(balcony->board.parse(name)) << name;
    }
}

TEST(Reach, HammerAndArrowAttackBesideTheirPaths) {
    const VariantPtr great = builtIn("great");
    EXPECT_EQ(diagram(*great, placed(*great, 'H', "e5"), placed(*great, 'P', "e8", Side::Black)),
              R"(
..........
..........
..........
...xox....
xxxxoxxxxx
oooo.ooooo
xxxxoxxxxx
...xox....
...xox....
...xox....
)");
    EXPECT_EQ(diagram(*great, placed(*great, 'W', "e5"), placed(*great, 'P', "h8")), R"(
x.........
ox........
xox...x...
.xox.xox..
..xo.ox...
..........
..xo.ox...
.xox.xox..
xox...xox.
ox.....xox
)");
}

TEST(Reach, ACannonAttacksOnlyPastAScreen) {
    const VariantPtr mini = builtIn("minixiangqi");
    EXPECT_EQ(diagram(*mini, placed(*mini, 'C', "a1"), placed(*mini, 'P', "a4")), R"(
x......
x......
x......
.......
o......
o......
.oooooo
)");
}

TEST(MoveEffect, NamesTheVictimOfEnPassant) {
    const Position position = play("chess", "", "e4 a6 e5 d5");
    EXPECT_EQ(effectOf(position, "exd6").victim,
              placed(position.variant(), 'P', "d5", Side::Black));
}

TEST(MoveEffect, SaysWhereCastlingEnds) {
    const Position great = play("great", "10/r4k3r/10/10/10/10/10/10/R4K3R/10 w KQkq");
    const Board& board = great.variant().board;
    const MoveEffect effect = effectOf(great, "O-O-O");
    EXPECT_EQ(board.name(effect.mover.to), "b2");
    EXPECT_EQ(board.name(effect.companion->from) + board.name(effect.companion->to), "a2c2");
    EXPECT_FALSE(effect.victim);

    const MoveEffect standing = effectOf(play("chess960", "4k3/8/8/8/8/8/8/6KR w K"), "O-O");
    EXPECT_EQ(standing.mover.from, standing.mover.to);
}

TEST(MoveEffect, TellsALeapFromAWalk) {
    EXPECT_TRUE(effectOf(play("chess", ""), "Nf3").leaps);
    EXPECT_FALSE(effectOf(play("chess", ""), "e4").leaps);
    EXPECT_FALSE(effectOf(play("chess", "", "e4 e5"), "Ke2").leaps);
    EXPECT_FALSE(effectOf(play("chess", "", "e4 e5"), "Qh5").leaps);
    EXPECT_FALSE(effectOf(play("xiangqi", ""), "b3b7").leaps);
    EXPECT_TRUE(effectOf(play("xiangqi", ""), "b3b10").leaps);
    const Position minister = play("great", "5k4/10/10/10/10/10/10/N9/10/M4K4");
    EXPECT_FALSE(effectOf(minister, "Ma2").leaps);
    EXPECT_TRUE(effectOf(minister, "Ma5").leaps);
}

TEST(Position, NamesBothCheckers) {
    const Position position = play("chess", "4k3/8/8/8/4N3/8/8/4RK2 w", "Nf6");
    const Board& board = position.variant().board;
    EXPECT_EQ(position.checkers(), (std::vector{*board.parse("e1"), *board.parse("f6")}));
    EXPECT_EQ(position.royalSquare(Side::Black), board.parse("e8"));
}

TEST(Position, ACopyGoesItsOwnWay) {
    const Position original = play("chess", "", "e4 e5");
    Position copy = original;
    copy.unmake();
    copy.make(Move::null());
    EXPECT_EQ(toFen(copy), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2");
    EXPECT_EQ(toFen(original), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
}

TEST(Chess960, StartsAreInTheirStandardOrder) {
    const VariantPtr variant = builtIn("chess960");
    const std::vector<std::string>& starts = variant->startFens;
    EXPECT_EQ(std::set(starts.begin(), starts.end()).size(), 960U);
    EXPECT_EQ(starts[0], "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    EXPECT_EQ(starts[1].substr(0, 8), "bqnbnrkr");
    EXPECT_EQ(starts[518], builtIn("chess")->startFens[0]);
    EXPECT_EQ(starts[959].substr(0, 8), "rkrnnqbb");
    EXPECT_EQ(variant->startFen(7), starts[Random(7).below(960)]);
}

TEST(Chess960, TheRookMayNotUncoverCheckByCastling) {
    EXPECT_FALSE(play("chess960", "4k3/8/8/8/8/8/8/rR2K3 w B").legalCastling(Wing::Long));
    EXPECT_TRUE(play("chess960", "4k3/8/8/8/8/8/8/nR2K3 w B").legalCastling(Wing::Long));
}

TEST(Grand, PromotesOnlyToWhatWasLost) {
    const auto moves = uciMoves(play("grand", "8k1/P9/1P8/10/10/10/10/10/1NBQKCAB2/R8R"));
    std::set<std::string> pawnMoves(moves.lower_bound("a9"), moves.lower_bound("b"));
    pawnMoves.insert(moves.lower_bound("b8"), moves.lower_bound("c"));
    EXPECT_EQ(pawnMoves, (std::set<std::string>{"a9a10n", "b8b9", "b8b9n"}));
}

TEST(Balcony, HolesStopSlidesButNotLeaps) {
    const auto moves = uciMoves(play("balcony", "*4k3*/*8*/10/1P8/10/R9/*8*/*N3K3*"));
    EXPECT_TRUE(moves.contains("a3a6"));
    EXPECT_FALSE(moves.contains("a3a7") || moves.contains("a3a2"));
    EXPECT_TRUE(uciMoves(play("balcony", "")).contains("c1b3"));
    EXPECT_TRUE(uciMoves(play("balcony", "*4k3*/*8*/n9/1P8/10/10/*8*/*4K3*")).contains("b5a6q"));
}

}  // namespace
}  // namespace wc::test
