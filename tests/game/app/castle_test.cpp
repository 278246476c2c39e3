#include <set>

#include "notation/pgn_writer.hpp"
#include "scene/atmosphere.hpp"
#include "scene/motion.hpp"
#include "scene/showman.hpp"
#include "script/deck_loader.hpp"
#include "script/source.hpp"
#include "sitting.hpp"

namespace wc::app {
namespace {

using input::Command;
using Mark = scene::Mark::Type;

const std::vector<std::string> kFiveMoves{"e4",  "e5", "Nf3", "Nc6", "Bc4",
                                          "Bc5", "c3", "Nf6", "d3",  "d6"};

int figuresIn(const scene::Frame& frame) {
    return static_cast<int>(
        std::ranges::count_if(frame.statues, [](const scene::StatueView& statue) {
            return statue.model->name.starts_with(scene::kFigurePrefix);
        }));
}

/// What tells one show from another.
std::pair<std::string, scene::Tune> signatureOf(const scene::Show& show,
                                                const StatueStore& statues) {
    std::string look;
    for (const auto* acts : {&show.acts, &show.each}) {
        for (const scene::Act& act : *acts) {
            look += std::to_string(static_cast<int>(act.type)) + act.figure +
                    std::to_string(act.path.size());
            if (act.type != scene::Act::Type::Figure) continue;
            const scene::ModelPtr model =
                statues.get(std::string(scene::kFigurePrefix) + act.figure);
            EXPECT_NE(model->name, "plinth") << act.figure;
            for (const auto& [time, clip] : act.clips)
                EXPECT_TRUE(model->clips.contains(clip)) << clip;
        }
    }
    EXPECT_FALSE(look.empty());
    return {look + std::to_string(show.seconds()), show.tune ? *show.tune : scene::Tune{}};
}

TEST(Shows, EveryCardAndEventHasItsOwnLookAndSound) {
    const Folders folders{Folders::locate().data, "", ""};
    const StatueStore statues(folders);
    std::vector<scene::ShowPtr> shows;
    const auto deck = loadDeck(folders);
    for (const CardPtr& card : deck->cards)
        shows.push_back(scene::readShow(sceneOf(*card, folders).value()));

    scene::Atmosphere atmosphere(folders, Random(1));
    for (std::size_t occasion = 0; occasion < scene::kOccasions.size(); ++occasion) {
        scene::ShowPtr show;
        for (int tries = 0; tries < 200 && !show; ++tries)
            show = atmosphere.answer(
                {static_cast<scene::Occasion>(occasion), 0.0, 10, 10, {-6.3F, 0.0F, 0.0F}});
        ASSERT_TRUE(show) << scene::kOccasions.at(occasion);
        for (const scene::Act& act : show->acts) {
            for (const scene::Act::Key& key : act.path)
                EXPECT_TRUE(act.type == scene::Act::Type::Gloom || std::abs(key.place.x) > 5.5F)
                    << scene::kOccasions.at(occasion) << " is over the board";
        }
        shows.push_back(show);
    }
    EXPECT_EQ(atmosphere.takeFaults(), std::vector<std::string>{});

    std::set<std::string> looks;
    std::set<scene::Tune> tunes{{}};
    for (const scene::ShowPtr& show : shows) {
        const auto [look, tune] = signatureOf(*show, statues);
        EXPECT_TRUE(looks.insert(look).second) << look;
        EXPECT_TRUE(tunes.insert(tune).second) << look;
    }
}

TEST(Shows, AFigureGivesWayWhereItWouldHideTheBoard) {
    const Board board{8, 8, {}, {}};
    const glm::vec3 figure(-6.0F, 1.0F, 0.0F);
    EXPECT_EQ(scene::clearOfBoard(board, {0.0F, 9.0F, 9.0F}, figure, 0.8F), 1.0F);
    EXPECT_EQ(scene::clearOfBoard(board, {12.0F, 4.0F, 0.0F}, figure, 0.8F), 1.0F)
        << "behind the board";
    EXPECT_EQ(scene::clearOfBoard(board, {-14.0F, 3.0F, 0.0F}, figure, 0.8F), 0.0F)
        << "in front of it";
    EXPECT_EQ(scene::clearOfBoard(board, {0.0F, 9.0F, 9.0F}, {0.0F, 3.0F, 2.0F}, 0.1F), 0.0F)
        << "above it";
}

class Castle : public Sitting {
protected:
    void pass(float seconds) {
        for (int step = 0; step < static_cast<int>(seconds * 10.0F); ++step) session->update(0.1F);
    }
    void beginWithOnly(const std::string& card) {
        input::StartGame request;
        request.magic = true;
        const auto deck = loadDeck(folders);
        for (const CardPtr& each : deck->cards) {
            if (each->id != card) request.withoutCards.push_back(each->id);
        }
        begin(request);
    }
    int marks(Mark type) const {
        const scene::Frame frame = session->frame();
        return static_cast<int>(std::ranges::count(frame.marks, type, &scene::Mark::type));
    }
    void reply(const char* move) {
        ASSERT_TRUE(eventually([&] { return session->awaitsMove(); }));
        type({move});
    }
};

TEST_F(Castle, ARecordIsTheSameWithTheAtmosphereAndWithout) {
    std::array<std::string, 2> records;
    std::array<int, 2> tunes{};
    for (const int wanted : {0, 1}) {
        launch();
        tell({input::ChangeSetting{"atmosphere", wanted}, input::ChangeSetting{"duels", 2},
              input::Show{input::Screen::NewGame}});
        session->handle(
            input::StartGame{{parsePlayer("ai:5"), parsePlayer("ai:2")}, false, {}, {}});
        ASSERT_TRUE(eventually([&] {
            session->update(0.5F);
            for (const scene::SoundCue& cue : session->takeSounds())
                tunes.at(wanted) += cue.tune ? 1 : 0;
            return game().announceOutcome;
        }));
        records.at(wanted) = toPgn(session->activity().record());
    }
    EXPECT_EQ(records[0], records[1]);
    EXPECT_EQ(tunes[0], 0);
    EXPECT_GT(tunes[1], 1);
}

TEST_F(Castle, AGhostComesDuringALongThinkAndKeepsNobodyWaiting) {
    launch();
    begin();
    pass(20.0F);
    EXPECT_EQ(figuresIn(session->frame()), 0);
    pass(9.0F);
    EXPECT_EQ(figuresIn(session->frame()), 1);
    EXPECT_TRUE(session->awaitsMove());
    session->handle(input::ChangeSetting{"atmosphere", 0});
    EXPECT_EQ(figuresIn(session->frame()), 0);
}

TEST_F(Castle, NothingStirsOnceThePlayerHasLeft) {
    launch();
    begin();
    pass(60.0F);
    for (int second = 60; second < 200; second += 4) {
        pass(4.0F);
        ASSERT_FALSE(session->stirring()) << second;
    }
}

TEST_F(Castle, APlayersEventIsShownUntilItFailsAndThenLeftOut) {
    home.write("data/events/atmosphere/mine.lua", R"(local moment = ...
        if moment.x < 0 then error('no queenside') end
        return { on = 'castling', scene = { acts = { { figure = 'troll', path = { { 0, -7, 0, 0 }, { 20, -7, 0, 0 } } } } } })");
    std::set<std::string> seen;
    for (seed = 1; seed <= 6; ++seed) {
        launch();
        session->play(Match({session->activity().variant(), "r3k3/p7/8/8/8/8/8/4K2R w Kq"}));
        for (const char* move : {"O-O", "O-O-O"}) {
            session->handle(input::Type{move});
            session->handle(Command::Confirm);
            pass(1.0F);
            if (figuresIn(session->frame()) > 0) seen.insert("troll");
            if (session->view().notice.find("mine.lua:2: no queenside") != std::string::npos)
                seen.insert("fault");
            session->settle();
        }
        EXPECT_EQ(game().list.moves.size(), 2U);
    }
    EXPECT_EQ(seen, (std::set<std::string>{"fault", "troll"}));
}

TEST_F(Castle, AForetoldCardIsShownWithItsSquaresAndCountdownAndThenItsEffect) {
    launch();
    beginWithOnly("petrification");
    EXPECT_EQ(session->view().magic.value().countdown, "Next card in 5 moves");
    type(kFiveMoves);
    EXPECT_EQ(session->view().magic.value().title, "Petrification");
    EXPECT_EQ(session->view().magic.value().movesLeft, 2);
    EXPECT_EQ(marks(Mark::Foretold), 2);
    type({"h3", "h6"});
    EXPECT_EQ(session->view().magic.value().movesLeft, 1);
    type({"a3", "a6"});
    const auto frozen = [&] {
        return std::ranges::count_if(session->frame().statues,
                                     [](const auto& statue) { return statue.tint.a > 0.5F; });
    };
    EXPECT_EQ(marks(Mark::Foretold), 0);
    EXPECT_EQ(marks(Mark::Frozen), 2);
    EXPECT_EQ(frozen(), 2);
    EXPECT_TRUE(session->view().magic.value().effects.at(0).starts_with("Frozen for 3 moves: "));

    const std::string struck = fen();
    tell({Command::TakeBack});
    EXPECT_EQ(frozen(), 0);
    type({"a6"});
    launch();
    tell({Command::Continue});
    EXPECT_EQ(fen(), struck);
    EXPECT_EQ(frozen(), 2);
}

TEST_F(Castle, TheDeckIsOffUnlessAskedForAndDoesNotOutlastItsGame) {
    launch("xiangqi");
    beginWithOnly("troll");
    EXPECT_EQ(session->activity().variant()->deck->cards.size(), 1U);
    begin();
    EXPECT_FALSE(session->view().magic);
}

TEST_F(Castle, TheFinalChallengeTellsWhatWentWrongAndOffersAnotherTry) {
    launch();
    tell({input::StartScenario{session->view().scenarios.at(0).path}});
    EXPECT_EQ(figuresIn(session->frame()), 3);
    EXPECT_LT(scene::floorDistance(session->frame().camera.head.position, {2.5F, 0.0F, -0.5F}),
              2.0F)
        << "at g5";
    pass(1.0F);
    EXPECT_TRUE(game().tale && game().list.moves.empty()) << "the opening waits to be read";

    tell({Command::Confirm});
    for (const char* move : {"Rc3", "Bc5+", "Nh3#"}) reply(move);
    EXPECT_EQ(game().tale.value().heading, "Too high a price");
    EXPECT_FALSE(game().challengeWon);

    tell({Command::Rematch});
    for (const char* move : {"Rc3", "Nh3+", "Bc5+", "Bxe3#"}) reply(move);
    EXPECT_EQ(game().tale.value().heading, "The way is open");
    EXPECT_TRUE(game().challengeWon);
    EXPECT_GT(session->frame().camera.head.position.y, 5.0F)
        << "unhorsed, the player sees the board";
}

}  // namespace
}  // namespace wc::app
