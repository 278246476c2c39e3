#include "notation/pgn_writer.hpp"

#include <sstream>

#include "notation/fen.hpp"
#include "records.hpp"
#include "rules/random.hpp"

namespace wc::test {
namespace {

TEST(PgnWriter, WritesExportFormat) {
    const Position start = parseFen(shippedVariant("chess"), "4k3/8/8/8/8/8/4P3/4K3 b - - 0 23");
    Position position = start;
    std::vector<Move> moves;
    for (const char* text : {"Kd7", "e4", "Ke6"}) {
        position.make(moves.emplace_back(readMove(position, text)));
    }
    Record record = Record::of(start, moves);
    record.setTag("Annotator", "A");
    record.setTag("White", "W");
    EXPECT_EQ(toPgn(record), R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "W"]
[Black "?"]
[Result "*"]
[Annotator "A"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 23"]
[SetUp "1"]

23... Kd7 24. e4 Ke6 *

)");
    EXPECT_EQ(toPgn(readOne("1. e4")).find("FEN"), std::string::npos);
    EXPECT_THROW(toPgn(record, Notation::Wxf), InputError);
}

TEST(PgnWriter, KeepsCommentsMarksAndVariations) {
    const std::string text =
        "{ a } 1. e4 $1 $14 { b } { c } ({ d } 1. d4 d5 (1... Nf6 $5)) { e } (1. c4) 1... -- 1-0";
    EXPECT_EQ(movetextOf(readOne(text)), text);
}

TEST(PgnWriter, CutsATagsNameToWhatCanBeReadBack) {
    Record record = readOne("1. e4 *");
    record.setTag(std::string(2000, 'n'), "value");
    EXPECT_EQ(readOne(toPgn(record)).tag(std::string(255, 'n')), "value");
}

TEST(PgnWriter, PlayersTextStaysText) {
    const std::vector<std::string> texts{"say \"hi\"",
                                         "back\\",
                                         "\\\"] [Result \"1-0\"]",
                                         "} 1. d4 {",
                                         "{",
                                         "a; b",
                                         "%s {} {0}",
                                         "../a ## b",
                                         "棋 é",
                                         "first\n[Event \"x\"]\n% third\n1-0",
                                         repeated("[Site \"y\"] %z { ", 30) + "."};
    for (const std::string& text : texts) {
        Record record = readOne("1. e4 e5 *");
        record.setTag("White", text);
        record.line.moves[0].comments = {text};
        const Reading back = readAll(toPgn(record) + toPgn(record));
        ASSERT_EQ(back.games.size(), 2) << text;
        EXPECT_EQ(back.games[0].tag("White"), replaced(text, "\n", " "));
        EXPECT_EQ(back.games[0].line, record.line) << text;

        std::istringstream lines(toPgn(record).substr(toPgn(record).find("\n\n")));
        for (std::string line; std::getline(lines, line);) {
            EXPECT_TRUE(line.size() < 80 && !line.starts_with('[') && !line.starts_with('%'))
                << line;
        }
    }
}

/// Every legal move on the way is written and read back.
Record randomGame(const VariantPtr& variant, std::uint64_t seed) {
    Random random(seed);
    const Position start = parseFen(variant, variant->startFen(seed));
    Position position = start;
    std::vector<Move> played;
    while (played.size() < 120) {
        const std::vector<Move> moves = position.legalMoves();
        if (moves.empty()) break;
        for (const Notation notation : notationsOf(*variant)) {
            for (const Move move : moves) {
                const std::string text = writeMove(position, move, notation);
                EXPECT_EQ(readMove(position, text, notation), move)
                    << text << " in " << toFen(position);
            }
        }
        position.make(played.emplace_back(moves[random.below(static_cast<int>(moves.size()))]));
    }
    return Record::of(start, played);
}

TEST(PgnWriter, EveryVariantReadsBackInEachOfItsNotations) {
    for (const VariantPtr& variant : shippedVariants()) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Record record = randomGame(variant, seed);
            for (const std::size_t plies : {record.line.moves.size(), std::size_t{4}}) {
                record.line.moves.resize(std::min(plies, record.line.moves.size()));
                for (const Notation notation : notationsOf(*variant)) {
                    const Record back = readOne(toPgn(record, notation));
                    EXPECT_EQ(back.variant, variant);
                    EXPECT_EQ(back.line, record.line) << variant->id << ' ' << nameOf(notation);
                    EXPECT_EQ(toFen(back.finalPosition()), toFen(record.finalPosition()));
                }
            }
        }
    }
}

}  // namespace
}  // namespace wc::test
