#include <algorithm>
#include <sstream>

#include "learn/puzzle_file.hpp"
#include "miner/appraisal.hpp"
#include "miner/commands.hpp"
#include "miner/soundness.hpp"
#include "rules/error.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace wc::miner {
namespace {

using Tags = std::vector<std::string>;

constexpr const char* kFork = "4k3/q6p/8/3N4/8/8/PP4PP/7K b - - 0 1,a7a8 d5c7 e8d7 c7a8";

learn::Puzzle puzzleOf(const std::string& row) {
    const test::TempFolder folder;
    return learn::readPuzzles(folder.write("one.csv", "FEN,Moves\n" + row), Folders::locate())
        .puzzles.at(0);
}

std::string flawOf(const std::string& row) {
    return flawIn(puzzleOf(row), ownOracle(20'000), kToConfirm);
}

TEST(Soundness, APuzzleNeedsOneWinningMoveAtEveryTurn) {
    EXPECT_EQ(flawOf(kFork), "");
    EXPECT_EQ(flawOf("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a7 e1e8"), "");
    EXPECT_EQ(flawOf("r5k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a8a7 e1e8"),
              "move 1, Re8#: Rd8# mates too");
    EXPECT_EQ(flawOf("7k/8/8/8/8/8/R7/1R4K1 b - - 0 1,h8g8 a2a3 g8h8 a3a7 h8g8 b1b8").substr(0, 12),
              "move 1, Ra3:");
    EXPECT_EQ(flawOf("4k3/q6p/8/3N4/8/8/PP4PP/7K b - - 0 1,a7a8 d5f6"),
              "move 1, Nf6+: Nc7+ is better");
    for (const std::string capture : {"b6a8", "f3a8"})
        EXPECT_NE(flawOf("6k1/r4ppp/1N6/8/8/5B2/5PPP/6K1 b - - 0 1,a7a8 " + capture), "");
}

TEST(Appraisal, NamesTheIdeaAndRatesALongerPuzzleHigher) {
    const learn::Puzzle mate = puzzleOf("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a7 e1e8");
    EXPECT_EQ(themesOf(mate), (Tags{"backRankMate", "mate", "mateIn1"}));
    EXPECT_EQ(themesOf(puzzleOf(kFork)), Tags{"fork"});
    EXPECT_EQ(themesOf(puzzleOf("8/4q3/8/4k3/8/8/8/R5K1 b - - 0 1,e7e8 a1e1 e5d5 e1e8")),
              Tags{"skewer"});
    EXPECT_LT(ratingOf(mate), ratingOf(puzzleOf(kFork)));
}

TEST(Miner, FindsThePuzzleWhereAGamesScoreTurns) {
    const test::TempFolder folder;
    Options options;
    options.files = {folder.write("games.txt",
                                  "1;4k3/q6p/8/3N4/8/8/PP4PP/7K b - - 0 1;1/2-1/2; a7a8 -100 d5c7 "
                                  "400 e8d7 400 c7a8 400\n")};
    std::ostringstream out;
    std::ostringstream log;
    runMine(options, out, log);
    EXPECT_EQ(log.str(), "1 puzzles from 1 games\n");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, kFork, out.str());
}

TEST(BuiltInPuzzles, EveryShortMateIsProvedToHaveOneSolution) {
    const Folders folders = Folders::locate();
    int mates = 0;
    for (const auto& puzzle : learn::readPuzzles(learn::builtInPuzzles(folders), folders).puzzles) {
        EXPECT_EQ(flawInMate(puzzle), "") << puzzle.id;
        mates += puzzle.endsInWin() ? 1 : 0;
    }
    EXPECT_GT(mates, 100);
}

/// With the settings that they were chosen by, which docs/learning.md gives.
void confirmSample(const char* variant, const std::string& peer, std::uint64_t nodes, int every) {
    if (test::peerProgram(peer).empty()) GTEST_SKIP() << peer << " is absent";
    const Options options{.files = {learn::builtInPuzzles(Folders::locate())},
                          .variant = variant,
                          .nodes = nodes,
                          .engine = peer,
                          .every = every};
    std::ostringstream out;
    std::ostringstream log;
    EXPECT_EQ(runConfirm(options, out, log), 0) << log.str();
    EXPECT_GE(std::ranges::count(out.str(), '\n'), 2 + 4);
}

TEST(BuiltInPuzzles, StockfishConfirmsASample) { confirmSample("chess", "stockfish", 200'000, 25); }
TEST(BuiltInPuzzles, FairyStockfishConfirmsASample) {
    confirmSample("xiangqi", "fairy-stockfish", 80'000, 20);
}

TEST(Peers, OneThatIsMissingOrDoesNotPlayTheGameIsAnError) {
    const learn::Puzzle puzzle = puzzleOf(kFork);
    EXPECT_THROW(peerOracle("no-such-engine", *puzzle.variant, 1), InputError);
    if (test::peerProgram("stockfish").empty()) GTEST_SKIP() << "stockfish is absent";
    Variant other = *puzzle.variant;
    other.id = "xiangqi";
    EXPECT_THROW(peerOracle("stockfish", other, 1), InputError);
}

}  // namespace
}  // namespace wc::miner
