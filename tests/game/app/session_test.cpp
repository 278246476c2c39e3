#include "app/session.hpp"

#include <algorithm>
#include <thread>

#include "match/save.hpp"
#include "notation/fen.hpp"
#include "rules/random.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

namespace fs = std::filesystem;
using input::Command;
using input::Screen;

const std::string kAfterE4E5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";

TEST_F(Sitting, EverySquareCanBeClickedAndEveryStatueSeenInAnyWindow) {
    for (const char* variant : {"chess", "great", "xiangqi"}) {
        launch(variant);
        begin();
        const Board& board = session->activity().variant()->board;
        for (const glm::vec2 size : {glm::vec2(640, 360), {400, 700}, {2560, 1080}, {800, 800}}) {
            const ui::Layout layout(size, 1.0F);
            session->setLayout(layout);
            for (const Command view :
                 {Command::Flip, Command::Overhead, Command::Flip, Command::Overhead}) {
                tell({view});
                for (int square = 0; square < board.size(); ++square) {
                    const glm::vec2 point = session->auditorium().aimAt(square);
                    ASSERT_EQ(session->auditorium().pick(point).visible(), square)
                        << variant << ' ' << board.name(square);
                    ASSERT_TRUE(layout.board.contains(point * size));
                }
                const scene::Frame frame = session->frame();
                for (const scene::StatueView& statue : frame.statues) {
                    for (const glm::vec3 edge : {glm::vec3(0, statue.model->height, 0),
                                                 {0.42F, 0, 0.42F},
                                                 {-0.42F, 0, -0.42F}}) {
                        ASSERT_TRUE(layout.board.contains(
                            project(frame.camera, statue.place.position + edge) * size));
                    }
                }
            }
        }
    }
}

TEST_F(Sitting, MarksTheLegalSquaresTheLastMoveAndCheck) {
    using Type = scene::Mark::Type;
    launch();
    begin();
    type({"e4", "f5", "Qh5"});
    click("g7");
    std::set<std::pair<Type, std::string>> marks;
    for (const scene::Mark& mark : session->frame().marks) {
        if (mark.type != Type::Hover)
            marks.emplace(mark.type, session->activity().variant()->board.name(mark.square));
    }
    EXPECT_EQ(marks, (decltype(marks){{Type::LastFrom, "d1"},
                                      {Type::LastTo, "h5"},
                                      {Type::Check, "e8"},
                                      {Type::Chosen, "g7"},
                                      {Type::Move, "g6"}}));
}

TEST_F(Sitting, PointingAtAnEnemyExplainsIt) {
    launch();
    begin();
    tell({input::Point{aim("g8")}});
    session->update(1.0F);
    EXPECT_EQ(session->view().pointedAt,
              (Piece{Side::Black, session->activity().variant()->kindOf('N').value()}));
    EXPECT_EQ(
        std::ranges::count(session->frame().marks, scene::Mark::Type::Reach, &scene::Mark::type),
        2);
}

TEST_F(Sitting, AMistypedMoveIsNamedAndChangesNothing) {
    launch();
    begin();
    type({"e4", "e5", "Ke3"});
    EXPECT_NE(session->view().notice.find("Ke3"), std::string::npos);
    EXPECT_EQ(fen(), kAfterE4E5);
}

TEST_F(Sitting, AKeySkipsTheDuelAndClocksStandStillUntilThen) {
    launch();
    begin({.players = {}, .clock = parseTimeControl("5"), .start = {}});
    type({"e4", "d5"});
    session->handle(input::Type{"exd5"});
    session->handle(Command::Confirm);
    session->update(0.4F);
    EXPECT_FALSE(session->awaitsMove());
    EXPECT_EQ(game().plates[1].timeLeft, Millis(300'000));
    session->handle(Command::Skip);
    EXPECT_TRUE(session->awaitsMove());
    session->update(0.5F);
    EXPECT_EQ(game().plates[1].timeLeft, Millis(299'500));
}

TEST_F(Sitting, DrawsAreOfferedDeclinedAcceptedAndClaimed) {
    launch();
    begin();
    tell({Command::OfferDraw, Command::DeclineDraw, Command::ClaimDraw});
    EXPECT_FALSE(game().outcome);
    type({"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"});
    tell({Command::ClaimDraw});
    EXPECT_EQ(game().outcome.value().reason, "threefold");
    tell({Command::Rematch, Command::OfferDraw, Command::AcceptDraw});
    EXPECT_EQ(game().outcome.value().reason, "agreement");
}

TEST_F(Sitting, TheLotGivesEitherColourAndTheSeatFollows) {
    std::set<Side> sides;
    for (seed = 1; seed <= 8; ++seed) {
        launch();
        begin({{Player{}, parsePlayer("ai:1")}, true, {}, {}});
        EXPECT_EQ(session->view().nearSide, game().humanInCharge);
        sides.insert(session->view().nearSide);
    }
    EXPECT_EQ(sides.size(), 2U);
}

TEST_F(Sitting, ContinuesAfterARestartAndKeepsAnAbandonedGame) {
    launch();
    begin();
    type({"e4", "e5"});
    launch();
    tell({Command::Continue});
    EXPECT_EQ(fen(), kAfterE4E5);

    begin();
    type({"d4"});
    launch();
    tell({input::OpenFile{filesIn("saves").at(0)}});
    EXPECT_EQ(fen(), kAfterE4E5);
}

TEST_F(Sitting, AFinishedGameIsFiledAndNotOfferedAgain) {
    launch();
    begin();
    type({"f3", "e5", "g4", "Qh4"});
    EXPECT_TRUE(eventually([&] { return !session->view().canContinue; }));
    launch();
    EXPECT_FALSE(session->view().canContinue);
    EXPECT_NE(test::readFile(filesIn("games").at(0)).find("2. g4 Qh4# 0-1"), std::string::npos);
}

TEST_F(Sitting, NamedSavesStayInTheirFolderAndNeverReplaceOneAnother) {
    launch();
    begin();
    tell({input::SaveGame{"../mine", {}}});
    type({"e4"});
    tell({input::SaveGame{"../mine", {}}});
    session.reset();
    EXPECT_EQ(filesIn("saves").size(), 2U);
}

TEST_F(Sitting, AnAwkwardNameSurvivesARecordAndASave) {
    const std::string name = "../\"O'Hara\" %s ## {}\nII";
    launch();
    input::StartGame request;
    request.players[0].name = name;
    begin(request);
    type({"e4"});
    tell({input::SaveGame{name, {}}, input::SaveGame{name, Notation::San}});
    session.reset();
    for (const char* folder : {"saves", "games"}) {
        ASSERT_EQ(filesIn(folder).size(), 1U) << folder;
        launch();
        tell({input::OpenFile{filesIn(folder).front()}});
        std::string white(session->activity().record().tag("White"));
        // A tag of a record has one line.
        std::replace(white.begin(), white.end(), '\n', ' ');
        EXPECT_EQ(white, "../\"O'Hara\" %s ## {} II") << folder;
    }
}

TEST_F(Sitting, ASaveThatCannotBeWrittenSaysSo) {
    home.write("data/saves", "a file where the folder should be");
    launch();
    begin();
    tell({input::SaveGame{"mine", {}}});
    ASSERT_TRUE(eventually([&] { return session->hasMessage(); }));
    EXPECT_NE(session->view().message.find("mine.json"), std::string::npos);
    EXPECT_EQ(session->view().notice, "");
}

TEST_F(Sitting, FilesFromANewerVersionAreReportedAndKept) {
    const std::string future = R"({"format": "wizardchess-save", "version": 99})";
    const fs::path settings = home.write("config/settings.json", future);
    home.write("data/autosave.json", future);
    launch();
    EXPECT_NE(session->view().message.find("newer"), std::string::npos);
    tell({Command::Back, input::ChangeSetting{"duels", 2}, Command::Continue});
    EXPECT_NE(session->view().message.find("newer"), std::string::npos);
    tell({Command::Back});
    begin();
    type({"e4"});
    session.reset();
    EXPECT_EQ(test::readFile(settings), future);
    EXPECT_EQ(test::readFile(filesIn("saves").at(0)), future);
}

TEST_F(Sitting, SettingsAreKeptButFlagsAreNot) {
    launch();
    session->overrideSetting(Setting::Quality, 1);
    tell({input::ChangeSetting{"duels", 1}});
    launch();
    EXPECT_EQ(session->settings()[Setting::Duels], 1);
    EXPECT_EQ(session->settings()[Setting::Quality], 0);
}

TEST_F(Sitting, TheBoardGamesPaceIsKept) {
    launch();
    tell({input::Show{input::Screen::Year}, input::YearWish{input::YearWish::To::Pace, 2}});
    launch();
    EXPECT_EQ(session->settings()[Setting::YearPace], 2);
}

TEST(Settings, VersionOneOpensWhole) {
    const std::string sample =
        test::readFile(test::sourcePath("tests/game/app/samples/settings-1.json"));
    // The settings that came later are as they are for a new player.
    std::string whole = sample;
    whole.insert(whole.find("  \"hall\""),
                 "  \"shake\": true,\n  \"slow_motion\": true,\n  \"flashes\": true,\n"
                 "  \"atmosphere\": true,\n  \"year_pace\": \"steady\",\n");
    whole.insert(
        whole.find("  \"effects_volume\""),
        "  \"high_contrast\": false,\n  \"reduced_motion\": false,\n  \"speech\": false,\n");
    whole.insert(whole.rfind("\n}"), ",\n  \"vr_scale\": \"table\",\n  \"vr_table\": -40");
    whole.insert(whole.rfind("\n}"), ",\n  \"language\": \"automatic\"");
    EXPECT_EQ(Settings::fromJson(sample).toJson(), whole);
    EXPECT_EQ(Settings::fromJson("\xef\xbb\xbf" + sample).number(Setting::Ambience), 30);
    EXPECT_THROW(Settings::fromJson(R"({"version": 1, "duels": "slow"})"), InputError);
}

TEST_F(Sitting, ARecordIsSteppedThroughAndPlayedOnFrom) {
    launch();
    paste("1. e4 e5 {[%clk 0:01:00] The open game.} 2. Nf3 -- 3. Nxe5 *");
    tell({Command::Last, Command::Previous, Command::Previous, Command::Previous});
    EXPECT_EQ(fen(), kAfterE4E5);
    EXPECT_TRUE(
        std::get<ui::RecordView>(session->view().activity).comment.starts_with("The open game."));
    tell({Command::PlayFromHere, input::StartGame{}});
    type({"f4"});
    tell({Command::CopyPgn});
    EXPECT_NE(clipboard.find("1. e4 e5 2. f4 *"), std::string::npos);

    tell({input::JumpTo{2}});
    EXPECT_EQ(fen(), kAfterE4E5);
    tell({Command::ReturnToGame});
    EXPECT_EQ(game().list.moves.size(), 3U);
}

TEST_F(Sitting, APastedPositionFindsItsVariantOrSaysWhatIsWrong) {
    launch();
    paste(" 4k4/9/9/9/9/9/9/9/R8/3K5 w\r\n");
    EXPECT_EQ(session->activity().variant()->id, "xiangqi");
    paste(kAfterE4E5);
    EXPECT_EQ(session->activity().variant()->id, "chess");
    paste("8/8/8/8/8/8/8/8 w");
    EXPECT_TRUE(session->hasMessage());
    EXPECT_EQ(fen(), kAfterE4E5);
}

TEST_F(Sitting, ARecordThatNamesNoVariantIsChessWhateverIsOnTheBoard) {
    const auto onBoard = [&] { return session->activity().variant()->id; };
    for (const char* variant : {"great", "threecheck", "xiangqi"}) {
        launch(variant);
        tell({input::OpenFile{home.write("plain.pgn", "1. e4 e5 2. Nf3 *")}});
        EXPECT_EQ(onBoard(), "chess") << variant;
    }
    launch("great");
    paste("1. Ad5 *");
    EXPECT_EQ(onBoard(), "great");
    EXPECT_EQ(session->activity().record().line.moves.size(), 1U);
    paste("1. e4 *");
    EXPECT_EQ(onBoard(), "chess");
}

TEST_F(Sitting, TheEditorBuildsAPositionAndPlaysOnlyALegalOne) {
    launch();
    const auto place = [&](Side side, char letter, const char* square) {
        tell({input::ChooseBrush{
            Piece{side, session->activity().variant()->kindOf(letter).value()}}});
        click(square);
    };
    tell({Command::EditPosition, Command::ClearBoard, Command::SwitchTurn});
    place(Side::White, 'K', "e1");
    EXPECT_NE(std::get<ui::EditorView>(session->view().activity).problem, "");
    place(Side::White, 'R', "h1");
    place(Side::White, 'R', "a1");
    place(Side::Black, 'K', "e8");
    tell({input::Press{aim("e8")}, input::Drag{aim("c6")}, input::Release{aim("c6")},
          input::ToggleCastling{'Q'}, Command::PlayFromHere, input::StartGame{}});
    EXPECT_TRUE(session->awaitsMove());
    EXPECT_EQ(fen(), "8/8/2k5/8/8/8/8/R3K2R b K - 0 1");
}

TEST_F(Sitting, APlayersScriptAppearsAndReloadsInTheMiddleOfAGame) {
    const auto script = [&](const std::string& leap) {
        return home.write(
            "data/variants/mine.lua",
            "return { name = 'Mine', board = { files = 5, ranks = 5 }, start = 'k3n/5/5/5/K3N',\n"
            "pieces = { { letter = 'K', name = 'King', royal = true, moves = { { leap = 'any' } } "
            "},\n"
            "{ letter = 'N', name = 'Frog', moves = { " +
                leap + " } } } }");
    };
    launch();
    const fs::path file = script("{ leap = 'straight' }");
    tell({input::Show{Screen::NewGame}});
    EXPECT_EQ(session->view().variants.back().path, file);
    tell({input::ChooseVariant{file}, input::StartGame{}});
    type({"Ne2"});

    script("{ laep = 'any' }");
    tell({});
    EXPECT_NE(session->view().notice.find("mine.lua:3"), std::string::npos)
        << session->view().notice;
    script("{ leap = 'any'  }");
    tell({});
    type({"Nd4"});
    EXPECT_EQ(game().list.moves, (std::vector<std::string>{"Ne2", "Nd4"}));
}

TEST_F(Sitting, RandomIntentsNeverLeaveTheStatuesOutOfStep) {
    Random random(9);
    launch();
    session->overrideSetting(Setting::Duels, 1);
    const auto anyIntent = [&]() -> input::Intent {
        const Board& board = session->activity().variant()->board;
        const auto anywhere = [&] {
            return session->auditorium().aimAt(random.below(board.size()));
        };
        switch (random.below(14)) {
            case 0:
                return input::Show{
                    static_cast<Screen>(random.below(static_cast<int>(Screen::Resign) + 1))};
            case 1:
                return input::StartGame{
                    {Player{}, parsePlayer(random.below(2) == 0 ? "ai:1" : "human")}, true, {}, {}};
            case 2:
                return input::JumpTo{random.below(5)};
            case 3:
                return input::Drag{anywhere()};
            case 4:
                return input::Release{anywhere()};
            case 5:
            case 6:
            case 7:
                return input::Press{anywhere()};
            case 8:
                return Command::Back;
            default:
                return static_cast<Command>(
                    random.below(static_cast<int>(Command::SwitchTurn) + 1));
        }
    };
    for (int round = 0; round < 150; ++round) {
        for (int i = 0; i < 10; ++i) {
            session->handle(anyIntent());
            session->update(0.03F);
            session->view();
        }
        session->handle(input::Release{{0, 0}});
        session->update(0.0F);
        session->settle();
        if (session->view().overhead && session->screen() != Screen::Title) continue;
        std::multiset<Square> standing;
        std::multiset<Square> expected;
        const Board& board = session->activity().variant()->board;
        for (const auto& statue : session->frame().statues)
            standing.insert(scene::squareAt(board, statue.place.position).value());
        for (const PlacedPiece& placed : session->activity().pieces())
            expected.insert(placed.square);
        ASSERT_EQ(standing, expected) << "round " << round;
    }
}

}  // namespace
}  // namespace wc::app
