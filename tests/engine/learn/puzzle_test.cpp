#include <set>

#include "../match/games.hpp"
#include "learn/drill.hpp"
#include "learn/puzzle_file.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

constexpr const char* kHeader =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
constexpr const char* kBackRank = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1";

std::string lichessRow(const std::string& moves = "a8a7 e1e8", const std::string& rating = "1234") {
    return "aB1," + std::string(kBackRank) + ',' + moves + ',' + rating +
           ",80,90,100,mate mateIn1,https://example.org/a/b#1,\n";
}

std::string replaced(const std::string& text, char letter, const std::string& by) {
    std::string result;
    for (const char each : text) result += each == letter ? by : std::string(1, each);
    return result;
}

void expectSolvable(const learn::Puzzle& puzzle) {
    learn::Drill drill(puzzle.task());
    for (int plies = 0; !drill.isDone(); ++plies) {
        ASSERT_LT(plies, std::ssize(puzzle.moves)) << puzzle.id;
        if (drill.hasMoreToShow()) {
            drill.advance();
        } else {
            ASSERT_FALSE(drill.attempt(drill.suggestion().value())) << puzzle.id;
        }
    }
}

class PuzzleFiles : public testing::Test {
protected:
    learn::PuzzleFile read(const std::string& text) {
        return learn::readPuzzles(home.write("my.csv", text), folders);
    }

    TempFolder home;
    Folders folders{Folders::locate().data, "", ""};
};

TEST_F(PuzzleFiles, TheBuiltInOnesAreManyGradedDistinctAndSolvable) {
    const learn::PuzzleFile file = learn::readPuzzles(learn::builtInPuzzles(folders), folders);
    EXPECT_EQ(file.rowsLeftOut, 0U);
    EXPECT_GE(file.puzzles.size(), 300U);
    std::map<std::string, std::set<int>> grades;
    std::set<std::uint64_t> positions;
    for (const learn::Puzzle& puzzle : file.puzzles) {
        grades[puzzle.variant->id].insert(learn::gradeOf(puzzle.rating.value()));
        EXPECT_TRUE(positions.insert(puzzle.task().posed().hash()).second) << puzzle.id;
        EXPECT_EQ(puzzle.key(), puzzle.id) << "players' progress is kept by the key";
        expectSolvable(puzzle);
    }
    for (const char* id : {"chess", "xiangqi", "great"}) EXPECT_GE(grades[id].size(), 4U) << id;
}

TEST_F(PuzzleFiles, VersionOneIsReadAndWrittenBack) {
    const std::string text = readFile(sourcePath("tests/engine/learn/puzzles-1.csv"));
    std::string written = learn::puzzleHeader();
    for (const learn::Puzzle& puzzle : read(text).puzzles) written += learn::toRow(puzzle) + '\n';
    EXPECT_EQ(written, text);
    EXPECT_ERROR(read("# wizardchess-puzzles 2\n"), "my.csv:1: it comes from a newer version");
}

TEST_F(PuzzleFiles, LichesssFormIsReadHoweverItWasSaved) {
    const std::string plain = kHeader + lichessRow();
    const std::string fen = kBackRank;
    const std::string forms[] = {
        plain,
        lichessRow(),
        "\xEF\xBB\xBF" + lichessRow(),
        "\xFF\xFE" +
            [&] {
                std::string wide;
                for (const char letter : replaced(plain, ',', "\t")) wide += {letter, '\0'};
                return wide;
            }(),
        replaced(plain, '\n', "\r\n"),
        "sep=;\n" + replaced(plain, ',', ";") + ";;;;\n\n",
        replaced(plain, ',', ", "),
        "My puzzles\n\n" + plain + kHeader,
        kHeader + lichessRow("\"a8a7  e1e8\"", "\"1,234\""),
        kHeader + lichessRow("a8a7 e1e8", "1234.0"),
        kHeader + lichessRow("a8a7 e1e8", "1.234E+03"),
        "themes,moves,Puzzle ID,fen,rating\nmate mateIn1,a8a7 e1e8,aB1," + fen + ",1234"};
    for (const std::string& form : forms) {
        const learn::PuzzleFile file = read(form);
        EXPECT_EQ(file.faults, Lines{}) << form;
        ASSERT_EQ(file.puzzles.size(), 1U) << form;
        EXPECT_EQ(learn::toRow(file.puzzles[0]),
                  "aB1,chess," + fen + ",a8a7 e1e8,1234,mate mateIn1");
    }
}

TEST_F(PuzzleFiles, ABadRowIsNamedAndTheRestAreRead) {
    const learn::PuzzleFile file =
        read(kHeader + lichessRow("a8a7 e1d8") + lichessRow() + lichessRow("e1e8") +
             lichessRow("a8a7 e1e8", "hard") + "cut,r5k1/5p");
    EXPECT_EQ(file.puzzles.size(), 1U);
    EXPECT_EQ(file.rowsLeftOut, 4U);
    EXPECT_EQ(file.faults.at(0), "my.csv:2: illegal move 'e1d8'");
    EXPECT_TRUE(file.faults.at(1).starts_with("my.csv:4: the moves must be in pairs"));
    EXPECT_TRUE(file.faults.at(2).starts_with("my.csv:5: the rating 'hard'"));
}

TEST_F(PuzzleFiles, AFileWithNoPuzzleSaysWhy) {
    EXPECT_ERROR(read(""), "the columns FEN and Moves were not found");
    EXPECT_ERROR(read("Name,Age\nAda,9\n"), "the columns FEN and Moves were not found");
    EXPECT_ERROR(read(kHeader), "there is no puzzle in it");
    EXPECT_ERROR(read(kHeader + lichessRow("a8a7 e1d8")), "my.csv:2: illegal move");
    EXPECT_ERROR(read("\x28\xB5\x2F\xFD...."), "Unpack it");
    EXPECT_ERROR(read(std::string(1 << 20, 'x')), "my.csv:1: this line is longer than 64 KB");
    EXPECT_ERROR(read("Variant,FEN,Moves\n../x.lua,8/8/8/8/8/8/8/8,a1a2"),
                 "not the id of a variant");
}

TEST_F(PuzzleFiles, ReadingStopsAtTheLimit) {
    std::string text = kHeader;
    for (std::size_t row = 0; row < learn::kMostPuzzleRows; ++row) text += lichessRow();
    EXPECT_FALSE(read(text + '\n').cutShort);
    const learn::PuzzleFile file = read(text + lichessRow() + std::string(1 << 20, 'x'));
    EXPECT_TRUE(file.cutShort);
    EXPECT_EQ(file.puzzles.size(), learn::kMostPuzzleRows);
}

TEST_F(PuzzleFiles, AreToldFromRecordsAndPositions) {
    EXPECT_TRUE(learn::looksLikePuzzles("db.csv.zst", ""));
    EXPECT_TRUE(learn::looksLikePuzzles("a.txt", kHeader));
    EXPECT_TRUE(learn::looksLikePuzzles("a.txt", lichessRow()));
    EXPECT_FALSE(learn::looksLikePuzzles("a.txt", kBackRank + std::string("; a comment")));
    EXPECT_FALSE(learn::looksLikePuzzles("a.pgn", "[Event \"FEN,Moves\"]"));
}

TEST_F(PuzzleFiles, AnotherMateSolvesAPuzzleToo) {
    learn::Drill drill(
        read("FEN,Moves\nr5k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a8a7 e1e8").puzzles[0].task());
    drill.advance();
    EXPECT_FALSE(drill.attempt(parseSan(drill.position(), "Rd8")));
    EXPECT_TRUE(drill.isDone());
}

TEST_F(PuzzleFiles, AllOfLichesssExtractCanBeSolved) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const learn::PuzzleFile file = learn::readPuzzles(publicData("puzzles/lichess.csv"), folders);
    EXPECT_EQ(file.puzzles.size(), 1499U);
    for (const learn::Puzzle& puzzle : file.puzzles) expectSolvable(puzzle);
}

TEST_F(PuzzleFiles, NameNoScriptInTheWorkingFolder) {
    home.write("stray", "error('it was run')");
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(home.path());
    EXPECT_ERROR(read("Variant,FEN,Moves\nstray,8/8/8/8/8/8/8/8,a1a2"), "unknown variant 'stray'");
    std::filesystem::current_path(before);
}

}  // namespace
}  // namespace wc::test
