// Speaks to the real program as a client does. The rules are those of the protocol's description
// of April 2006.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "ai/uci/child_process.hpp"
#include "ai/uci/limits.hpp"
#include "ai/uci/option.hpp"
#include "engine.hpp"

namespace wc::test {
namespace {

using namespace std::chrono_literals;
using ::testing::IsNotSubstring;
using ::testing::IsSubstring;

constexpr const char* kMateInTwo = "position fen 7k/8/5K2/8/8/8/8/R7 w - - 0 1\n";

class Conversation {
public:
    explicit Conversation(const std::filesystem::path& program) : process_(program) {}

    /// All that is said up to the end of a line that starts with `start`.
    std::string ask(const std::string& commands, std::string_view start) {
        process_.send(commands);
        std::string text;
        for (const auto began = uci::WallClock::now(); uci::since(began) < 2min;) {
            const std::optional<std::string> line = process_.receive(100ms);
            if (line) text += *line + '\n';
            if (line && line->starts_with(start)) return text;
            if (process_.ended()) break;
        }
        ADD_FAILURE() << "no '" << start << "' after '" << commands << "' in:\n" << text;
        return text;
    }

private:
    uci::ChildProcess process_;
};

class UciServer : public Engine {
protected:
    /// The input ends after these commands.
    std::string answer(const std::string& commands) const {
        const Finished finished = run({program, {}, commands, home.path()});
        EXPECT_EQ(finished.code, 0);
        EXPECT_EQ(finished.errors, "");
        return finished.out;
    }

    /// The word after the last `key`.
    static std::string last(const std::string& text, const std::string& key) {
        const std::size_t at = text.rfind(key + ' ');
        return at == std::string::npos ? "" : uci::split(text.substr(at + key.size())).at(0);
    }
    std::string bestMove(const std::string& commands) const {
        return last(answer(commands), "bestmove");
    }

    const std::filesystem::path program = builtProgram("wizardchess-engine");
};

TEST_F(UciServer, IntroducesItselfAndItsOptions) {
    const Words lines = linesOf(answer("uci\nisready\nquit\nisready\n"));
    ASSERT_GT(lines.size(), 4U);
    EXPECT_TRUE(lines[0].starts_with("id name Wizard Chess"));
    EXPECT_TRUE(lines[1].starts_with("id author "));
    EXPECT_EQ(Words(lines.end() - 2, lines.end()), (Words{"uciok", "readyok"}));

    std::vector<uci::Option> options;
    for (const std::string& line : lines) options.push_back(uci::readOption(uci::split(line)));
    for (const char* name :
         {"Hash", "Threads", "MultiPV", "Skill Level", "Ponder", "UCI_Chess960"}) {
        EXPECT_NE(uci::findOption(options, name), nullptr) << name;
    }
    const uci::Option* variants = uci::findOption(options, "UCI_Variant");
    ASSERT_NE(variants, nullptr);
    EXPECT_EQ(variants->choices.size(), linesOf(output({"variants"})).size());
}

TEST_F(UciServer, PlaysEveryVariant) {
    for (const std::string& line : linesOf(output({"variants"}))) {
        const std::string id = uci::split(line).at(0);
        const std::string fen = linesOf(output({"status", "--variant", id})).at(0);
        const std::string move = bestMove(fmt::format(
            "setoption name UCI_Variant value {}\nposition fen {}\ngo depth 2\n", id, fen));
        EXPECT_EQ(std::ranges::count(linesOf(output({"moves", "--variant", id})), move), 1) << id;
    }
}

TEST_F(UciServer, TakesAnyWhiteSpaceAnyLineEndAndUnknownWords) {
    EXPECT_EQ(answer("\t joho  isready \r\ndebug on\rstop\nponderhit\n\nregister later\nisready"),
              "readyok\nreadyok\n");
    EXPECT_EQ(last(answer("setoption   name \t multipv value  2\ngo depth 2\n"), "multipv"), "2");
}

TEST_F(UciServer, KeepsToEachLimit) {
    EXPECT_EQ(last(answer("go depth 5\n"), " depth"), "5");
    const int nodes = std::stoi(last(answer("go nodes 20000\n"), "nodes"));
    EXPECT_GT(nodes, 5000);
    EXPECT_LT(nodes, 22'000);
    EXPECT_GE(std::stoi(last(answer("go movetime 150\n"), "time")), 145);
    EXPECT_PRED_FORMAT2(IsSubstring, "score mate 2",
                        answer(std::string(kMateInTwo) + "go mate 2\n"));
    EXPECT_PRED_FORMAT2(IsSubstring, "score mate -1",
                        answer("position fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1\ngo depth 4\n"));
    // These would run for days if they read the wrong clock, or if a missing mate were sought on.
    for (const char* commands :
         {"go wtime 300 btime 9000000000 binc 900000000", "go wtime -5 btime 0", "go mate 1",
          "position startpos moves e2e4\ngo btime 300 wtime 9000000000 movestogo 1", "go nodes 0",
          "go depth 0", "go depth 99999999999999999999 movetime 0"}) {
        const std::string text = answer(commands);
        EXPECT_EQ(last(text, "bestmove").size(), 4U) << commands;
        EXPECT_NE(last(text, "bestmove"), "0000") << commands;
    }
}

TEST_F(UciServer, SearchesOnlyTheMovesNamed) {
    EXPECT_EQ(bestMove("go searchmoves h2h4 depth 3\n"), "h2h4");
    const std::string text = answer(std::string(kMateInTwo) + "go depth 3 searchmoves a1h8 a1a2\n");
    EXPECT_PRED_FORMAT2(IsSubstring, "info string illegal move 'a1h8'", text);
    EXPECT_EQ(last(text, "bestmove"), "a1a2");
}

TEST_F(UciServer, GivesSeveralLinesBestFirst) {
    const Words lines = linesOf(answer("setoption name MultiPV value 3\ngo depth 5\n"));
    ASSERT_GT(lines.size(), 4U);
    std::set<std::string> moves;
    int score = 9999;
    for (std::size_t rank = 1; rank <= 3; ++rank) {
        const std::string& line = lines[lines.size() - 5 + rank];
        EXPECT_EQ(last(line, "multipv"), std::to_string(rank));
        EXPECT_LE(std::stoi(last(line, "cp")), score);
        score = std::stoi(last(line, "cp"));
        moves.insert(last(line, " pv"));
    }
    EXPECT_EQ(moves.size(), 3U);
    EXPECT_EQ(last(lines.back(), "bestmove"), last(lines[lines.size() - 4], " pv"));
}

TEST_F(UciServer, SkillLevelHashAndThreadsTakeEffect) {
    EXPECT_EQ(last(answer("setoption name Skill Level value 1\ngo depth 9\n"), " depth"), "1");
    const auto fill = [&](const std::string& megabytes) {
        return std::stoi(last(
            answer("setoption name Hash value " + megabytes + "\ngo nodes 60000\n"), "hashfull"));
    };
    EXPECT_GT(fill("1"), 4 * fill("32"));
    EXPECT_PRED_FORMAT2(
        IsSubstring, "score mate 2",
        answer(std::string(kMateInTwo) + "setoption name Threads value 3\ngo mate 2\n"));
}

TEST_F(UciServer, ANewGameForgetsTheLast) {
    const std::string once = last(answer("go depth 7\n"), "nodes");
    EXPECT_NE(last(answer("go depth 7\ngo depth 7\n"), "nodes"), once);
    EXPECT_EQ(last(answer("go depth 7\nucinewgame\ngo depth 7\n"), "nodes"), once);
    EXPECT_EQ(last(answer("go depth 7\nsetoption name Clear Hash\ngo depth 7\n"), "nodes"), once);
}

TEST_F(UciServer, Chess960CastlesKingTakesRook) {
    const std::string castle =
        "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves e1g1\n";
    const std::string shuffled = "setoption name UCI_Chess960 value true\n";
    EXPECT_EQ(bestMove(castle), "e1g1");
    EXPECT_EQ(bestMove(shuffled + castle), "e1h1");
    EXPECT_EQ(bestMove(shuffled +
                       "position fen 4k3/8/8/8/8/8/8/RK4R1 w GA -\ngo depth 1 searchmoves b1a1\n"),
              "b1a1");
    EXPECT_EQ(bestMove("setoption name UCI_Variant value fischerandom\n"
                       "position startpos\ngo depth 1 searchmoves g1f3\n"),
              "g1f3");
}

TEST_F(UciServer, XiangqiRanksCountFromOneOrFromZero) {
    const std::string xiangqi = "setoption name UCI_Variant value xiangqi\n";
    EXPECT_EQ(bestMove(xiangqi + "position startpos moves h3e3\ngo depth 1 searchmoves h10g8\n"),
              "h10g8");
    EXPECT_EQ(bestMove(xiangqi + "setoption name Ranks From Zero value true\n" +
                       "position startpos moves h2e2\ngo depth 1 searchmoves h9g7\n"),
              "h9g7");
}

TEST_F(UciServer, AnEndedGameHasNoMove) {
    EXPECT_EQ(answer("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n"),
              "info depth 0 score mate 0\nbestmove 0000\n");
    EXPECT_EQ(answer("position fen 7k/5Q2/8/8/8/8/8/K7 b - -\ngo depth 3\n"),
              "info depth 0 score cp 0\nbestmove 0000\n");
    // A client may play on past a draw.
    EXPECT_NE(bestMove("position fen 7k/8/8/8/8/8/8/K7 b - -\ngo depth 3\n"), "0000");
}

TEST_F(UciServer, BadInputIsNamedAndItGoesOn) {
    const std::pair<std::string, const char*> cases[] = {
        {"frobnicate {}", "unknown command 'frobnicate {}'"},
        {"setoption name Nonsense value 1", "no option 'Nonsense'"},
        {"setoption", "no option ''"},
        {"setoption name Hash value lots", "Hash must be a whole number"},
        {"setoption name Threads value 0", "it is now 1"},
        {"setoption name Ponder value 7", "true or false"},
        {"setoption name Character value nobody", "cannot be 'nobody'"},
        {"setoption name UCI_Variant value shogi", "no variant 'shogi'"},
        {"position", "startpos or fen"},
        {"position fen 8/8 w", "bad FEN"},
        {"position startpos moves e2e4 e2e4", "ply 2: illegal move 'e2e4'"},
        {"go depth x nodes 9", "depth needs a whole number"},
        {std::string(3'000'000, 'x'), "at most 1048576 bytes"},
    };
    for (const auto& [command, cause] : cases) {
        const std::string text =
            answer(command + "\nposition startpos\ngo depth 1 searchmoves a2a3\n");
        EXPECT_TRUE(text.starts_with("info string ")) << text;
        EXPECT_PRED_FORMAT2(IsSubstring, cause, text);
        EXPECT_EQ(last(text, "bestmove"), "a2a3");
    }
    EXPECT_EQ(bestMove("position startpos moves e2e5\ngo depth 1\n"), "0000");
}

TEST_F(UciServer, AnswersIsReadyWhileSearchingAndStopsWhenTold) {
    Conversation engine(program);
    engine.ask("go infinite", "info depth 4");
    EXPECT_PRED_FORMAT2(IsNotSubstring, "bestmove", engine.ask("isready", "readyok"));
    EXPECT_NE(last(engine.ask("stop", "bestmove"), "ponder"), "");
    engine.ask("go movetime 9000000", "info depth 2");
    engine.ask("stop", "bestmove");
    EXPECT_EQ(engine.ask("stop\nisready", "readyok"), "readyok\n");
    EXPECT_EQ(bestMove("go depth 90\nquit\n").size(), 4U);
    EXPECT_EQ(bestMove("go infinite\n").size(), 4U);
}

TEST_F(UciServer, HoldsItsMoveWhilePonderingOrInfiniteEvenAfterMate) {
    for (const auto& [go, release] : {std::pair("ponder", "ponderhit"), std::pair("ponder", "stop"),
                                      std::pair("infinite", "stop")}) {
        Conversation engine(program);
        std::string text = engine.ask(std::string(kMateInTwo) + "go depth 7 " + go, "info depth 7");
        for (int round = 0; round < 50; ++round) text += engine.ask("isready", "readyok");
        EXPECT_PRED_FORMAT2(IsNotSubstring, "bestmove", text);
        EXPECT_PRED_FORMAT2(IsSubstring, "score mate 2", engine.ask(release, "bestmove"));
    }
}

TEST_F(UciServer, TheClockRunsOnlyFromPonderHit) {
    Conversation engine(program);
    engine.ask("position startpos moves e2e4\ngo ponder wtime 1 btime 1", "info depth 9");
    engine.ask("ponderhit", "bestmove");
}

TEST_F(UciServer, PolyglotPlaysAGameThroughIt) {
    const std::filesystem::path polyglot = peerProgram("polyglot");
    if (polyglot.empty()) GTEST_SKIP() << "skipped: polyglot is not installed";
    const std::filesystem::path script =
        home.write("adapter", "#!/bin/sh\ncd \"${0%/*}\" && exec '" + polyglot.string() +
                                  "' -noini -ec '" + program.string() + "'\n");
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);

    Conversation adapter(script);
    EXPECT_PRED_FORMAT2(IsSubstring, "myname=\"Wizard Chess",
                        adapter.ask("xboard\nprotover 2", "feature done=1"));
    adapter.ask("new\nforce\nsd 4\nsetboard 7k/8/8/8/8/8/8/KQ2R3 w - - 0 1\nping 1", "pong 1");
    std::string moves;
    std::string status;
    for (int ply = 0; ply < 40 && status != "1-0 checkmate"; ++ply) {
        moves += ' ' + last(adapter.ask("go", "move "), "move");
        status =
            linesOf(output({"status", "--fen", "7k/8/8/8/8/8/8/KQ2R3 w", "--moves", moves})).at(1);
    }
    EXPECT_EQ(status, "1-0 checkmate") << moves;
    adapter.ask("ping 2", "1-0");

    // With pondering and a clock, and then as an analyst.
    const std::string reply =
        adapter.ask("new\nhard\nlevel 0 0:02 0\ntime 200\notim 200\nusermove e2e4", "move ");
    output({"status", "--moves", "e2e4 " + last(reply, "move")});
    adapter.ask("force\npost\nsetboard 7k/8/5K2/8/8/8/8/R7 w - - 0 1\nanalyze", "3 ");
    adapter.ask("exit\nping 3", "pong 3");
}

}  // namespace
}  // namespace wc::test
