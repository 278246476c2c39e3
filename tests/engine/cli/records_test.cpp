#include <filesystem>
#include <regex>

#include "engine.hpp"

namespace wc::test {
namespace {

namespace fs = std::filesystem;

class Records : public Engine {
protected:
    /// pgn-extract must find no fault in our export of a file, and end each game as we do.
    void expectPeerReadsExport(const fs::path& file) const {
        SCOPED_TRACE(file);
        const fs::path ours = home.write("ours.pgn", attempt({"convert", file}).out);
        const Finished peer = run(
            {peerProgram("pgn-extract"), {"-s", "--quiet", "--allownullmoves", "-w", "999", ours}});
        // Puzzles end in mate with the result "*", which we keep and the peer remarks on.
        const std::regex remark("Warning: Result of . is inconsistent.*\n.*\n.*\n");
        EXPECT_EQ(std::regex_replace(peer.errors, remark, ""), "");
        EXPECT_EQ(attempt({"replay", home.write("theirs.pgn", peer.out)}).out,
                  attempt({"replay", file}).out);
    }
};

TEST_F(Records, ReplayReportsABadGameAndGoesOn) {
    home.write("two.pgn", "1. Ne3 e5 *\n\n1. c4 *\n");
    const Finished finished = attempt({"replay", "two.pgn"});
    EXPECT_EQ(finished.code, 1);
    EXPECT_EQ(finished.errors, "two.pgn:1: game 1, move 1 (White): illegal move 'Ne3'\n");
    EXPECT_EQ(finished.out, "2\t1\trnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1\n");
}

TEST_F(Records, TheVariantFlagIsForGamesThatNameNone) {
    home.write("two.pgn", "1. a3 *\n\n[Variant \"Los Alamos Chess\"]\n1. a3 *\n");
    EXPECT_EQ(output({"replay", "two.pgn", "--variant", "gardner"}),
              "1\t1\trnbqk/ppppp/P4/1PPPP/RNBQK b - - 0 1\n"
              "2\t1\trnqknr/pppppp/6/P5/1PPPPP/RNQKNR b - - 0 1\n");
}

TEST_F(Records, ConvertWritesExportFormatAndKeepsTheNotes) {
    home.write("old.pgn",
               "[White \"Ren\xE9\"]\r\n1.e4! {best} (1.d4 d5) e5 2.Nf3 Nf6 3.Be2 3....Be7 "
               "4.0-0 0-0 1-0");
    const std::string converted = output({"convert", "old.pgn"});
    EXPECT_EQ(converted, R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "René"]
[Black "?"]
[Result "1-0"]

1. e4 $1 { best } (1. d4 d5) 1... e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O 1-0

)");
    EXPECT_EQ(output({"convert", home.write("new.pgn", converted)}), converted);
}

TEST_F(Records, WhatIsNoRecordIsNamed) {
    home.write("letter.txt", "Dear Sir, no games today.");
    home.write("chess.pgn", "1. e4 *");
    for (const char* command : {"replay", "convert"}) {
        expectRefusal({command, "absent.pgn"}, 1, "absent.pgn");
        expectRefusal({command, "."}, 1, "directory");
        expectRefusal({command, "letter.txt"}, 1, "letter.txt: the text holds no game");
    }
    expectRefusal({"convert", "chess.pgn", "--notation", "wxf"}, 1, "chess.pgn: game 1: ");
}

TEST_F(Records, PgnExtractReadsWhatWeWrite) {
    if (peerProgram("pgn-extract").empty()) GTEST_SKIP() << "skipped: no pgn-extract";
    expectPeerReadsExport(home.write("mixed.pgn", R"([White "A \"B\" C"]
{ first } 1. e4!? (1. d4 { a } (1. c4)) a6 2. e5 d5 3. exd6 Nf6 4. dxc7 e6 5. cxb8=N *

[Variant "Chess960"]
[FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1"]
1. O-O O-O-O *

[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 23"]
23... Kd7 24. e4 Ke6 *)"));
}

TEST_F(Records, PgnExtractReadsOurExportOfThePublicRecords) {
    SKIP_WITHOUT_PUBLIC_DATA();
    if (peerProgram("pgn-extract").empty()) GTEST_SKIP() << "skipped: no pgn-extract";
    for (const fs::directory_entry& file : fs::directory_iterator(publicData("pgn"))) {
        if (file.path().extension() == ".pgn") expectPeerReadsExport(file.path());
    }
}

}  // namespace
}  // namespace wc::test
