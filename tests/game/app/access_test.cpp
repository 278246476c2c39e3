// The whole game but for its window, worked by the keyboard alone, a gamepad alone, or by ear.

#include <gmock/gmock.h>

#include <set>

#include "app/switchboard.hpp"
#include "rules/error.hpp"
#include "rules/random.hpp"
#include "sitting.hpp"
#include "ui/year/view.hpp"

namespace wc::app {
namespace {

using input::Key;
using input::Screen;
using testing::HasSubstr;
using testing::StartsWith;

class WithoutAMouse : public Sitting {
protected:
    WithoutAMouse() { start(); }

    void start(const std::string& variant = "chess") {
        switchboard.reset();
        launch(variant);
        switchboard.emplace(
            *session, ui::Textures{[this](int, int, const auto&) { return this; }, [](void*) {}},
            ui::Clipboard{[] { return ""; }, [](const std::string&) {}},
            [this](const input::Intent& intent) { session->handle(intent); });
        wait();
    }
    /// Gives all that has been said since the last key.
    const std::string& wait() {
        session->setLayout(layout);
        tell({});
        switchboard->build(0.1F, layout);
        const Speech speech = switchboard->takeSpeech();
        if (speech.interrupts) heard.clear();
        for (const std::string& line : speech.lines) heard += (heard.empty() ? "" : " | ") + line;
        return heard;
    }
    const std::string& strike(const input::Chord& chord, const std::string& text = "") {
        switchboard->take(input::KeyChanged{chord.key, true, chord.control, chord.shift}, layout);
        if (!text.empty()) switchboard->take(input::TextEntered{text}, layout);
        switchboard->take(input::KeyChanged{chord.key, false}, layout);
        return wait();
    }
    const std::string& tap(Key key, int times = 1) {
        while (times-- > 0) strike({key}, key == Key::Space ? " " : "");
        return heard;
    }
    const std::string& enter(const std::string& move) {
        for (const char letter : move) strike({Key::Other}, {letter});
        return tap(Key::Enter);
    }
    std::string focus() { return switchboard->interface().focus(); }
    void reach(const std::string& control, bool pad = true) {
        for (int tries = 0; tries < 300 && focus() != control; ++tries) {
            const std::string before = focus();
            tap(pad ? Key::PadRight : Key::Tab);
            if (focus() == before) tap(Key::PadDown);
        }
        ASSERT_EQ(focus(), control);
    }
    void press(const std::vector<std::string>& controls, bool pad = true) {
        for (const std::string& control : controls) {
            reach(control, pad);
            tap(pad ? Key::PadA : Key::Enter);
        }
    }
    /// From wherever it is, by way of a corner.
    void touch(const char* name) {
        const Board& board = session->activity().variant()->board;
        const Square square = board.parse(name).value();
        tap(Key::PadLeft, board.files);
        tap(Key::PadDown, board.ranks);
        tap(Key::PadRight, board.fileOf(square));
        tap(Key::PadUp, board.rankOf(square));
        tap(Key::PadA);
    }
    void setUp(const std::string& position, const std::vector<Player>& players = {{}, {}}) {
        session->play(
            Match({session->activity().variant(), position, {}, {players[0], players[1]}}));
        wait();
    }

    ui::Layout layout{{1280.0F, 720.0F}, 1.0F};
    std::optional<Switchboard> switchboard;
    std::string heard;
};

TEST_F(WithoutAMouse, AGamepadGoesFromTheTitleToMateAndOnToTheReview) {
    press({"new-game", "opponent-1", "begin"});
    for (const char* square : {"f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4"}) touch(square);
    ASSERT_TRUE(game().outcome);
    EXPECT_EQ(focus(), "rematch");
    press({"review"});
    const auto shown = [&] {
        return std::get<ui::RecordView>(session->view().activity).list.shown;
    };
    const int before = shown();
    tap(Key::PadLeft);
    EXPECT_EQ(shown(), before - 1);
    tap(Key::PadStart);
    press({"quit"});
    EXPECT_TRUE(session->quitting());
}

TEST_F(WithoutAMouse, AGamepadPromotesTakesBackAndResigns) {
    setUp("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
    touch("a7");
    touch("a8");
    tap(Key::PadB);
    EXPECT_TRUE(game().promotionChoices.empty());
    touch("a7");
    touch("a8");
    press({"promote-R"});
    EXPECT_THAT(fen(), StartsWith("R3k3/8"));
    tap(Key::PadY);
    press({"take-back"});
    EXPECT_THAT(fen(), StartsWith("4k3/P7"));
    press({"resign", "confirm"});
    EXPECT_EQ(game().outcome.value().reason, "resignation");
}

TEST_F(WithoutAMouse, AGamepadSetsUpAPositionAndNamesItsSave) {
    press({"edit"});
    tap(Key::PadY);
    press({"brush-12"});
    tap(Key::PadB);
    touch("a2");
    EXPECT_THAT(fen(), HasSubstr("/1PPPPPPP/"));
    tap(Key::PadY);
    press({"play-from-here", "begin"});
    tap(Key::PadStart);
    press({"save", "name"});
    reach("erase");
    tap(Key::PadA, 80);
    press({"capitals", "letter-b", "capitals", "letter-o", "letter-7", "spelt", "confirm"});
    EXPECT_TRUE(eventually([&] { return exists(folders.userData / "saves" / "Bo7.json"); }));
}

TEST_F(WithoutAMouse, AGamepadPlaysTheBoardGameToItsEnd) {
    press({"year", "seat2-3", "begin"});
    Random random(2);
    std::size_t onSquares = 0;
    for (int taps = 0; taps < 3000 && session->view().year->ending.empty(); ++taps) {
        if (session->view().year->onSquares) {
            ++onSquares;
            tap(Key::PadLeft + random.below(4));
        } else if (focus().starts_with("card-") || taps % 7 == 6) {
            tap(Key::PadRight);
            if (!focus().starts_with("option-") && !focus().starts_with("play-")) tap(Key::PadLeft);
        }
        tap(Key::PadA);
    }
    EXPECT_THAT(session->view().year->ending, StartsWith("The House Cup goes to"));
    EXPECT_GT(onSquares, 2U);
    press({"title"});
    EXPECT_EQ(session->screen(), Screen::Title);
}

TEST_F(WithoutAMouse, TheCursorFollowsTheSeatAndLeavesTheArrowsToTheCameraUntilItIsOut) {
    setUp("4k3/8/8/8/8/8/4P3/4K3 b - - 0 1");
    tap(Key::F2);
    const auto camera = [&] { return session->auditorium().seatRig().head.position; };
    const glm::vec3 before = camera();
    tap(Key::Up);
    const glm::vec3 raised = camera();
    EXPECT_GT(raised.y, before.y);
    tap(Key::Space, 2);
    tap(Key::Up);
    tap(Key::Right);
    tap(Key::Space);
    EXPECT_THAT(fen(), StartsWith("8/3k4/"));
    EXPECT_EQ(camera(), raised);
    strike({Key::Up, false, true});
    EXPECT_GT(camera().y, raised.y);
}

TEST_F(WithoutAMouse, TheKeyboardReachesEveryControlOfEveryPageAtEveryTextSize) {
    for (const float textSize : {1.0F, 2.0F}) {
        layout = {{1280.0F, 720.0F}, textSize};
        for (const Screen screen :
             {Screen::Board, Screen::Menu, Screen::Settings, Screen::Keys, Screen::Rules,
              Screen::Open, Screen::Save, Screen::Film, Screen::Resign, Screen::Lessons,
              Screen::Puzzles, Screen::Progress, Screen::NewGame, Screen::Showcase, Screen::Gallery,
              Screen::Year, Screen::Title}) {
            setUp("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
            enter("e4");
            tell({input::Show{screen}});
            tap(screen == Screen::Board ? Key::F6 : Key::F12);
            std::set<std::string> seen;
            std::set<std::string> reached;
            // A list lays out only the rows that are in view, so this goes round more than once.
            for (int again = 0; again < 20; again += reached.insert(focus()).second ? 0 : 1) {
                tap(Key::Tab);
                const auto& shown = switchboard->interface().controls();
                EXPECT_TRUE(shown.contains(focus()) || focus() == "text") << focus();
                for (const auto& [name, place] : shown) seen.insert(name);
            }
            EXPECT_THAT(seen, testing::IsSubsetOf(reached)) << static_cast<int>(screen);
            EXPECT_FALSE(seen.empty());
        }
    }
}

TEST_F(WithoutAMouse, AKeyIsReboundShownAndKept) {
    press({"settings", "keys", "key-flip"}, false);
    tap(Key::Enter);
    tap(Key::PadX);
    ASSERT_TRUE(session->view().rebinding);
    tap(Key::F4);
    EXPECT_THAT(session->view().notice, HasSubstr("“A hint” had that key. It now has: F2."));
    press({"key-overhead"}, false);
    strike({Key::T}, "t");
    press({"button-take_back"});
    tap(Key::PadSelect);
    press({"key-quit"}, false);
    tap(Key::Escape);
    EXPECT_EQ(session->screen(), Screen::Keys);

    start();
    setUp("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    tap(Key::F4);
    EXPECT_EQ(session->view().nearSide, Side::Black);
    strike({Key::T}, "t");
    EXPECT_TRUE(session->view().overhead);
    strike({Key::T, false, true}, "T");
    EXPECT_EQ(game().typed, "T");
    tap(Key::Backspace);
    enter("e4");
    EXPECT_EQ(game().list.moves.size(), 1U);
    tap(Key::PadSelect);
    EXPECT_TRUE(game().list.moves.empty());
    tap(Key::F9);
    tap(Key::F6);
    reach("hint", false);
    EXPECT_EQ(heard, "A hint (F2)");
    tell({input::Command::ResetKeys});
    EXPECT_TRUE(session->settings().bindings() == input::Bindings());
}

TEST_F(WithoutAMouse, ChessIsPlayedByEar) {
    EXPECT_EQ(tap(Key::F9), "Speech is on. | Wizard Chess | New to chess? Learn it here");
    EXPECT_EQ(tap(Key::Down), "New game");
    EXPECT_THAT(tap(Key::Enter), StartsWith("A new game | "));
    reach("opponent-1", false);
    EXPECT_EQ(heard, "Players: Two people");
    EXPECT_THAT(tap(Key::Enter), HasSubstr("Players: Two people, chosen"));
    EXPECT_EQ(tap(Key::End), "Begin");
    EXPECT_THAT(tap(Key::Enter), StartsWith("White to move"));

    EXPECT_EQ(tap(Key::Up), "E2, White, Pawn.");
    EXPECT_EQ(tap(Key::Space), "Chosen. Moves: E3, E4.");
    EXPECT_EQ(tap(Key::Up, 2), "E4. It can move here.");
    EXPECT_EQ(tap(Key::Space), "White: Pawn from E2 to E4.");
    EXPECT_EQ(enter("d5"), "Black: Pawn from D7 to D5.");
    EXPECT_THAT(enter("Ke3"), HasSubstr("Ke3"));
    EXPECT_EQ(tap(Key::Space), "Chosen. Captures: D5. Moves: E5.");
    EXPECT_EQ(enter("exd5"), "White: Pawn from E4 to D5. | Captured: Pawn on D5.");
    EXPECT_THAT(tap(Key::F7), StartsWith("The last move was this. White: Pawn from E4 to D5. "
                                         "Captured: Pawn on D5. | Black to move"));
    EXPECT_THAT(strike({Key::F7, false, true}),
                StartsWith("White. King: E1. Queen: D1. Rook: A1, H1. "));
    EXPECT_THAT(strike({Key::Z, true}), StartsWith("Taken back. White: Pawn from E4 to D5."));

    setUp("6k1/4Pppp/8/8/8/8/8/4K2R w K - 0 1");
    EXPECT_EQ(enter("O-O"), "White castles: King to G1, Rook to F1.");
    strike({Key::Z, true});
    EXPECT_THAT(enter("e8=Q"), StartsWith("White: Pawn from E7 to E8. | Promoted: now Queen. | "
                                          "Check. | White wins | "));
    EXPECT_THAT(heard, testing::EndsWith("Play again"));
    EXPECT_THAT(tap(Key::F9), "Speech is off.");
    EXPECT_EQ(tap(Key::Escape), "");
}

TEST_F(WithoutAMouse, APageIsReadAgainAndASliderTellsItsValue) {
    tap(Key::F9);
    press({"settings"}, false);
    reach("music_volume", false);
    EXPECT_EQ(tap(Key::Left), "Music: 60%, a slider");
    EXPECT_EQ(tap(Key::F7), "Settings | Music: 60%, a slider");
}

TEST_F(WithoutAMouse, ARefusedMoveIsToldInWords) {
    setUp("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    touch("e2");
    touch("e5");
    EXPECT_EQ(session->view().notice, "There is no move from e2 to e5.");
}

TEST_F(WithoutAMouse, WithReducedMotionTheCameraNeverGlides) {
    const auto placesDuring = [&](const input::Intent& intent) {
        std::set<float> heights;
        session->handle(intent);
        for (int frame = 0; frame < 120; ++frame) {
            session->update(0.03F);
            heights.insert(session->frame().camera.head.position.y);
        }
        return heights.size();
    };
    for (const int calm : {0, 1}) {
        tell({input::ChangeSetting{"reduced_motion", calm}});
        setUp("4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1");
        tell({input::Type{"exd5"}});
        EXPECT_EQ(placesDuring(input::Command::Confirm) == 1, calm == 1);
        EXPECT_EQ(placesDuring(input::Command::Overhead) == 1, calm == 1);
        tell({input::Command::Overhead});
    }
}

TEST(StoredKeys, AreReadFromTheSampleAndRefusedByName) {
    const Settings settings = Settings::fromJson(
        test::readFile(test::sourcePath("tests/game/app/samples/settings-1-keys.json")));
    EXPECT_EQ(settings.number(Setting::TextSize), 200);
    EXPECT_EQ(settings[Setting::Speech], 1);
    EXPECT_TRUE(settings.bindings().of("hint", false) == (input::Chord{Key::H, true, true}));
    EXPECT_TRUE(settings.bindings().of("flip", false) == input::Chord{});
    EXPECT_EQ(settings.bindings().of("take_back", true).key, Key::PadLeftBumper);
    EXPECT_TRUE(Settings::fromJson(settings.toJson()) == settings);
    for (const char* bad : {R"("Ctrl+")", R"("Esc")", R"("PadA")", "7"}) {
        const std::string text = std::string(R"({"version": 1, "keys": {"hint": )") + bad + "}}";
        EXPECT_THAT([&] { Settings::fromJson(text); },
                    testing::ThrowsMessage<InputError>(HasSubstr("\"keys.hint\" cannot be ")));
    }
}

}  // namespace
}  // namespace wc::app
