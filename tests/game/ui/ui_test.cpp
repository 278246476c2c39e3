#include <gtest/gtest.h>

#include "ui/diagram.hpp"
#include "ui/interface.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

using input::Screen;

VariantPtr variant(const char* id) { return loadVariant(Folders::locate(), id); }

Diagram diagram(const char* id, char letter) {
    const VariantPtr rules = variant(id);
    return diagramOf(rules, {Side::White, rules->kindOf(letter).value()});
}

TEST(Diagram, ShowsEachPieceWhereItHasAllItsMoves) {
    EXPECT_EQ(diagram("chess", 'N').reach.attacks.count(), 8U);
    EXPECT_EQ(diagram("chess", 'P').reach.moves.count(), 2U);
    EXPECT_EQ(diagram("chess", 'P').reach.attacks.count(), 2U);
    EXPECT_EQ(diagram("great", 'A').reach.moves.count(), 16U);
    EXPECT_EQ(variant("xiangqi")->board.name(diagram("xiangqi", 'K').subject.square), "e2");
    EXPECT_EQ(diagram("xiangqi", 'P').reach.moves.count(), 3U);
}

TEST(Diagram, GivesAScreenOnlyToAPieceThatNeedsOne) {
    EXPECT_EQ(diagram("xiangqi", 'C').others.size(), 1U);
    EXPECT_TRUE(diagram("xiangqi", 'C').reach.attacks.any());
    EXPECT_TRUE(diagram("xiangqi", 'R').others.empty());
}

TEST(Phrases, AnEndingSaysWhoAndWhy) {
    const VariantPtr xiangqi = variant("xiangqi");
    EXPECT_EQ(outcomeHeadline(*xiangqi, {Side::White, "checkmate"}), "Red wins");
    EXPECT_EQ(outcomeReason(*xiangqi, {Side::Black, "time"}), "Red ran out of time.");
    EXPECT_EQ(outcomeReason(*xiangqi, {Side::Black, "three-checks"}),
              "By the rule of three checks.");
}

TEST(Phrases, ClocksShowTenthsOnlyAtTheEnd) {
    EXPECT_EQ(clockText(Millis(5'400'000)), "1:30:00");
    EXPECT_EQ(clockText(Millis(65'999)), "1:05");
    EXPECT_EQ(clockText(Millis(9'450)), "0:09.4");
}

class Screens : public testing::Test {
protected:
    Screens() {
        view.variant = variant("chess");
        view.variants = listVariants(Folders::locate());
        view.notations = {Notation::San};
        view.activity = GameView{};
    }

    std::vector<input::Intent> feed(const std::vector<input::Event>& events) {
        std::vector<input::Intent> intents = interface.build(view, layout, 0.1F);
        for (const input::Event& event : events) {
            interface.feed(event);
            for (input::Intent& intent : interface.build(view, layout, 0.1F))
                intents.push_back(std::move(intent));
        }
        return intents;
    }
    std::vector<input::Intent> press(const std::string& control) {
        feed({});
        const glm::vec2 at = interface.controls().at(control);
        return feed({input::ButtonChanged{input::Button::Left, true, at},
                     input::ButtonChanged{input::Button::Left, false, at}});
    }
    std::vector<input::Intent> tap(input::Key key) {
        return feed({input::KeyChanged{key, true}, input::KeyChanged{key, false}});
    }

    View view;
    Layout layout{{1280, 720}, 1.0F};
    Interface interface {
        {[this](int, int, const std::vector<std::uint8_t>&) { return this; }, [](void*) {}}, {}
    };
};

TEST_F(Screens, TheNewGameFormAsksForWhatWasChosen) {
    view.screen = Screen::NewGame;
    press("colour-1");
    press("clock-3");
    const auto request = std::get<input::StartGame>(press("begin").at(0));
    EXPECT_EQ(toString(request.players[0]), "ai:3");
    EXPECT_EQ(toString(request.players[1]), "human");
    EXPECT_EQ(toString(request.clock.value()), "5d5");
    press("colour-2");
    EXPECT_TRUE(std::get<input::StartGame>(press("begin").at(0)).coloursByLot);
}

TEST_F(Screens, TheFormsOfferCharactersAndEngines) {
    const Player character{Player::Type::Computer, 0, "", "some"};
    view.opponents = {{{Player::Type::Computer}, "Plain", ""},
                      {character, "Some", "A character."},
                      {character, "Twin", "Another."},
                      {{Player::Type::Engine, 0, "", "", "/opt/fish"}, "Fish", "An engine."}};
    view.screen = Screen::NewGame;
    press("character-1");
    EXPECT_EQ(toString(std::get<input::StartGame>(press("begin").at(0)).players[1]), "ai:3,some");
    press("character-3");
    EXPECT_EQ(toString(std::get<input::StartGame>(press("begin").at(0)).players[1]),
              "uci:/opt/fish");

    view.screen = Screen::Showcase;
    press("tour-1");
    const auto showcase = std::get<input::StartShowcase>(press("begin").at(0));
    EXPECT_TRUE(showcase.tour);
    ASSERT_EQ(showcase.entrants.size(), 2U);
    EXPECT_EQ(toString(showcase.entrants[0]), "ai:8,some");
}

TEST_F(Screens, AFilmIsAskedForAndCancelled) {
    view.screen = Screen::Film;
    press("cut-1");
    press("size-2");
    const auto film = std::get<input::WriteFilm>(press("begin").at(0));
    EXPECT_TRUE(film.highlights);
    EXPECT_EQ(film.size, glm::ivec2(1920, 1080));
    view.film = FilmProgress{0.3F, {}};
    EXPECT_EQ(std::get<input::Command>(press("cancel").at(0)), input::Command::Back);
}

TEST_F(Screens, TheGraphLeadsToAMoveAndItsSealsToTheirTurningPoints) {
    RecordView record;
    record.report = Report{{0.5F, 0.5F, 0.5F, 0.5F, 0.9F}, {{3, true, "2… h5", "A blunder."}}};
    view.screen = Screen::Board;
    view.activity = record;
    EXPECT_EQ(std::get<input::JumpTo>(press("graph").at(0)).ply, 2);
    EXPECT_EQ(std::get<input::VisitTurningPoint>(press("turning-point-0").at(0)).ply, 3);
    for (const glm::vec2 size : {glm::vec2(320, 240), {640, 360}, {400, 700}, {3440, 1000}}) {
        layout = {size, 1.0F};
        EXPECT_EQ(press("retry").size(), 1U) << size.x << 'x' << size.y;
    }
}

TEST_F(Screens, ANameStaysTextWhateverIsInIt) {
    const std::string name = "%s ## {} \"象\" ../x";
    view.screen = Screen::Save;
    view.suggestedName = "replaced by typing";
    feed({input::PointerMoved{}, input::PointerMoved{}, input::TextEntered{name}});
    EXPECT_EQ(std::get<input::SaveGame>(tap(input::Key::Enter).at(0)).name, name);
}

TEST_F(Screens, ANameIsDrawnWholeOnOneLine) {
    const auto picture = [&](const std::string& name) {
        std::get<GameView>(view.activity).plates[0].name = name;
        feed({});
        return interface.fingerprint();
    };
    view.screen = Screen::Board;
    EXPECT_EQ(picture("Ann\nLee"), picture("Ann Lee"));
    EXPECT_NE(picture("Ann##1"), picture("Ann##2"));
    EXPECT_NE(picture("%s%%"), picture("%s%"));
}

TEST_F(Screens, TheTitleAnswersToTheKeyboard) {
    tap(input::Key::Down);
    EXPECT_TRUE(std::holds_alternative<input::Show>(tap(input::Key::Enter).at(0)));
}

TEST_F(Screens, TheWayOnIsInReachInEveryWindow) {
    const std::pair<Screen, const char*> ways[] = {
        {Screen::Title, "quit"},     {Screen::NewGame, "begin"}, {Screen::Menu, "back"},
        {Screen::Rules, "back"},     {Screen::Save, "confirm"},  {Screen::Board, "menu"},
        {Screen::Showcase, "begin"}, {Screen::Film, "begin"}};
    view.canContinue = true;
    for (const glm::vec2 size : {glm::vec2(320, 240), {640, 360}, {400, 700}, {3440, 1000}}) {
        for (const float textScale : {1.0F, 1.5F, 2.0F}) {
            layout = {size, textScale};
            for (const auto& [screen, control] : ways) {
                view.screen = screen;
                EXPECT_EQ(press(control).size(), 1U)
                    << control << " at " << size.x << 'x' << size.y;
            }
        }
    }
}

}  // namespace
}  // namespace wc::ui
