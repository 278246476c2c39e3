#include "desktop.hpp"

namespace wc::test {
namespace {

TEST(Window, AQuickYearAtHogwartsFromTheTitleToTheHouseCup) {
    Desktop desktop;
    desktop.start({});
    desktop.press("year");
    desktop.press("seat2-3");
    desktop.press("begin");
    desktop.await("year");
    desktop.press("option-0");
    nlohmann::json asked = desktop.await("year");
    desktop.press("faster");
    desktop.press("faster");

    int moves = 0;
    for (; !asked.contains("ending"); asked = desktop.await("year")) {
        if (asked["buttons"].empty()) {
            desktop.click(asked["squares"].begin().key());
            ++moves;
        } else {
            desktop.press(asked["buttons"][0]);
        }
    }
    EXPECT_GT(moves, 2);
    EXPECT_TRUE(asked["ending"].get<std::string>().starts_with("The House Cup goes to"));
    desktop.press("title");
    desktop.awaitControl("new-game");
    EXPECT_EQ(desktop.quit().errors, "");
}

}  // namespace
}  // namespace wc::test
