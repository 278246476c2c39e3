#include <algorithm>
#include <fstream>

#include "app/roster.hpp"
#include "rules/error.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;

constexpr int kHeadlong = input::kPaces - 1;
const char* const kMateInOne = "7k/R7/1R6/8/8/8/8/K7 w - - 0 1";

class Showcase : public Sitting {
protected:
    void open(const std::string& fen = "", bool tour = false, const char* variant = "chess") {
        launch(variant);
        session->overrideSetting(Setting::Duels, static_cast<int>(Duels::Off));
        session->showcase({session->activity().variant(), fen, {}, {}, {}, seed},
                          {{parsePlayer("ai:6"), parsePlayer("ai:6")}, tour, kHeadlong});
    }
    ui::ShowcaseView show() const { return session->view().showcase.value_or(ui::ShowcaseView{}); }
    std::size_t plies() const { return game().list.moves.size(); }
    /// Lets a long time pass, with the searches done.
    void idle() {
        for (int i = 0; i < 20; ++i) {
            session->settle();
            session->update(1.0F);
        }
    }
    std::vector<std::string> table() const {
        std::vector<std::string> rows;
        for (const ui::Standing& row : show().standings)
            rows.push_back(row.name + ' ' + row.score.points());
        return rows;
    }
};

TEST_F(Showcase, ScoresEachGameAndSwapsColoursAndKeepsNoFile) {
    open(kMateInOne);
    ASSERT_TRUE(eventually([&] { return show().result.has_value(); }));
    EXPECT_EQ(show().result.value_or(Caption{}).heading, "Duellist wins");
    EXPECT_EQ(show().next, "Next: Duellist II against Duellist, at Chess");
    ASSERT_TRUE(eventually([&] { return show().title == "Game 3 · Chess"; }));
    EXPECT_EQ(table(), (std::vector<std::string>{"Duellist 1", "Duellist II 1"}));
    session.reset();
    EXPECT_TRUE(filesIn(".").empty());
}

TEST_F(Showcase, ATourMovesOnAfterEachMatch) {
    open("", true, "xiangqi");
    tell({Command::Last});
    EXPECT_EQ(session->activity().variant()->id, "xiangqi");
    tell({Command::Last});
    EXPECT_NE(session->activity().variant()->id, "xiangqi");
    EXPECT_EQ(session->frame().statues.size(), session->activity().pieces().size());
    EXPECT_TRUE(eventually([&] { return plies() >= 2; }));
}

TEST_F(Showcase, PausesAndSteps) {
    open();
    tell({Command::AutoPlay});
    idle();
    EXPECT_EQ(plies(), 0U);
    tell({Command::Next});
    ASSERT_TRUE(eventually([&] { return plies() == 1; }));
    idle();
    EXPECT_EQ(plies(), 1U);
    tell({Command::Faster, Command::Slower, Command::AutoPlay});
    EXPECT_EQ(show().pace, kHeadlong - 1);
    EXPECT_TRUE(eventually([&] { return plies() == 2; }));
}

TEST_F(Showcase, ASeedRepeatsAGameAtAnyPace) {
    const auto opening = [&](const std::vector<input::Intent>& intents) {
        open();
        tell(intents);
        EXPECT_TRUE(eventually([&] { return plies() == 6; }));
        return game().list.moves;
    };
    EXPECT_EQ(opening({}), opening({Command::Slower}));
}

TEST_F(Showcase, ASideIsTakenOverAndHandedBackAndTheGameIsNotScored) {
    open(kMateInOne);
    tell({input::TakeOver{Side::White}});
    idle();
    EXPECT_TRUE(session->awaitsMove());
    EXPECT_EQ(session->keyFocus(), input::Focus::Keys::Game);
    type({"Kb1"});
    tell({input::TakeOver{}});
    ASSERT_TRUE(eventually([&] { return show().result.has_value(); }));
    EXPECT_EQ(game().list.moves.front(), "Kb1");
    EXPECT_EQ(table(), (std::vector<std::string>{"Duellist 0", "Duellist II 0"}));
}

TEST_F(Showcase, ABlunderIsCaptioned) {
    open("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    tell({input::TakeOver{Side::Black}});
    type({"Qh4"});
    EXPECT_EQ(session->view().caption.value_or(Caption{}).heading, "A blunder");
}

TEST_F(Showcase, ADeadDrawIsCutShort) {
    // No rule ends this, and it is level whatever the weights are.
    open("2b1k3/8/8/8/8/8/8/2B1K3 w - - 0 50");
    ASSERT_TRUE(eventually([&] { return show().result.has_value(); }));
    EXPECT_EQ(game().outcome, (Outcome{std::nullopt, "agreement"}));
    EXPECT_LE(plies(), 20U);
    EXPECT_EQ(table(), (std::vector<std::string>{"Duellist ½", "Duellist II ½"}));
}

TEST_F(Showcase, WaitsBehindAReviewAndLeavesThePlayersGameAlone) {
    launch();
    begin();
    type({"d4"});
    tell({input::Show{input::Screen::Showcase},
          input::StartShowcase{{parsePlayer("ai:1"), parsePlayer("ai:2")}, false, kHeadlong}});
    ASSERT_TRUE(eventually([&] { return plies() == 2; }));
    tell({Command::AutoPlay, Command::Review});
    EXPECT_EQ(session->view().waiting, ui::View::Waiting::Showcase);
    tell({Command::ReturnToGame});
    EXPECT_TRUE(show().paused);
    tell({Command::Continue});
    EXPECT_EQ(game().list.moves, std::vector<std::string>{"d4"});
}

TEST_F(Showcase, AnInstalledEngineIsOfferedAndItsDeathIsTold) {
    const std::filesystem::path program = folders.userData / "engines" / "mayfly";
    std::filesystem::create_directories(program.parent_path());
    std::ofstream(program) << "#!/bin/sh\nexit 3\n";
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    launch();
    tell({input::Show{input::Screen::Showcase}});
    const std::vector<ui::Opponent> offered = session->view().opponents;
    const auto engine = std::ranges::find(offered, "mayfly", &ui::Opponent::name);
    ASSERT_NE(engine, offered.end());

    session->showcase({session->activity().variant(), kMateInOne},
                      {{engine->player, parsePlayer("ai:1")}, false, kHeadlong});
    ASSERT_TRUE(eventually([&] { return !session->view().notice.empty(); }));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "mayfly", session->view().notice);
    ASSERT_TRUE(eventually([&] { return show().result.has_value(); }));
    EXPECT_EQ(game().plates[0].about, "failed; level 9 plays");
    EXPECT_EQ(table(), (std::vector<std::string>{"mayfly 0", "Novice 0"}));
}

TEST(Roster, AShowcaseIsForComputers) {
    EXPECT_GE(showcaseEntrants({}).size(), 4U);
    const std::vector<Player> pair = showcaseEntrants({std::nullopt, "ai:2"});
    ASSERT_EQ(pair.size(), 2U);
    EXPECT_EQ(toString(pair[1]), "ai:2");
    EXPECT_THROW(showcaseEntrants({"human", "ai:2"}), InputError);
}

}  // namespace
}  // namespace wc::app
