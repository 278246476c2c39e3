#include "engine.hpp"

namespace wc::test {
namespace {

using Year = Engine;

TEST_F(Year, EachGameRepeatsFromItsOwnSeed) {
    const Words games = linesOf(output({"year", "--mode", "team", "--seed", "5", "--games", "3"}));
    ASSERT_EQ(games.size(), 3);
    EXPECT_EQ(linesOf(output({"year", "--mode", "team", "--seed", "7"})), Words{games[2]});
    for (const char* key : {"\"winner\":", "\"rounds\":", "\"ended_by\":"})
        EXPECT_NE(games[0].find(key), std::string::npos);
}

TEST_F(Year, ASaveReplaysToTheSameEnd) {
    const std::string played = output({"year", "--mode", "voldemort", "--save", "game.json"});
    EXPECT_EQ(output({"year", "--resume", "game.json"}), played);
}

TEST_F(Year, BadInputIsRefused) {
    expectRefusal({"year", "--mode", "solo", "--players", "2"}, 1, "the solo game is for 1, not 2");
    expectRefusal({"year", "--mode", "chess"}, 2, "--mode");
    expectRefusal({"year", "--players", "9"}, 2, "--players");
    expectRefusal({"year", "--resume", "absent.json"}, 1, "absent.json");
}

}  // namespace
}  // namespace wc::test
