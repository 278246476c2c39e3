#include <algorithm>
#include <set>

#include "engine.hpp"

namespace wc::test {
namespace {

using Positions = Engine;

TEST_F(Positions, VariantsListsThePlayersOwnAndReportsABrokenOne) {
    const Words builtIn = linesOf(output({"variants"}));
    EXPECT_EQ(builtIn.at(0), "chess\tChess");
    for (const char* line : {"xiangqi\tXiangqi", "great\tGreat Chess", "chess960\tChess960"}) {
        EXPECT_EQ(std::ranges::count(builtIn, line), 1) << line;
    }

    home.write(".local/share/wizardchess/variants/mine.lua",
               "return { name = 'Mine %s {}', based_on = 'gardner' }");
    home.write(".local/share/wizardchess/variants/broken.lua", "\nreturn {");
    const Finished finished = attempt({"variants"});
    EXPECT_EQ(finished.code, 0);
    EXPECT_EQ(linesOf(finished.out).size(), builtIn.size() + 1);
    EXPECT_EQ(linesOf(finished.out).back(), "mine\tMine %s {}");
    EXPECT_NE(finished.errors.find("broken.lua:2: "), std::string::npos) << finished.errors;
    EXPECT_EQ(output({"perft", "--variant", "mine", "--depth", "1"}), "7\n");
}

TEST_F(Positions, PerftCounts) {
    EXPECT_EQ(output({"perft", "--depth", "0"}), "1\n");
    EXPECT_EQ(output({"perft", "--depth", "4"}), "197281\n");
    EXPECT_EQ(output({"perft", "--depth", "3", "--variant", "great"}), "44454\n");
    EXPECT_EQ(output({"perft", "--depth", "3", "--fen", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"}),
              "2812\n");
}

TEST_F(Positions, MovesAreWrittenInEachNotation) {
    EXPECT_EQ(linesOf(output({"moves"})).size(), 20U);
    EXPECT_EQ(output({"moves", "--moves", "e2e4 f7f5 d1h5"}), "g7g6\n");
    EXPECT_EQ(output({"moves", "--moves", "f3 e5 g4 Qh4"}), "");
    for (const auto& [notation, move] : {std::pair{"uci", "h3e3"},
                                         {"san", "Che3"},
                                         {"iccs", "h2e2"},
                                         {"wxf", "C2=5"},
                                         {"chinese", "炮二平五"}}) {
        const Words moves =
            linesOf(output({"moves", "--variant", "xiangqi", "--notation", notation}));
        EXPECT_EQ(std::set(moves.begin(), moves.end()).size(), 44U) << notation;
        EXPECT_EQ(std::ranges::count(moves, move), 1) << notation;
    }
}

TEST_F(Positions, MovesAreGivenInAnyNotationWithRanksFromOne) {
    const auto after = [&](const std::string& moves) {
        return output({"status", "--variant", "xiangqi", "--moves", moves});
    };
    for (const char* moves : {"Che3 Ng8", "C2=5 H8+7", " 炮二平五\t马８进７ "}) {
        EXPECT_EQ(after(moves), after("h3e3 h10g8")) << moves;
    }
    // Legal only if ranks counted from 0.
    expectRefusal({"status", "--variant", "xiangqi", "--moves", "a3a4"}, 1, "'a3a4'");
}

TEST_F(Positions, StatusSaysHowTheGameStands) {
    EXPECT_EQ(output({"status", "--moves", "e2e4"}),
              "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n* ongoing\n");
    const std::string there = "Nf3 Nf6 Ng1 Ng8 ";
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--moves", "e4 f5 Qh5"}, "* check"},
        {{"--moves", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"}, "1-0 checkmate"},
        {{"--moves", there + there}, "* claim-threefold"},
        {{"--moves", there + there + there + there}, "1/2-1/2 fivefold"},
        {{"--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 100 90"}, "* claim-fifty-moves"},
        {{"--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 150 90"}, "1/2-1/2 seventy-five-moves"},
        {{"--fen", "7k/5Q2/8/8/8/8/8/K7 b"}, "1/2-1/2 stalemate"},
        {{"--fen", "1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "--moves", "axb8=N"},
         "1/2-1/2 insufficient-material"},
        {{"--variant", "xiangqi", "--fen", "4k4/9/9/9/9/9/9/9/R8/3K5 w", "--moves",
          "a2e2 e10f10 e2f2 f10e10 f2e2 e10f10 e2f2 f10e10 f2e2"},
         "0-1 perpetual-check"}};
    for (auto [arguments, standing] : cases) {
        arguments.insert(arguments.begin(), "status");
        EXPECT_EQ(linesOf(output(arguments)).at(1), standing);
    }
}

TEST_F(Positions, TheSeedDrawsTheStart) {
    const auto start = [&](const char* seed) {
        return output({"status", "--variant", "chess960", "--seed", seed});
    };
    EXPECT_EQ(start("10"), start("010"));
    EXPECT_NE(start("10"), start("11"));
}

TEST_F(Positions, BadInputIsNamedAndExitsWithOne) {
    expectRefusal({"status", "--fen", "8/8/8 w"}, 1, "8/8/8");
    expectRefusal({"moves", "--fen", ""}, 1, "empty");
    expectRefusal({"status", "--moves", "e2e4 e7e4"}, 1, "ply 2: illegal move 'e7e4'");
    expectRefusal({"status", "--moves", "hello"}, 1, "'hello'");
    expectRefusal({"perft", "--depth", "1", "--variant", "xianqi"}, 1, "did you mean 'xiangqi'");
    expectRefusal({"moves", "--variant", "absent.lua"}, 1, "absent.lua");
    expectRefusal({"moves", "--notation", "wxf"}, 1, "does not fit Chess");
}

TEST_F(Positions, BadUsageExitsWithTwo) {
    expectRefusal({"frobnicate"}, 2, "frobnicate");
    expectRefusal({"perft"}, 2, "--depth");
    expectRefusal({"perft", "--depth", "-1"}, 2, "--depth");
    expectRefusal({"moves", "--notation", "morse"}, 2, "morse");
    expectRefusal({"status", "--seed", "-1"}, 2, "--seed");
    expectRefusal({"replay"}, 2, "FILE");
    expectRefusal({"check"}, 2, "SCRIPT");
    EXPECT_NE(output({"--help"}).find("perft"), std::string::npos);
}

TEST_F(Positions, CheckGivesFileLineAndCause) {
    EXPECT_EQ(output({"check", sourcePath("scripts/variants/great.lua")}), "");
    for (const auto& [script, cause] :
         {std::pair{"return { name = 'x',\nbord = {} }", "unknown key 'bord'"},
          {"return {\nname = = }", "unexpected symbol"},
          {"\nlocal s = 'x' while true do s = s .. s end", "64 MB"},
          {"\nio.open('mine.lua')", "may not use 'io'"}}) {
        home.write("mine.lua", script);
        expectRefusal({"check", "mine.lua"}, 1, "mine.lua:2: ");
        expectRefusal({"check", "mine.lua"}, 1, cause);
    }
    expectRefusal({"check", "absent.lua"}, 1, "absent.lua");
}

TEST_F(Positions, CheckNamesANetworkThatDoesNotFit) {
    home.write("mine.lua", "return { name = 'Mine', based_on = 'chess' }");
    home.write("weights/mine.lua", readFile(sourcePath("scripts/variants/weights/chess.lua")));
    home.write("weights/mine.net", readFile(sourcePath("scripts/variants/weights/chess.net")));
    EXPECT_EQ(output({"check", "mine.lua"}), "");
    home.write("weights/mine.net", readFile(sourcePath("tests/engine/ai/network-v1.net")));
    expectRefusal({"check", "mine.lua"}, 1, "weights/mine.net: this network is passed over");
}

}  // namespace
}  // namespace wc::test
