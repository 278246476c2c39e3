#include "notation/move_text.hpp"

#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "records.hpp"
#include "rules/random.hpp"

namespace wc::test {
namespace {

Position xiangqi(std::string_view fen = "") {
    const VariantPtr variant = shippedVariant("xiangqi");
    return parseFen(variant, fen.empty() ? variant->startFens[0] : fen);
}

TEST(MoveText, NotationsFollowTheBoardAndPieces) {
    using enum Notation;
    EXPECT_EQ(notationsOf(*shippedVariant("chess")), (std::vector{Uci, San}));
    EXPECT_EQ(notationsOf(*shippedVariant("xiangqi")), (std::vector{Uci, San, Iccs, Wxf, Chinese}));
    EXPECT_EQ(notationsOf(*shippedVariant("minixiangqi")), (std::vector{Uci, San, Wxf, Chinese}));
    Variant renamed = *shippedVariant("xiangqi");
    renamed.id = renamed.name = "mine";
    EXPECT_TRUE(supports(renamed, Chinese));
}

TEST(MoveText, WritesWxfAndChinese) {
    struct Case {
        const char *fen, *iccs, *wxf, *chinese;
    };
    const char* twoFiles = "4k4/9/9/2P3P2/2P3P2/9/9/9/9/3K5 w";
    const char* three = "3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w";
    const char* black = "3ak4/9/3a5/r8/9/r8/9/9/9/5K3 b";
    const std::vector<Case> cases{
        {"", "h2e2", "C2=5", "炮二平五"},       {"", "b0c2", "H8+7", "马八进七"},
        {"", "c0e2", "E7+5", "相七进五"},       {twoFiles, "c6c7", "17+1", "前七进一"},
        {twoFiles, "g6g7", "13+1", "前三进一"}, {twoFiles, "c5b5", "27=8", "后七平八"},
        {three, "e6d6", "25=6", "中兵平六"},    {black, "a4a1", "R++3", "前车进３"},
        {black, "a6a8", "R--2", "后车退２"},    {black, "d7e8", "A4-5", "士４退５"}};
    for (const Case& each : cases) {
        const Position position = xiangqi(each.fen);
        const Move move = readMove(position, each.iccs, Notation::Iccs);
        EXPECT_EQ(writeMove(position, move, Notation::Iccs), each.iccs);
        EXPECT_EQ(writeMove(position, move, Notation::Wxf), each.wxf);
        EXPECT_EQ(writeMove(position, move, Notation::Chinese), each.chinese);
        EXPECT_EQ(readMove(position, each.wxf), move);
        EXPECT_EQ(readMove(position, each.chinese), move);
    }
    const auto uci = [&](const char* text) {
        return toUci(xiangqi(twoFiles), readMove(xiangqi(twoFiles), text));
    };
    EXPECT_EQ(uci("前兵七進一"), "c7c8");
    EXPECT_EQ(uci("三兵平八"), "c7b7");
    EXPECT_EQ(uci("27.8"), "c6b6");
    EXPECT_THROW(uci("P7=8"), InputError);
}

TEST(MoveText, ReadsATypedMoveInAnyNotation) {
    for (const char* text : {"h3e3", "h2e2", "H2-E2", "Che3", "Che2", "C2=5", "c2.5", " C2=5! ",
                             "Ｃ２＝５", "炮二平五", "砲2平5"}) {
        EXPECT_EQ(toUci(xiangqi(), readMove(xiangqi(), text)), "h3e3") << text;
    }
    EXPECT_EQ(toUci(xiangqi(), readMove(xiangqi(), "Ra2")), "a1a2");
    EXPECT_EQ(toUci(xiangqi(), readMove(xiangqi(), "Ra2", Notation::Iccs)), "a1a3");
    for (const char* text : {"", "C2=2", "Ce3", "马二进五", "hello", "\xE7\x82"}) {
        EXPECT_THROW(readMove(xiangqi(), text), InputError) << text;
    }
}

TEST(MoveText, TwoChariotsOnARankAreToldApart) {
    const Position position = xiangqi("4k4/9/9/9/9/9/9/9/R7R/3K5 w");
    for (const Notation notation : notationsOf(position.variant())) {
        EXPECT_NE(writeMove(position, parseUci(position, "a2c2"), notation),
                  writeMove(position, parseUci(position, "i2c2"), notation));
    }
}

TEST(MoveText, CrowdedFilesReadBack) {
    Random random(7);
    int checked = 0;
    for (int round = 0; round < 200; ++round) {
        const bool red = round % 2 == 0;
        // Five like pieces on two files, across the river.
        std::string cells(10, '1');
        const char letter = (red ? "PPPRCN" : "ppprcn")[random.below(6)];
        for (int i = 0; i < 5; ++i) cells[random.below(round % 3 == 0 ? 5 : 10)] = letter;
        std::string fen = red ? "" : "3k5/9/9/9/9/";
        for (int rank = 0; rank < 5; ++rank) {
            const bool hasGeneral = rank == (red ? 0 : 4);
            const std::string middle = !hasGeneral ? "5" : red ? "2k2" : "2K2";
            fen += std::string{cells[rank], cells[rank + 5]} + middle + "2/";
        }
        fen += red ? "9/9/9/9/3K5 w" : " b";
        std::optional<Position> position;
        try {
            position = xiangqi(fen);
        } catch (const InputError&) {
            continue;  // The side not to move is in check.
        }
        for (const Move move : position->legalMoves()) {
            for (const Notation notation : notationsOf(position->variant())) {
                const std::string text = writeMove(*position, move, notation);
                ASSERT_EQ(readMove(*position, text, notation), move) << text << " in " << fen;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 5000);
}

TEST(XiangqiRecords, ReadWxfInAnyCase) {
    EXPECT_EQ(movesOf(readOne("1. C8.5 h2+3 2. H8+7 r1.2")), "b3e3 b10c8 b1c3 a10b10");
    EXPECT_EQ(movesOf(readOne("１．炮八平五马２进３2.马八进七")), "b3e3 b10c8 b1c3");
    const Record record = readOne(
        "FORMAT\tWXF\nRED\tAnn;;;\nDATE\t24-12-2022\nRESULT 1-0\nSTART{\n1. C2.5 H8+7 !2. "
        "H2+3\n}END");
    EXPECT_EQ(record.player(Side::White), "Ann");
    EXPECT_EQ(record.tag("Date"), "2022.12.24");
    EXPECT_EQ(movetextOf(record), "1. Che3 Ng8 $1 2. Ng3 1-0");
}

TEST(XiangqiRecords, LaterMovesSettleASharedFile) {
    const std::string tags = "[FEN \"4k4/9/9/9/R8/9/R8/9/9/3K5 w\"]\n";
    EXPECT_EQ(movesOf(readOne(tags + "1. R9=8 K5+1 2. R8+6")), "a4b4 e10e9 b4b10");
    EXPECT_EQ(movesOf(readOne(tags + "1. R9=8 K5+1 2. R8-5")), "a6b6 e10e9 b6b1");
    EXPECT_EQ(errorOf(tags + "1. R9=8 K5+1"),
              "text:2: game 1, move 1 (Red): ambiguous move 'R9=8'");
    EXPECT_EQ(errorOf("1. h2e2 h9g7\n2. h0h2"),
              "text:2: game 1, move 2 (Red): illegal move 'h0h2'");
}

}  // namespace
}  // namespace wc::test
