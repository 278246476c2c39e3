#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "games.hpp"
#include "notation/fen.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace wc::test {
namespace {

/// One published position of Great Chess cannot arise: a cardinal stands on its en passant square.
/// Its counts let the pawn that takes the cardinal remove the pawn on g5 too. We take one piece.
/// This counts as the source does, so that all else in the position is still compared.
std::uint64_t perftAsPublished(const Position& position, int depth) {
    const std::string impossible = "5k4/10/4e1a3/2p2p1w2/1h2P5/3W2Pp2/2M1N1C3/2P4A2/4E5/5K3H";
    if (!toFen(position).starts_with(impossible)) return perft(position, depth);
    const Position oneTaken = play(position.sharedVariant(), impossible + " b", "hxg4");
    const Position bothTaken =
        play(position.sharedVariant(), "5k4/10/4e1a3/2p2p1w2/1h2P5/3W6/2M1N1p3/2P4A2/4E5/5K3H w");
    return perft(position, depth) - perft(oneTaken, depth - 1) + perft(bothTaken, depth - 1);
}

/// Checks the published counts to a quick depth, or to WIZARDCHESS_PERFT_DEPTH if that is set.
void expectPublishedCounts(const std::string& id, const std::string& file, int quickDepth) {
    const char* wanted = std::getenv("WIZARDCHESS_PERFT_DEPTH");
    const int deepest = wanted != nullptr ? std::stoi(wanted) : quickDepth;
    const VariantPtr variant = builtIn(id);
    std::ifstream lines(publicData("perft") / file);
    int checked = 0;
    for (std::string line; std::getline(lines, line);) {
        const Position position = parseFen(variant, line);
        std::istringstream counts(line.substr(line.find(';')));
        std::string label;
        for (std::uint64_t count = 0; counts >> label >> count;) {
            const int depth = std::stoi(label.substr(2));
            if (depth > deepest) continue;
            EXPECT_EQ(perftAsPublished(position, depth), count) << line << " at depth " << depth;
            ++checked;
        }
    }
    EXPECT_GT(checked, 30);
}

TEST(PublishedPerft, Chess) {
    SKIP_WITHOUT_PUBLIC_DATA();
    expectPublishedCounts("chess", "chess.epd", 4);
}

TEST(PublishedPerft, Chess960) {
    SKIP_WITHOUT_PUBLIC_DATA();
    expectPublishedCounts("chess960", "chess960.epd", 3);
}

TEST(PublishedPerft, Xiangqi) {
    SKIP_WITHOUT_PUBLIC_DATA();
    expectPublishedCounts("xiangqi", "xiangqi.epd", 4);
}

TEST(PublishedPerft, GreatChess) {
    SKIP_WITHOUT_PUBLIC_DATA();
    expectPublishedCounts("great", "great-chess.epd", 4);
}

TEST(Perft, StartingPositions) {
    EXPECT_EQ(perft(play("chess", ""), 0), 1U);
    EXPECT_EQ(perft(play("chess", ""), 5), 4865609U);
    EXPECT_EQ(perft(play("xiangqi", ""), 4), 3290240U);
    EXPECT_EQ(perft(play("great", ""), 4), 1690015U);
}

/// Fairy-Stockfish's count for each pair of position command and depth.
std::vector<std::uint64_t> peerCounts(const std::string& id,
                                      const std::vector<std::pair<std::string, int>>& questions) {
    std::string input = "setoption name UCI_Variant value ";
    input += id == "threecheck" ? "3check" : id == "chess960" ? "fischerandom" : id;
    input += id == "chess960" ? "\nsetoption name UCI_Chess960 value true\n" : "\n";
    for (const auto& [position, depth] : questions) {
        input += fmt::format("position {}\ngo perft {}\n", position, depth);
    }
    std::istringstream lines(run({peerProgram("fairy-stockfish"), {}, input + "quit\n"}).out);
    std::vector<std::uint64_t> counts;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("Nodes searched: ")) counts.push_back(std::stoull(line.substr(16)));
    }
    return counts;
}

class FairyStockfish : public ::testing::TestWithParam<std::string> {};

TEST_P(FairyStockfish, CountsTheSame) {
    if (peerProgram("fairy-stockfish").empty()) GTEST_SKIP() << "skipped: no fairy-stockfish";
    const VariantPtr variant = builtIn(GetParam());
    const std::size_t classical = variant->startFens.size() == 960 ? 518 : 0;
    std::vector<std::pair<std::string, int>> questions{{"startpos", 3}};
    std::vector<std::uint64_t> ours{perft(parseFen(variant, variant->startFens[classical]), 3)};
    int seen = 0;
    forRandomPositions(variant, Random(7), 600, [&](const Position& position) {
        // The peer does not see a win by the side to move, which no game can reach.
        if (position.isDecided() || ++seen % 5 != 0) return;
        const int depth = seen % 50 == 0 ? 3 : 2;
        questions.emplace_back("fen " + toFen(position), depth);
        ours.push_back(perft(position, depth));
    });
    const std::vector<std::uint64_t> theirs = peerCounts(GetParam(), questions);
    ASSERT_EQ(theirs.size(), ours.size());
    for (std::size_t at = 0; at < ours.size(); ++at) {
        EXPECT_EQ(ours[at], theirs[at]) << questions[at].first << " depth " << questions[at].second;
    }
}

INSTANTIATE_TEST_SUITE_P(Variants, FairyStockfish,
                         ::testing::Values("chess", "chess960", "xiangqi", "capablanca", "courier",
                                           "gardner", "grand", "kingofthehill", "knightmate",
                                           "losalamos", "minixiangqi", "shako", "shatranj",
                                           "threecheck"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace wc::test
