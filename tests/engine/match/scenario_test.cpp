#include "match/scenario.hpp"

#include "games.hpp"
#include "support/files.hpp"

namespace wc::test {
namespace {

Scenario challenge() { return loadScenario(Folders::locate(), "final-challenge"); }

Scenario::Tale verdictAfter(const std::string& moves, bool won) {
    const Scenario scenario = challenge();
    Match match({scenario.variant, scenario.fen});
    play(match, moves);
    match.resign(Side::Black);
    const Outcome outcome = match.outcome().value();
    EXPECT_EQ(scenario.isWon(match.moves(), outcome), won) << moves;
    return scenario.verdict(match.moves(), outcome);
}

TEST(FinalChallenge, IsWonOnlyByAMateWithTheBishopsRiderUnharmed) {
    EXPECT_EQ(verdictAfter("Qxd3 Rc3 Qxc3 Nh3+ Qxh3 Bc5+ Qe3 Bxe3#", true).heading,
              "The way is open");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "went down with the bishop",
                        verdictAfter("Qxd3 Rc3 Qxc3 Bc5+ Qxc5 Nh3#", false).text);
    EXPECT_EQ(verdictAfter("Qxd3", false).heading, "Defeat");
    EXPECT_EQ(challenge().verdict({}, {std::nullopt, "agreement"}).heading, "No way through");
}

TEST(FinalChallenge, TheComputerKeepsToTheLineAndThenPlaysInEarnest) {
    const Scenario scenario = challenge();
    const auto gameAfter = [&](const Lines& replies) {
        Match match({.variant = scenario.variant,
                     .fen = scenario.fen,
                     .players = {parsePlayer("ai:12"), {}},
                     .composed = scenario.line});
        awaitComputer(match);
        for (const std::string& reply : replies) {
            play(match, reply);
            awaitComputer(match);
        }
        return match;
    };
    EXPECT_EQ(gameAfter({"Rc3", "Nh3+", "Bc5+", "Bxe3#"}).moves(), scenario.line);
    EXPECT_EQ(gameAfter({"Rf2"}).sanMoves().back(), "Qd8+") << "it mates in three";
}

TEST(Scenarios, APlayersOwnIsListedAndAMistakeNamesItsLine) {
    TempFolder home;
    const Folders folders{Folders::locate().data, home.path(), ""};
    const auto write = [&](const std::string& more) {
        home.write(
            "scenarios/ladder.lua",
            "return { name = 'Ladder', variant = 'chess', fen = '7k/8/8/8/8/8/R7/1R5K w', side = "
            "'white',\n"
            "opening = 'Climb.', task = 'Mate.', won = { heading = 'Up', text = 'Done.' },\n" +
                more + " }");
    };
    write("riders = { { square = 'a2', must_survive = true } }");
    EXPECT_EQ(listScenarios(folders).back().name, "Ladder");
    EXPECT_EQ(loadScenario(folders, "ladder").riders.size(), 1U);
    write("riders = { { square = 'a3' } }");
    EXPECT_ERROR(loadScenario(folders, "ladder"), "ladder.lua:3: no piece stands there");
    write("line = 'Ra7 Kh7'");
    EXPECT_ERROR(loadScenario(folders, "ladder"), "ladder.lua:3: ");
    EXPECT_ERROR(loadScenario(folders, "stairs"), "the scenarios are final-challenge, ladder");
}

}  // namespace
}  // namespace wc::test
