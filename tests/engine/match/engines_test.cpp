#include "match/engines.hpp"

#include <algorithm>

#include "games.hpp"
#include "match/save.hpp"
#include "support/mock_engine.hpp"
#include "support/program.hpp"

namespace wc::test {
namespace {

using namespace std::chrono_literals;
using ::testing::IsNotSubstring;
using ::testing::IsSubstring;

class Engines : public ::testing::Test {
protected:
    std::string mock(const std::string& onGo, const std::string& onStop = ":") const {
        return "uci:" + mockEngine(folder, "mock", onGo, onStop);
    }
    std::string heard(const char* name = "mock") const {
        const std::filesystem::path log = folder.path() / (name + std::string(".log"));
        return std::filesystem::exists(log) ? readFile(log) : "";
    }
    Folders folders() const { return {Folders::locate().data, folder.path(), folder.path()}; }

    /// Lets the computer move, and gives the messages that came meanwhile.
    static std::string troubles(Match& match) {
        awaitComputer(match);
        std::string messages;
        for (const Happening& each : match.takeHappenings()) {
            if (const auto* trouble = std::get_if<happening::EngineTrouble>(&each)) {
                messages += trouble->message;
            }
        }
        return messages;
    }

    TempFolder folder;
};

TEST(Player, MayBeACharacterOrAnEngine) {
    for (const char* text : {"ai:3,troll", "ai:max,dragon", "uci:stockfish", "uci:/a,b/c d",
                             "uci:/x=y/a,b,Skill Level=3,Path="}) {
        EXPECT_EQ(toString(parsePlayer(text)), text);
    }
    const Player engine = parsePlayer("uci:/x=y/a,b,Skill Level=3,Path=");
    EXPECT_EQ(engine.program, "/x=y/a,b");
    EXPECT_EQ(engine.options, (decltype(engine.options){{"Skill Level", "3"}, {"Path", ""}}));
    EXPECT_EQ(ownName(parsePlayer("uci:/opt/fish,Hash=1")), "fish");
    EXPECT_EQ(ownName(parsePlayer("ai:2,troll")), "The Troll");
    EXPECT_ERROR(parsePlayer("ai:3,nobody"), "one of troll");
    EXPECT_ERROR(parsePlayer("uci:"), "program is missing");
    EXPECT_ERROR(parsePlayer("uci:fish,Hash=1,Ponder"), "'Ponder' is not Option=Value");
    EXPECT_ERROR(parsePlayer("uci:fish,Hash=1\nquit"), "control character");
}

TEST_F(Engines, OnePlaysAndItsThoughtIsKept) {
    const std::string engine = mock(
        "echo info depth 9 score mate -2 pv e7e5 g1f3 nonsense;"
        "echo info depth 9 multipv 2 score cp -40 pv c7c5;"
        "echo info string depth 1 score cp 5 pv e7e5; echo bestmove e7e5 ponder g1f3");
    Match match(chess("human", (engine + ",skill level=3").c_str(), "", "1+2"));
    play(match, "e4");
    EXPECT_EQ(troubles(match), "");
    EXPECT_EQ(match.sanMoves(), (Lines{"e4", "e5"}));
    EXPECT_EQ(match.thoughts().front(), std::nullopt);
    EXPECT_EQ(match.lastThought(),
              (Thought{Side::Black, -31996, -2, 9, {match.moves()[1], Move(6, 21)}}));
    EXPECT_EQ(heard(),
              "uci\nsetoption name Skill Level value 3\nucinewgame\nisready\n"
              "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4\n"
              "go wtime 62000 winc 2000 btime 60000 binc 2000\n");
    match.takeBack();
    EXPECT_EQ(match.lastThought(), std::nullopt);
}

TEST_F(Engines, OneThatFailsGivesAMessageAndTheGameGoesOn) {
    const std::pair<std::string, const char*> cases[] = {
        {"uci:/bin/true", "true has stopped running"},
        {"uci:" + (folder.path() / "absent").string(), "cannot be started"},
        {"uci:" + mockEngine(folder, "dies", "kill -KILL $$"), "Mock has stopped running"},
        {"uci:" + mockEngine(folder, "hangs", "sleep 600") + ",movetime=1,timeout=1",
         "Mock does not answer"},
        {"uci:" + mockEngine(folder, "babbles", "cat /dev/zero") + ",movetime=1,timeout=1",
         "Mock does not answer"},
        {"uci:" + mockEngine(folder, "cheats", "echo bestmove e2e5"), "illegal move 'e2e5'"},
        {"uci:" + mockEngine(folder, "passes", "echo bestmove 0000"), "illegal move '0000'"},
        {mock(":") + ",Hash=1", "Mock has no option 'Hash'"},
        {mock(":") + ",Skill Level=21", "Skill Level must be 0 to 20"},
    };
    for (const auto& [engine, cause] : cases) {
        Match match(chess(engine.c_str(), "human", "4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1", "0.05"));
        const std::string message = troubles(match);
        EXPECT_PRED_FORMAT2(IsSubstring, cause, message);
        EXPECT_PRED_FORMAT2(IsSubstring, "The computer plays on", message);
        ASSERT_EQ(match.moves().size(), 1U);
        ASSERT_TRUE(match.awaitsHuman());
    }
}

TEST_F(Engines, TheStandInGetsTheTimeBackAndPlaysToTheEnd) {
    Match match(chess((mock("while [ ! -e \"$0.go\" ]; do sleep 0.01; done; exit")).c_str(),
                      "human", "7k/8/5K2/8/8/8/8/R7 w - - 0 1", "1"));
    match.update(20s, true);
    EXPECT_EQ(match.timeLeft(Side::White), 40s);
    folder.write("mock.go", "");
    EXPECT_NE(troubles(match), "");
    EXPECT_EQ(match.timeLeft(Side::White), 60s);
    match.play(match.position().legalMoves().front());
    EXPECT_EQ(troubles(match), "");
    EXPECT_EQ(match.sanMoves().back().back(), '#');
}

TEST_F(Engines, AnAnswerFromBeforeATakeBackIsDropped) {
    const std::string engine =
        mock("case $position in *d2d4) echo bestmove d7d5 ;; esac", "echo bestmove e7e5");
    Match match(chess("human", (engine + ",movetime=600000").c_str()));
    play(match, "e4");
    while (heard().find("go ") == std::string::npos) std::this_thread::sleep_for(1ms);
    match.update(1s, true);
    match.takeBack();
    play(match, "d4");
    EXPECT_EQ(troubles(match), "");
    EXPECT_EQ(match.sanMoves(), (Lines{"d4", "d5"}));
}

TEST_F(Engines, LeavingAGameEndsAnEngineThatHangs) {
    {
        Match match(
            chess((mock("echo $$ > \"$0.id.log\"; sleep 600") + ",movetime=600000").c_str()));
        while (heard("mock.id").empty()) std::this_thread::sleep_for(1ms);
    }
    const std::string process = "/proc/" + std::to_string(std::stoi(heard("mock.id")));
    for (int wait = 0; wait < 6000 && std::filesystem::exists(process); ++wait) {
        std::this_thread::sleep_for(10ms);
    }
    EXPECT_FALSE(std::filesystem::exists(process));
}

TEST_F(Engines, InstalledOnesAreFound) {
    const std::string mine = mockEngine(folder, "engines/mine", ":");
    folder.write("engines/notes.txt", "no program");
    const std::vector<InstalledEngine> engines = installedEngines(folders());
    ASSERT_FALSE(engines.empty());
    EXPECT_EQ(toString(engines[0].player()), "uci:" + mine);
    EXPECT_EQ(std::ranges::count(engines, "notes.txt", &InstalledEngine::name), 0);
    EXPECT_EQ(std::ranges::count(engines, "stockfish", &InstalledEngine::name),
              peerProgram("stockfish").empty() ? 0 : 1);
}

TEST_F(Engines, ASaveKeepsCharactersAndInstalledEngines) {
    const std::string mine = mockEngine(folder, "engines/mine", "echo bestmove a2a3");
    const std::string options = ",Skill Level=4,Log File=/home/diary";
    MatchSetup setup = chess(("uci:/elsewhere/mine" + options).c_str(), "ai:2,troll");
    Match opened = readSave(writeSave(Match(setup)), folders());
    EXPECT_EQ(toString(opened.setup().players[0]), "uci:" + mine + options);
    EXPECT_EQ(opened.setup().players[1], setup.players[1]);
    while (opened.moves().empty()) opened.update(0s, true);
    EXPECT_EQ(opened.sanMoves(), Lines{"a3"});
    EXPECT_PRED_FORMAT2(IsSubstring, "a save may not set: Log File", takeTrace(opened).at(1));
    EXPECT_PRED_FORMAT2(IsSubstring, "Skill Level value 4", heard("engines/mine"));
    EXPECT_PRED_FORMAT2(IsNotSubstring, "diary", heard("engines/mine"));
    EXPECT_FALSE(isHarmlessOption("Hash", "1000000"));
}

TEST_F(Engines, ASaveRunsNoOtherProgram) {
    const std::string engine = mock("echo bestmove a2a3");
    std::string save = writeSave(Match(chess("ai:1")));
    save.replace(save.find("ai:1"), 4, engine);
    Match opened = readSave(save, folders());
    EXPECT_PRED_FORMAT2(IsSubstring, "no installed engine", troubles(opened));
    EXPECT_EQ(opened.moves().size(), 1U);
    EXPECT_PRED_FORMAT2(IsSubstring, engine, writeSave(opened));

    Match rematch({opened.setup().variant, "", {}, opened.setup().players});
    EXPECT_PRED_FORMAT2(IsSubstring, "no installed engine", troubles(rematch));
    EXPECT_EQ(heard(), "");
}

TEST(Computer, TellsWhatItThought) {
    Match match(chess("ai:9", "human", "7k/8/5K2/8/8/8/8/R7 w - - 0 1"));
    awaitComputer(match);
    const Thought thought = match.lastThought().value_or(Thought{});
    EXPECT_EQ(thought.mateIn, 2);
    ASSERT_EQ(thought.line.size(), 3U);
    EXPECT_EQ(thought.line.front(), match.moves().front());
}

TEST(Computer, ACharacterPlaysOtherwise) {
    const auto game = [](const char* white) {
        Match match(chess(white, "ai:3"));
        while (match.thinking() && match.moves().size() < 60) match.update(0s, true);
        return match.sanMoves();
    };
    EXPECT_NE(game("ai:3,troll"), game("ai:3,gargoyle"));
}

}  // namespace
}  // namespace wc::test
