#include <fstream>
#include <sstream>

#include "games.hpp"
#include "notation/fen.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

std::string after(const std::string& id, const std::string& fen, const std::string& moves = "") {
    return standing(play(id, fen, moves));
}

std::string times(int count, const std::string& moves) {
    std::string all;
    while (count-- > 0) all += moves + ' ';
    return all;
}

Verdict searchVerdict(Position position) {
    const Setup before = position.setup();
    const Verdict verdict = position.visit([](auto& core) { return core.searchVerdict(); });
    EXPECT_TRUE(position.setup() == before);
    return verdict;
}

/// From ranks 0 to 9 to ranks 1 to 10.
std::string fromIccs(const std::string& moves) {
    std::string text;
    for (const char c : moves)
        text += c >= '0' && c <= '9' ? std::to_string(c - '0' + 1) : std::string{c};
    return text;
}

TEST(ChessEndings, MateAndStalemate) {
    EXPECT_EQ(after("chess", "", "f3 e5 g4 Qh4"), "0-1 checkmate");
    EXPECT_EQ(after("chess", "7k/8/6K1/5Q2/8/8/8/8 w", "Qf7"), "1/2-1/2 stalemate");
    EXPECT_EQ(after("chess", "5r1k/1pN1R1pp/1Pb5/n1r1P1n1/7N/b2p4/7P/1R1Q2K1 w",
                    "Qxd3 Rc3 Qxc3 Nh3+ Qxh3 Bc5+ Qe3 Bxe3#"),
              "0-1 checkmate");
}

TEST(ChessEndings, InsufficientMaterial) {
    for (const char* fen : {"4k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4KB2", "4kn2/8/8/8/8/8/8/4K3",
                            "2b1k3/8/8/8/8/8/8/3BKB2"}) {
        EXPECT_EQ(after("chess", fen), "1/2-1/2 insufficient-material") << fen;
    }
    for (const char* fen :
         {"4kb2/8/8/8/8/8/8/4KB2", "4kn2/8/8/8/8/8/8/4KN2", "4k3/8/8/8/8/8/8/3NKN2",
          "4kn2/8/8/8/8/8/8/4KB2", "4k3/8/8/8/8/8/P7/4K3", "4k3/8/8/8/8/8/8/2B1KB2"}) {
        EXPECT_EQ(after("chess", fen), "ongoing") << fen;
    }
    const Position promoted = play("chess", "1r2k3/P7/8/8/8/8/8/4K3 w", "axb8=N");
    EXPECT_EQ(standing(promoted), "1/2-1/2 insufficient-material");
    EXPECT_EQ(searchVerdict(promoted), Verdict::Draw);
    EXPECT_FALSE(promoted.legalMoves().empty());
}

TEST(ChessEndings, WhoCanStillWinOnTime) {
    const auto whiteCanWin = [](const char* fen) { return play("chess", fen).canWin(Side::White); };
    EXPECT_TRUE(whiteCanWin("4k3/8/8/8/8/8/8/3QK3"));
    EXPECT_FALSE(whiteCanWin("3qk3/8/8/8/8/8/8/4K3"));
    EXPECT_TRUE(whiteCanWin("4k3/p7/8/8/8/8/8/4KN2"));
    EXPECT_TRUE(whiteCanWin("r3k3/8/8/8/8/8/8/4KN2"));
    EXPECT_FALSE(whiteCanWin("3qk3/8/8/8/8/8/8/4KN2"));
    EXPECT_TRUE(whiteCanWin("4kn2/8/8/8/8/8/8/4KB2"));
    EXPECT_FALSE(whiteCanWin("r3k3/8/8/8/8/8/8/4KB2"));
}

TEST(ChessEndings, Repetition) {
    const std::string shuffle = "Nf3 Nf6 Ng1 Ng8";
    EXPECT_EQ(after("chess", "", shuffle), "ongoing");
    EXPECT_EQ(searchVerdict(play("chess", "", shuffle)), Verdict::Draw);
    EXPECT_EQ(searchVerdict(play("chess", "", "Nf3 Nf6 Ng1")), Verdict::None);
    EXPECT_EQ(after("chess", "", times(2, shuffle)), "claim threefold");
    EXPECT_EQ(after("chess", "", times(3, shuffle)), "claim threefold");
    EXPECT_EQ(after("chess", "", times(4, shuffle)), "1/2-1/2 fivefold");
    EXPECT_FALSE(play("chess", "", times(4, shuffle)).claimableDraw());
}

TEST(ChessEndings, RepetitionMindsCastlingRightsAndLegalEnPassant) {
    EXPECT_EQ(after("chess", "4k3/8/8/8/8/8/8/4K2R w K", times(2, "Rh2 Kd8 Rh1 Ke8")), "ongoing");
    const std::string moves = "e4 " + times(2, "Ka5 Kg1 Ka4 Kh1");
    EXPECT_EQ(after("chess", "8/8/8/8/k2p4/8/4P3/7K w", moves), "ongoing");
    // The rook pins the pawn that would take.
    EXPECT_EQ(after("chess", "8/8/8/8/k2p3R/8/4P3/7K w", moves), "claim threefold");
}

TEST(ChessEndings, FiftyAndSeventyFiveMoves) {
    const std::string board = "7k/8/6K1/8/8/8/P7/1R6 w - - ";
    EXPECT_EQ(after("chess", board + "98 90", "Rb2"), "ongoing");
    EXPECT_EQ(after("chess", board + "99 90", "Rb2"), "claim fifty-moves");
    EXPECT_EQ(after("chess", board + "99 90", "a3"), "ongoing");
    EXPECT_EQ(after("chess", board + "149 90", "Rb2"), "1/2-1/2 seventy-five-moves");
    EXPECT_EQ(after("chess", board + "149 90", "Rb8"), "1-0 checkmate");
    EXPECT_EQ(searchVerdict(play("chess", board + "99 90", "Rb2")), Verdict::Draw);
    EXPECT_EQ(searchVerdict(play("chess", board + "99 90", "Rb8")), Verdict::Loss);
}

TEST(XiangqiEndings, NoMoveLoses) {
    EXPECT_EQ(after("xiangqi", "3k5/9/R8/9/9/9/9/9/9/4K4 w", "a8a9"), "1-0 stalemate");
}

TEST(XiangqiEndings, Draws) {
    EXPECT_EQ(after("xiangqi", "2bak4/9/9/9/9/9/9/9/9/3K1AB2"), "1/2-1/2 insufficient-material");
    const std::string soldier = "4k4/9/9/9/9/9/P8/9/9/3K5 w - - ";
    EXPECT_EQ(after("xiangqi", soldier + "118 70", "a4a5"), "ongoing");
    EXPECT_EQ(after("xiangqi", soldier + "119 70", "a4a5"), "1/2-1/2 move-limit");
    EXPECT_EQ(after("xiangqi", "", times(2, "b1c3 b10c8 c3b1 c8b10")), "1/2-1/2 repetition");
}

TEST(XiangqiEndings, PerpetualCheckAndChaseLose) {
    const std::string rook = "4k4/9/9/9/9/9/9/9/R8/3K5 w";
    const std::string cycle = "e9f9 e1f1 f9e9 f1e1";
    EXPECT_EQ(after("xiangqi", rook, fromIccs("a1e1 " + cycle)), "ongoing");
    EXPECT_EQ(searchVerdict(play("xiangqi", rook, fromIccs("a1e1 " + cycle))), Verdict::Win);
    EXPECT_EQ(after("xiangqi", rook, fromIccs("a1e1 " + times(2, cycle))), "0-1 perpetual-check");
    EXPECT_EQ(after("xiangqi", "5k3/9/1c7/9/9/9/9/9/R8/3K5 w", times(2, "a2b2 b8a8 b2a2 a8b8")),
              "0-1 perpetual-chase");
}

TEST(XiangqiEndings, PublishedRepetitions) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const VariantPtr xiangqi = builtIn("xiangqi");
    std::ifstream lines(publicData("xiangqi/repetition.tsv"));
    int judged = 0;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("fen\t") || line.find("disputed") != std::string::npos) continue;
        std::istringstream row(line);
        std::array<std::string, 3> fields;
        for (std::string& field : fields) std::getline(row, field, '\t');
        const std::string expected = fields[2] == "draw"        ? "1/2-1/2 repetition"
                                     : fields[2] == "red-loses" ? "0-1 perpetual-"
                                                                : "1-0 perpetual-";
        const std::string found = standing(play(xiangqi, fields[0], fromIccs(fields[1])));
        EXPECT_TRUE(found.starts_with(expected)) << line << ": " << found;
        ++judged;
    }
    EXPECT_EQ(judged, 37);
}

TEST(OtherEndings, AnyNewPieceOfGreatChessIsEnough) {
    EXPECT_EQ(after("great", "5k4/10/10/10/10/10/10/10/10/N4K4"), "1/2-1/2 insufficient-material");
    EXPECT_EQ(after("great", "5k4/10/10/10/10/10/10/10/10/W4K4"), "ongoing");
}

TEST(OtherEndings, Hill) {
    EXPECT_EQ(after("kingofthehill", "4k3/8/8/8/8/4K3/8/8 w"), "ongoing");
    const Position won = play("kingofthehill", "8/8/4k3/8/8/8/8/4K3 b", "Kd5");
    EXPECT_EQ(standing(won), "0-1 hill");
    EXPECT_EQ(searchVerdict(won), Verdict::Loss);
    EXPECT_TRUE(play("kingofthehill", "3qk3/8/8/8/8/8/8/4K3").canWin(Side::White));
}

TEST(OtherEndings, ThirdCheck) {
    const std::string twice = "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ Ke7";
    EXPECT_EQ(after("threecheck", "", twice), "ongoing");
    EXPECT_EQ(after("threecheck", "", twice + " Qh4+"), "1-0 checks");
    EXPECT_EQ(after("threecheck", "4k3/8/8/8/8/8/8/4KN2"), "ongoing");
    EXPECT_EQ(after("threecheck", "4k3/8/8/8/8/8/8/4K3"), "1/2-1/2 insufficient-material");
}

TEST(OtherEndings, BareKing) {
    const std::string lastPieces = "4k3/3n4/8/8/8/8/8/3RK3 w";
    EXPECT_EQ(after("shatranj", lastPieces, "Rxd7"), "ongoing");
    EXPECT_EQ(after("shatranj", lastPieces, "Rxd7 Kxd7"), "1/2-1/2 bare-king");
    EXPECT_EQ(after("shatranj", lastPieces, "Rxd7 Kf8"), "1-0 bare-king");
    EXPECT_EQ(after("shatranj", "4k3/3n4/8/8/8/8/P7/3RK3 w", "Rxd7"), "1-0 bare-king");
}

TEST(OtherEndings, ExtinctionNeedsNoRoyalPiece) {
    const VariantPtr variant = scripted(R"(return {
        name = "Extinction", based_on = "chess", castling = false,
        pieces = { { letter = "K", royal = false } }, win = { extinction = "KQ" } })");
    const std::string exposed = "e4 f6 Qh5 a6";
    EXPECT_EQ(standing(play(variant, "", exposed)), "ongoing");
    EXPECT_FALSE(play(variant, "", exposed).royalSquare(Side::Black));
    EXPECT_EQ(standing(play(variant, "", exposed + " Qxe8")), "1-0 extinction");
}

}  // namespace
}  // namespace wc::test
