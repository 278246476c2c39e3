#include <algorithm>

#include "app/learn/academy.hpp"
#include "app/learn/practising.hpp"
#include "notation/fen.hpp"
#include "notation/uci.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using input::Screen;
using Mood = ui::CoachView::Mood;

class Learning : public Sitting {
protected:
    Learning() { enter(); }

    void enter() {
        launch();
        session->overrideSetting(Setting::Duels, static_cast<int>(Duels::Off));
    }
    const learn::Drill& drill() const {
        return dynamic_cast<const Practising&>(session->activity()).drill();
    }
    ui::CoachView coach() const { return *session->view().coach; }
    void watch() {
        do {
            session->update(2.0F);
            tell({});
        } while (drill().hasMoreToShow());
    }
    void solve() {
        for (watch(); !drill().isDone(); watch()) {
            const int before = drill().rightMoves();
            type({toUci(drill().position(), drill().suggestion().value())});
            ASSERT_EQ(drill().rightMoves(), before + 1);
        }
    }
    ui::LearnView page(Screen screen) {
        tell({input::Show{screen}});
        return *session->view().learn;
    }
    int marked(scene::Mark::Type type) const {
        return static_cast<int>(
            std::ranges::count(session->frame().marks, type, &scene::Mark::type));
    }
};

TEST_F(Learning, EveryCourseCanBePlayedThroughByTheKeyboardAndEndsAtANewGame) {
    EXPECT_TRUE(session->view().newcomer);
    const ui::LearnView before = page(Screen::Lessons);
    for (const ui::LearnView::Course& course : before.courses) {
        tell({input::StartLesson{course.lessons.front().script}});
        for (const ui::LearnView::Lesson& lesson : course.lessons) {
            for (int step = 1; step <= lesson.steps; ++step) {
                SCOPED_TRACE(lesson.name + ", step " + std::to_string(step));
                ASSERT_EQ(coach().title, lesson.name);
                ASSERT_NO_FATAL_FAILURE(solve());
                ASSERT_EQ(coach().mood, Mood::Done);
                ASSERT_EQ(fen(), toFen(drill().position()));
                tell({Command::Confirm});
            }
        }
        ASSERT_EQ(session->screen(), Screen::NewGame);
        ASSERT_TRUE(session->activity().variant()->rules.royal) << "not the practice board's rules";
    }
    enter();
    EXPECT_FALSE(session->view().newcomer);
    const ui::LearnView after = page(Screen::Lessons);
    for (const ui::LearnView::Course& course : after.courses)
        EXPECT_TRUE(std::ranges::all_of(course.lessons, &ui::LearnView::Lesson::isDone));
}

TEST_F(Learning, AWrongMoveIsAnsweredAndTheWayIsShownAfterTwo) {
    tell({input::StartLesson{"check"}});
    const std::string start = fen();
    click("a1");
    click("b2");
    EXPECT_TRUE(coach().remark.starts_with("That piece cannot go to b2."));
    for (const char* square : {"a2", "a3"}) {
        EXPECT_FALSE(session->activity().arrow());
        click("a1");
        click(square);
        EXPECT_FALSE(session->awaitsMove());
        watch();
        EXPECT_EQ(coach().mood, Mood::Correcting);
        EXPECT_EQ(fen(), start);
    }
    EXPECT_TRUE(session->activity().arrow());
    tell({Command::Next, Command::Resign, Command::Review, input::JumpTo{0}});
    EXPECT_EQ(coach().place, "Step 1 of 4");
    EXPECT_TRUE(session->awaitsMove());
}

TEST_F(Learning, ALessonGoesOnWhereItWasLeftAndTheOwnGameWaits) {
    begin();
    type({"e4"});
    const std::string own = fen();
    tell({input::StartLesson{"rook"}});
    solve();
    tell({Command::Confirm});
    EXPECT_EQ(marked(scene::Mark::Type::Hint), 3);
    type({"Rg6"});
    EXPECT_EQ(marked(scene::Mark::Type::Hint), 2);
    tell({input::Show{Screen::Title}, Command::Continue});
    EXPECT_EQ(fen(), own);

    enter();
    tell({input::StartLesson{"rook"}});
    EXPECT_EQ(coach().place, "Step 2 of 4");
    tell({Command::TakeBack});
    EXPECT_EQ(coach().place, "Step 1 of 4");
}

TEST_F(Learning, PuzzlesAreCountedAsHelpedOrNotAndDoNotComeAgain) {
    const int all = page(Screen::Puzzles).shelves.at(1).grades[0].puzzles;
    tell({input::StartPuzzles{1, 0}});
    EXPECT_EQ(session->activity().variant()->id, "xiangqi");
    EXPECT_FALSE(session->view().evaluation);
    solve();
    tell({Command::Confirm});
    watch();
    EXPECT_EQ(session->auditorium().seat().nearSide(), drill().player());
    tell({Command::Hint});
    EXPECT_EQ(marked(scene::Mark::Type::Hint), 1);
    tell({Command::TakeBack});
    solve();

    enter();
    const ui::LearnView::Grade grade = page(Screen::Puzzles).shelves.at(1).grades[0];
    EXPECT_EQ(std::pair(grade.solved, grade.unaided), std::pair(2, 1));
    tell({input::StartPuzzles{1, 0}});
    EXPECT_EQ(coach().place, "Left to solve: " + std::to_string(all - 2));
}

TEST_F(Learning, AFileOfPuzzlesIsOpenedWithAWordOnItsBadRows) {
    const std::string fenAndMistake = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a7 ";
    tell({input::Show{Screen::Puzzles}, input::Show{Screen::Open},
          input::OpenFile{home.write(
              "mine.csv", "FEN,Moves\n" + fenAndMistake + "e1e8\n" + fenAndMistake + "e1d8\n")}});
    ASSERT_EQ(session->screen(), Screen::Puzzles);
    const ui::LearnView::Shelf shelf = session->view().learn->shelves.at(3);
    EXPECT_EQ(shelf.name, "mine.csv");
    EXPECT_EQ(shelf.notes.back(), "mine.csv:3: illegal move 'e1d8'");
    tell({input::StartPuzzles{3, 2}});
    solve();
    tell({Command::Confirm});
    EXPECT_EQ(session->screen(), Screen::Puzzles);
    tell({input::OpenFile{home.write("empty.csv", "")}});
    EXPECT_TRUE(session->view().message.starts_with("empty.csv: these are not lichess puzzles"));
}

TEST_F(Learning, AGameAgainstALevelIsCountedOnce) {
    input::StartGame request;
    request.players[1] = {Player::Type::Computer, 2};
    begin(request);
    type({"e4"});
    ASSERT_TRUE(eventually([&] { return session->awaitsMove(); }));
    tell({Command::Resign, Command::TakeBack, Command::Resign, Command::Rematch, Command::Resign});
    enter();
    const ui::LearnView::Results results = page(Screen::Progress).results.at(0);
    EXPECT_EQ(results.game, "Chess");
    EXPECT_EQ(std::tuple(results.levels.at(0).level, results.levels[0].won, results.levels[0].lost),
              std::tuple(2, 0, 2));
}

TEST_F(Learning, ProgressThatCannotBeReadIsReportedAndKept) {
    for (const std::string text : {R"({"version": 2})", R"({"version": 1, "less)"}) {
        session.reset();
        const std::filesystem::path file = home.write("data/progress.json", text);
        enter();
        EXPECT_PRED_FORMAT2(testing::IsSubstring, file.string(), session->view().message);
        tell({Command::Back, input::StartLesson{"rook"}});
        solve();
        session.reset();
        EXPECT_EQ(test::readFile(file), text);
    }
}

TEST(Academy, TwoRunningCopiesKeepEachOthersProgress) {
    const test::TempFolder home;
    const Folders folders{Folders::locate().data, home.path(), home.path()};
    {
        Academy first(folders, true);
        Academy(folders, true).noteSteps("rook", 3);
        first.noteSteps("check", 2);
    }
    const auto progress = learn::Progress::fromJson(test::readFile(home.path() / "progress.json"));
    EXPECT_EQ(progress.stepsDone("rook"), 3);
    EXPECT_EQ(progress.stepsDone("check"), 2);
}

}  // namespace
}  // namespace wc::app
