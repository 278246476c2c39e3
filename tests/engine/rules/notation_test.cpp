#include <gtest/gtest.h>

#include "games.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "notation/uci.hpp"

namespace wc::test {
namespace {

const std::string kStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
/// White can castle, take en passant, promote, and take on c3 with a pawn or a bishop.
const std::string kBusy = "1n2k3/P7/8/3pP3/8/2n5/1P1B3P/R3K1NR w Q d6 0 20";

void expectFenError(const std::string& id, const std::string& fen, const std::string& cause) {
    const std::string error = errorOf([&] { parseFen(builtIn(id), fen); });
    EXPECT_TRUE(error.starts_with("bad FEN '")) << error;
    EXPECT_NE(error.find(cause), std::string::npos) << error;
}

std::string read(const Position& position, const std::string& text) {
    std::string uci;
    const std::string error = errorOf([&] { uci = toUci(position, parseSan(position, text)); });
    return uci.empty() ? error : uci;
}

std::string written(const Position& position, const std::string& uci) {
    return toSan(position, parseUci(position, uci));
}

TEST(Fen, ReadsWhatPeoplePaste) {
    const VariantPtr chess = builtIn("chess");
    for (const std::string& fen :
         {kStart + " w KQkq - 0 1", "  " + kStart + "\tw  KQkq -\r\n", kStart + " W qkQK",
          kStart + "/ w HAha - 0 0", kStart + "_w_KQkq_-_0_1", kStart + " w KQkq 0 1",
          "[FEN \"" + kStart + " w KQkq - 0 1\"]", "position fen " + kStart + " w KQkq – 0 1",
          kStart + " w KQkq - bm e4; id \"start\";", kStart + "\u00a0w%20KQkq - - 1"}) {
        EXPECT_EQ(toFen(parseFen(chess, fen)), kStart + " w KQkq - 0 1") << fen;
    }
    EXPECT_EQ(toFen(parseFen(chess, kStart)), kStart + " w - - 0 1");
    EXPECT_EQ(
        toFen(play("xiangqi", "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r")),
        builtIn("xiangqi")->startFens[0]);
}

TEST(Fen, DropsRightsThatCannotBeUsed) {
    EXPECT_EQ(toFen(play("chess", "3k3r/8/8/8/8/8/8/1R2K2R w KQkq e6")),
              "3k3r/8/8/8/8/8/8/1R2K2R w K - 0 1");
    EXPECT_EQ(toFen(play("chess", "8/8/8/8/k2pP2R/8/8/7K b - e3")),
              "8/8/8/8/k2pP2R/8/8/7K b - - 0 1");
    EXPECT_EQ(toFen(play("chess", kBusy)), kBusy);
}

TEST(Fen, WritesAFileOnlyForAnInnerRook) {
    EXPECT_EQ(toFen(play("chess960", "rr2k2r/8/8/8/8/8/8/R2K1R1R w FAhb")),
              "rr2k2r/8/8/8/8/8/8/R2K1R1R w FQkb - 0 1");
}

TEST(Fen, CountsChecksEitherWay) {
    const std::string expected = kStart + " w - - 2+1 0 1";
    EXPECT_EQ(toFen(play("threecheck", expected)), expected);
    EXPECT_EQ(toFen(play("threecheck", kStart + " w - - 0 1 +1+2")), expected);
    expectFenError("threecheck", kStart + " w - - 4+3 0 1", "'4+3' is no count of checks");
}

TEST(Fen, NamesWhatIsWrong) {
    for (const auto& [fen, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "it is empty"},
             {"8/8/8 w", "the board needs 8 ranks, not 3"},
             {"4k3/8/8/8/8/8/9/4K3", "rank 2 has 9 squares, not 8"},
             {"4k3/8/8/8/8/8/8/4K2", "rank 1 has 7 squares, not 8"},
             {"4k3/8/8/3X4/8/8/8/4K3", "'X' on rank 5 is no piece"},
             {"4k3/8/8/3\xff"
              "4/8/8/8/4K3",
              "'?' on rank 5 is no piece"},
             {"8/8/8/8/8/8/8/4K3", "Black has no King"},
             {"4k3/8/8/8/8/8/8/K3K3", "White has more than one King"},
             {"P3k3/8/8/8/8/8/8/4K3", "White's Pawn cannot stand on a8"},
             {"4k3/8/8/8/8/8/8/P3K3", "White's Pawn cannot stand on a1"},
             {"4k3/8/8/8/8/8/8/K3R3 w", "Black is in check, but is not to move"},
             {"8/8/8/8/8/8/8/Kk6 b", "White is in check, but is not to move"},
             {kStart + " x", "the side to move must be w or b, not 'x'"},
             {kStart + " w KQzq", "the castling field 'KQzq'"},
             {kStart + " w KQkq e9", "'e9' is no en passant square"},
             {kStart + " w KQkq e3", "e3 cannot be the en passant square with White to move"},
             {kStart + " w KQkq - -1 1", "'-1' is no halfmove clock"},
             {kStart + " w KQkq - 0 99999999999", "'99999999999' is no move number"},
             {kStart + " w KQkq - 0 1 e4", "'e4' follows the last field"}}) {
        expectFenError("chess", fen, cause);
    }
    expectFenError("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4", "each General faces the other");
    expectFenError("xiangqi", "4k4/9/9/9/9/9/9/9/9/K8", "Red's General cannot stand on a1");
    expectFenError("balcony", "*4k3*/10/10/10/10/10/10/R4K4", "a1 is not on the board");
    std::string crowd = "k9/pp8/10/";
    for (int rank = 0; rank < 6; ++rank) crowd += "QQQQQQQQQQ/";
    expectFenError("great", crowd + "K9", "too many pieces");
}

TEST(Fen, AnEditorGetsEveryRightThatThePlacementAllows) {
    const Position position = play("chess", "r3k3/8/8/8/8/8/8/1R2K2R");
    EXPECT_EQ(toFen(position.variant(), position.pieces(), Side::Black),
              "r3k3/8/8/8/8/8/8/1R2K2R b Kq - 0 1");
    EXPECT_EQ(toFen(position.variant(), {}, Side::White), "8/8/8/8/8/8/8/8 w - - 0 1");
}

TEST(San, WritesTheStandardForm) {
    const Position busy = play("chess", kBusy);
    EXPECT_EQ(written(busy, "e5d6"), "exd6");
    EXPECT_EQ(written(busy, "a7b8q"), "axb8=Q+");
    EXPECT_EQ(written(busy, "d2c3"), "Bxc3");
    EXPECT_EQ(written(play("chess", "5k2/8/8/8/8/8/8/4K2R w K"), "e1g1"), "O-O+");
    EXPECT_EQ(written(play("chess", "", "f3 e5 g4"), "d8h4"), "Qh4#");
    EXPECT_EQ(toSan(busy, Move::null()), "--");

    const Position queens = play("chess", "8/8/1k6/8/4Q2Q/8/8/K6Q w");
    EXPECT_EQ(written(queens, "e4e1"), "Qee1");
    EXPECT_EQ(written(queens, "h1e1"), "Q1e1");
    EXPECT_EQ(written(queens, "h4e1"), "Qh4e1");
    // A pinned rival needs no telling apart.
    EXPECT_EQ(written(play("chess", "4k3/8/8/b7/8/2N5/8/4K1N1 w"), "g1e2"), "Ne2");
    EXPECT_EQ(written(play("xiangqi", ""), "b3b10"), "Cxb10");
}

TEST(San, ReadsWhatPeopleType) {
    const Position busy = play("chess", kBusy);
    for (const auto& [uci, texts] : std::vector<std::pair<std::string, std::vector<std::string>>>{
             {"g1f3",
              {"Nf3", "nf3", "NF3", "Nxf3+", "Ng1-f3", "Ngf3!?", "N1f3", "♘f3", "g1f3", "G1F3"}},
             {"h2h4", {"h4", "H4", "Ph4", "h2-h4", " h4 ", "h2–h4"}},
             {"e5d6", {"exd6", "ed6", "exd6e.p.", "exd6 ep", "e5:d6", "e5×d6", "xd6"}},
             {"b2c3", {"bxc3", "bc3", "b2c3", "B2C3"}},
             {"d2c3", {"Bxc3", "Bc3", "♝xc3"}},
             {"d2e3", {"be3"}},
             {"a7b8n", {"axb8=N", "axb8N", "ab8n", "a7b8n", "axb8(N)", "axb8/N", "axb8=♘"}},
             {"a7a8b", {"a8=B", "a8b"}}}) {
        for (const std::string& text : texts) EXPECT_EQ(read(busy, text), uci) << text;
    }
    const Position castles = play("chess", "4k3/8/8/8/8/8/8/R3K2R w KQ");
    for (const char* text : {"O-O", "0-0", "o-o", "OO", "O-O+", "e1g1", "e1h1", "Ke1-g1"}) {
        EXPECT_EQ(read(castles, text), "e1g1") << text;
    }
    EXPECT_EQ(read(castles, "0–0–0"), "e1c1");
    EXPECT_EQ(read(play("xiangqi", ""), "Hc3"), "b1c3");
    EXPECT_EQ(read(play("xiangqi", ""), "c5"), "c4c5");
}

TEST(San, NamesWhatItCannotPlay) {
    const Position busy = play("chess", kBusy);
    for (const std::string text :
         {"Ne3", "O-O", "O-O-O", "d6", "e9", "b2e3", "h4=Q", "a8=K", "Qd1"}) {
        EXPECT_EQ(read(busy, text), "illegal move '" + text + "'");
    }
    for (const std::string text : {"", "--", "hello", "Zf3", "N", "3", "Nf3$", "Ng1f3f3", "马八"}) {
        EXPECT_EQ(read(busy, text), "unreadable move '" + text + "'");
    }
    EXPECT_EQ(read(busy, std::string(5000, 'e')), "unreadable move '" + std::string(32, 'e') + "'");
    EXPECT_EQ(read(busy, "a8"), "ambiguous move 'a8': name the piece to promote to");

    const Position rooks = play("chess", "6k1/8/8/8/8/8/4K3/R6R w");
    EXPECT_EQ(read(rooks, "Rd1"), "ambiguous move 'Rd1': more than one piece can make it");
    EXPECT_EQ(read(rooks, "Rad1"), "a1d1");
    EXPECT_EQ(read(rooks, "Rhd1"), "h1d1");
}

TEST(Uci, WritesCastlingAsEachVariantDoes) {
    const auto castling = [](const Position& position) {
        return toUci(position, *position.legalCastling(Wing::Short));
    };
    EXPECT_EQ(castling(play("chess", "4k3/8/8/8/8/8/8/4K2R w K")), "e1g1");
    EXPECT_EQ(castling(play("chess960", "4k3/8/8/8/8/8/8/4K2R w K")), "e1h1");
    EXPECT_EQ(castling(play("great", "10/5k4/10/10/10/10/10/10/5K3R/10 w K")), "f2i2");

    const Position beside = play("chess960", "4k3/8/8/8/8/8/8/5K1R w K");
    EXPECT_EQ(written(beside, "f1g1"), "Kg1");
    EXPECT_EQ(written(beside, "f1h1"), "O-O");
}

TEST(Uci, RefusesWhatIsNotLegal) {
    const Position busy = play("chess", kBusy);
    for (const std::string text : {"", "0000", "a7a8", "a7a8k", "h2h5", "h2h4q", "Nf3"}) {
        EXPECT_EQ(errorOf([&] { parseUci(busy, text); }), "illegal move '" + text + "'");
    }
}

}  // namespace
}  // namespace wc::test
