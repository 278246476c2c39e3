#include <cmath>

#include "cli/adjudicator.hpp"
#include "cli/standings.hpp"
#include "engine.hpp"
#include "script/variant_loader.hpp"
#include "support/mock_engine.hpp"

namespace wc::test {
namespace {

using ::testing::IsSubstring;

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class Matches : public Engine {
protected:
    static Words match(const std::string& first, const std::string& second) {
        return {"match", "--first", first, "--second", second};
    }
    std::string file(const char* name) const { return readFile(home.path() / name); }

    const std::string self = "uci:" + builtProgram("wizardchess-engine").string();
};

TEST(Tally, GivesScoreMarginAndElo) {
    const cli::Tally tally{100, 60, 40};
    EXPECT_DOUBLE_EQ(tally.score(), 0.65);
    EXPECT_NEAR(tally.margin(), 1.96 * std::sqrt(0.1525 / 200), 0.001);
    EXPECT_NEAR(cli::eloOf(0.75), 190.85, 0.01);
    EXPECT_TRUE(std::isinf(cli::eloOf(1.2)));
    EXPECT_GT((cli::Tally{2, 0, 0}.margin()), 0.5);
}

TEST(Adjudicator, WaitsUntilBothAgree) {
    const auto verdict = [](int white, int black, int depth = 5) {
        cli::Adjudicator adjudicator;
        for (int ply = 1; ply <= 200; ++ply) {
            const ai::Choice choice{Move::null(), ply % 2 == 1 ? white : black, depth};
            if (const auto end =
                    adjudicator.hear(ply % 2 == 1 ? Side::White : Side::Black, choice)) {
                return std::string(end->score()) + " at " + std::to_string(ply);
            }
        }
        return std::string("none");
    };
    EXPECT_EQ(verdict(-800, 900), "0-1 at 8");
    EXPECT_EQ(verdict(5, -10), "1/2-1/2 at 80");
    EXPECT_EQ(verdict(800, 800), "none");
    EXPECT_EQ(verdict(800, -100), "none");
    EXPECT_EQ(verdict(0, 0, 0), "none");
}

TEST_F(Matches, ASeedRepeatsAMatchWhateverTheJobs) {
    const Words levels = match("ai:1", "ai:3,troll") + Words{"--games", "4", "--seed", "5"};
    const std::string printed = output(levels + Words{"--pgn", "one.pgn"});
    EXPECT_EQ(output(levels + Words{"--pgn", "two.pgn", "--jobs", "3"}), printed);
    EXPECT_EQ(file("one.pgn"), file("two.pgn"));

    const Words lines = linesOf(printed);
    const Words games = linesOf(output({"replay", "one.pgn"}));
    ASSERT_EQ(games.size(), 4U);
    cli::Tally tally;
    for (std::size_t game = 0; game < 4; ++game) {
        const Words fields = uci::split(lines.at(game));
        EXPECT_EQ(fields.at(1 + game % 2), "ai:1");
        EXPECT_EQ(fields.at(5), uci::split(games[game]).at(1));
        const char* win = game % 2 == 0 ? "1-0" : "0-1";
        ++(fields[3] == win ? tally.wins : fields[3] == "1/2-1/2" ? tally.draws : tally.losses);
    }
    EXPECT_EQ(lines.back(), tally.text());

    output(match("ai:1", "ai:3,troll") + Words{"--skip", "2", "--seed", "5", "--pgn", "rest.pgn"});
    EXPECT_TRUE(file("one.pgn").ends_with(file("rest.pgn")));

    Words openings;
    for (const std::string& line : linesOf(file("one.pgn"))) {
        if (line.starts_with("1. ")) openings.push_back(line.substr(0, line.find(" 4. ")));
    }
    EXPECT_EQ(openings.at(0), openings.at(1));
    EXPECT_NE(openings.at(0), openings.at(2));
}

TEST_F(Matches, EachOpeningIsPlayedFromBothSidesAndSummedUp) {
    home.write("mates.fen",
               "# White mates at once\r\n\r\n7k/8/6K1/8/8/8/8/R7 w - - 0 1\r\n"
               "k6n/8/1K6/8/8/8/8/7R w - - bm Rxh8;\r\n");
    EXPECT_EQ(output(match("ai:max", "ai:max,without=table") +
                     Words{"--openings", "mates.fen", "--games", "3", "--depth", "1"}),
              "1\tai:max\tai:max,without=table\t1-0\tcheckmate\t1\t+1 =0 -0\n"
              "2\tai:max,without=table\tai:max\t1-0\tcheckmate\t1\t+1 =0 -1\n"
              "3\tai:max\tai:max,without=table\t1-0\tcheckmate\t1\t+2 =0 -1\n"
              "ai:max against ai:max,without=table: 3 games of 1.0 plies on average\n"
              "Score 66.7% ± 62.6, Elo +120 (-547 to +inf), at 95%\n"
              "Ended by                        won  drawn   lost\n"
              "  checkmate                       2      0      1\n"
              "A game       captures checks  depth  plies to win\n"
              "  first           0.3    0.7    1.0           1.0\n"
              "  second          0.0    0.3    1.0           1.0\n"
              "+2 =0 -1\n");
}

TEST_F(Matches, AnEngineThatFailsForfeitsAndStartsAfresh) {
    for (const auto& [onGo, reason] :
         {std::pair("exit", "engine-died"), std::pair("sleep 600", "engine-hung"),
          std::pair("echo bestmove a1a1", "illegal-move")}) {
        const std::string engine = "uci:" + mockEngine(home, reason, onGo) +
                                   ",timeout=" + (onGo[0] == 's' ? "1" : "60000");
        const Finished finished = attempt(match("ai:1", engine) + Words{"--movetime", "1"});
        EXPECT_EQ(finished.code, 0);
        EXPECT_PRED_FORMAT2(IsSubstring, "game 2: Mock ", finished.errors);
        EXPECT_PRED_FORMAT2(IsSubstring, std::string("0-1\t") + reason, finished.out);
        EXPECT_TRUE(finished.out.ends_with("\n+2 =0 -0\n"));
    }
}

TEST_F(Matches, AnOutsideEnginesLossCanBeForgiven) {
    home.write("mate.fen", "7k/8/6K1/8/8/8/8/R7 w");
    const std::string printed =
        output(match("ai:1", self) +
               Words{"--openings", "mate.fen", "--depth", "2", "--forgive", "checkmate"});
    EXPECT_PRED_FORMAT2(IsSubstring, "1/2-1/2\tforgiven-checkmate", printed);
    EXPECT_TRUE(printed.ends_with("\n+0 =1 -1\n"));
}

TEST_F(Matches, AFlagFalls) {
    const std::string slow = "uci:" + mockEngine(home, "slow", "sleep 1.1; echo bestmove e2e4");
    EXPECT_PRED_FORMAT2(IsSubstring, "0-1\ttime",
                        output(match(slow + ",timeout=600000", "ai:1") +
                               Words{"--clock", "0.017", "--games", "1", "--opening-plies", "0"}));
}

TEST_F(Matches, AnInterruptedMatchStillSumsUp) {
    home.write("mate.fen", "7k/8/6K1/8/8/8/8/R7 w");
    const std::string engine = "uci:" + mockEngine(home, "mock", "kill -INT $PPID");
    const Finished finished = attempt(match("ai:1", engine + ",timeout=600000") +
                                      Words{"--openings", "mate.fen", "--games", "10"});
    EXPECT_EQ(finished.errors, "Stopped early.\n");
    EXPECT_TRUE(finished.out.ends_with("\n+1 =0 -0\n"));
}

TEST_F(Matches, XiangqiEnginesMayCountRanksFromZeroOrOne) {
    // Like Pikafish, this one plays Xiangqi alone and has no option that says so.
    const std::filesystem::path pure =
        home.write("pure",
                   "#!/bin/sh\n{ echo setoption name UCI_Variant value xiangqi\n"
                   "echo setoption name Ranks From Zero value true; cat; } |\n'" +
                       self.substr(4) + "' | grep --line-buffered -v '^option'\n");
    std::filesystem::permissions(pure, std::filesystem::perms::owner_all);
    const std::string printed =
        output(match("uci:" + pure.string(), self) +
               Words{"--variant", "xiangqi", "--nodes", "300", "--games", "1"});
    const Words fields = uci::split(linesOf(printed).at(0));
    EXPECT_GT(std::stoi(fields.at(fields.size() - 4)), 12) << "plies";
}

TEST_F(Matches, RealEnginesPlayWhatTheyKnowAndNothingElse) {
    if (peerProgram("fairy-stockfish").empty() || peerProgram("stockfish").empty()) {
        GTEST_SKIP() << "skipped: Stockfish and Fairy-Stockfish are not both installed";
    }
    const Words quickly{"--depth", "2", "--games", "1", "--adjudicate", "--variant"};
    for (const char* id : {"chess960", "xiangqi", "capablanca", "grand", "threecheck"}) {
        output(match("ai:2", "uci:" + peerProgram("fairy-stockfish").string()) + quickly +
               Words{id});
    }
    const Words stockfish = match("ai:2", "uci:" + peerProgram("stockfish").string()) + quickly;
    output(stockfish + Words{"chess960"});
    for (const char* id : {"xiangqi", "kingofthehill", "great"}) {
        expectRefusal(stockfish + Words{id}, 1, "does not play");
    }
}

TEST_F(Matches, AnEngineThatNeverGreetsIsGivenUp) {
    const std::filesystem::path mute = home.write("mute", "#!/bin/sh\nsleep 600\n");
    std::filesystem::permissions(mute, std::filesystem::perms::owner_all);
    try {
        const uci::Client client({mute, {}, uci::Millis(20)},
                                 loadVariant(Folders::locate(), "chess"));
        FAIL();
    } catch (const uci::EngineError& error) {
        EXPECT_STREQ(error.what(), "mute does not answer");
    }
}

TEST_F(Matches, BadInputIsRefusedBeforeAnyGame) {
    home.write("kept.pgn", "old");
    home.write("bad.fen", "7k/8/6K1/8/8/8/8/R7 w\nrubbish\n");
    const Words levels = match("ai:1", "ai:1");
    expectRefusal(match("ai:1", "human"), 1, "only computers and engines");
    expectRefusal(match("ai:1", "ai:1,without=luck"), 1, "'luck' is none of table");
    expectRefusal(match("ai:1", "uci:absent") + Words{"--pgn", "kept.pgn"}, 1, "cannot be started");
    expectRefusal(match("ai:1", self + ",Hush=1"), 1, "no option 'Hush'");
    expectRefusal(levels + Words{"--openings", "bad.fen"}, 1, "bad.fen:2: bad FEN");
    expectRefusal(levels + Words{"--pgn", "absent/games.pgn"}, 1, "cannot be written");
    expectRefusal(levels + Words{"--games", "0"}, 2, "--games");
    expectRefusal(levels + Words{"--movetime", "-1"}, 2, "--movetime");
    expectRefusal({"match", "--first", "ai:1"}, 2, "--second");
    EXPECT_EQ(file("kept.pgn"), "old");
}

TEST_F(Matches, ASuitePrintsItsMisses) {
    const std::string mate = "7k/8/6K1/8/8/8/8/R7 w - - ";
    home.write("suite.epd", mate + "bm Ra2 Ra8#; id \"one\";\n" + mate + "am Ra8; id \"a; b\";\n" +
                                mate + "am Ra2;\n" + mate + "0 1 bm Kf7\n");
    EXPECT_EQ(output({"suite", "suite.epd", "--depth", "1", "--jobs", "2"}),
              "a; b\tam Ra8\tRa8#\t+M1/1\n4\tbm Kf7\tRa8#\t+M1/1\n2/4\n");
    home.write("bad.epd", mate + "bm Ra8;\n" + mate + "bm Qh5;\n");
    expectRefusal({"suite", "bad.epd"}, 1, "bad.epd:2: ");
}

TEST_F(Matches, AnalysePrintsLinesAndTheMove) {
    const Words lines = linesOf(output(
        {"analyse", "--moves", "f3 e5 g4", "--depth", "3", "--lines", "2", "--notation", "san"}));
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_TRUE(lines[0].starts_with("+M1/") && lines[0].ends_with("\tQh4#")) << lines[0];
    EXPECT_EQ(lines[2], "Qh4#");
    expectRefusal({"analyse", "--moves", "f3 e5 g4 Qh4"}, 1, "the game is over");
}

TEST_F(Matches, EnginesListsThePlayersOwn) {
    const std::string mine = mockEngine(home, ".local/share/wizardchess/engines/mine", ":");
    EXPECT_EQ(linesOf(output({"engines"})).at(0), "mine\t" + mine);
}

}  // namespace
}  // namespace wc::test
