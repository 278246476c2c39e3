// A Year at Hogwarts, played by intents, without a window.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "app/year/parlour.hpp"
#include "rules/error.hpp"
#include "scene/year/crate.hpp"
#include "support/files.hpp"

namespace wc::app {
namespace {

using input::Command;
using To = input::YearWish::To;
using year::kHuman;
using year::kNone;
using year::Mode;

class YearAtTheScreen : public ::testing::Test {
protected:
    void open() {
        parlour.reset();
        parlour.emplace(folders, true, 1);
    }
    void begin(Mode mode, const std::vector<int>& seats) {
        open();
        parlour->handle(input::StartYear{{mode, year::Length::Quick, year::count(seats)}, seats});
        await();
    }
    const ui::YearView& await() {
        parlour->setLayout({{1280.0F, 720.0F}, 1.0F});
        parlour->settle();
        view = *parlour->view();
        return view;
    }
    bool covered() const { return !view.buttons.empty() && view.buttons.front().id == "uncover"; }
    void takeTheHint() {
        if (!covered()) parlour->handle(Command::Hint);
        parlour->handle(Command::Confirm);
        await();
    }
    /// Anything that is lit or can be pressed.
    void clickAnything(Random& random) {
        std::vector<input::Intent> ways;
        for (const auto& target : view.targets) ways.emplace_back(input::Press{target.at});
        for (const auto& button : view.buttons) ways.emplace_back(button.wish);
        for (const auto& held : view.hand) {
            if (held.option != kNone) ways.emplace_back(input::YearWish{To::Choose, held.option});
        }
        ASSERT_FALSE(ways.empty()) << view.prompt;
        parlour->handle(ways[random.below(year::count(ways))]);
        await();
    }

    test::TempFolder home;
    Folders folders{Folders::locate().data, home.path(), home.path()};
    std::optional<Parlour> parlour;
    ui::YearView view;
};

TEST_F(YearAtTheScreen, EveryGameCanBeClickedToItsEnd) {
    const std::vector<std::pair<Mode, std::vector<int>>> games{
        {Mode::Underage, {kHuman, 3, kHuman}}, {Mode::Qualified, {3, kHuman}},
        {Mode::Team, {kHuman, 3, kHuman, 3}},  {Mode::Solo, {kHuman}},
        {Mode::Voldemort, {3, kHuman, 1}},     {Mode::Voldemort, {kHuman, 3}},
        {Mode::Quidditch, {kHuman, kHuman}}};
    Random random(1);
    for (const auto& [mode, seats] : games) {
        begin(mode, seats);
        for (int clicks = 0; view.ending.empty(); ++clicks) {
            ASSERT_LT(clicks, 5000) << view.prompt;
            ASSERT_FALSE(view.decider.empty() || view.prompt.empty());
            ASSERT_NO_FATAL_FAILURE(clickAnything(random));
        }
    }
}

TEST_F(YearAtTheScreen, HandsAreCoveredWheneverAnotherPersonMustDecide) {
    begin(Mode::Qualified, {kHuman, kHuman});
    int covers = 0;
    std::string lastToLook;
    while (view.ending.empty()) {
        const bool showsMissions = std::ranges::any_of(
            view.errands, [](const auto& errand) { return errand.mission != kNone; });
        const bool uncovers = covered();
        if (uncovers) {
            ++covers;
            EXPECT_FALSE(showsMissions);
            EXPECT_TRUE(view.hand.empty());
            for (const auto& line : view.log) {
                if (line.text.find(" draws ") == std::string::npos) continue;
                EXPECT_NE(line.text.find(" draws a"), std::string::npos) << line.text;
            }
            lastToLook = view.decider;
        } else if (showsMissions && !view.table->fight) {
            EXPECT_EQ(view.decider, lastToLook);
        }
        takeTheHint();
    }
    EXPECT_GT(covers, 10);
}

TEST_F(YearAtTheScreen, AGameIsContinuedInTheMiddleOfAFight) {
    begin(Mode::Qualified, {kHuman, 2});
    while (!view.table->fight || view.table->fight->played.empty()) {
        ASSERT_EQ(view.ending, "");
        takeTheHint();
    }
    const ui::YearView left = view;
    open();
    EXPECT_TRUE(await().canResume);
    parlour->handle(input::YearWish{To::Resume});
    await();
    EXPECT_EQ(view.decision, left.decision);
    EXPECT_EQ(view.prompt, left.prompt);
    EXPECT_EQ(view.table->fight->played, left.table->fight->played);
    EXPECT_EQ(view.hand.size(), left.hand.size());
    EXPECT_EQ(view.log.back().text, left.log.back().text);
}

TEST_F(YearAtTheScreen, ADamagedAutosaveIsReportedAndKept) {
    home.write("autosave-year.json", "{ torn");
    open();
    EXPECT_THROW(parlour->handle(input::YearWish{To::Resume}), InputError);
    begin(Mode::Underage, {kHuman, 2});
    takeTheHint();
    parlour.reset();
    EXPECT_EQ(test::readFile(std::filesystem::directory_iterator(home.path() / "saves")->path()),
              "{ torn");
}

TEST_F(YearAtTheScreen, ActedOutInFullItShowsOnlyPropsThatExistAndEndsAsTheTableSays) {
    const auto made = scene::readModels(folders.data / "year").models;
    std::set<scene::Sound> heard;
    std::set<std::string> shown;
    for (const Mode mode : {Mode::Qualified, Mode::Voldemort}) {
        open();
        parlour->handle(input::StartYear{{mode, year::Length::Quick, 3}, {3, 3, 3}});
        for (int frames = 0; parlour->view()->ending.empty(); ++frames) {
            ASSERT_LT(frames, 20'000);
            parlour->update(0.5F, true, {});
            for (const scene::PropView& prop : parlour->frame().props) shown.insert(prop.name);
            for (const scene::SoundCue& cue : parlour->takeSounds()) heard.insert(cue.sound);
        }
        for (int frames = 0; frames < 4; ++frames) parlour->update(0.5F, true, {});
        const scene::Frame acted = parlour->frame();
        await();
        const scene::Frame settled = parlour->frame();
        ASSERT_EQ(acted.props.size(), settled.props.size());
        for (std::size_t each = 0; each < acted.props.size(); ++each)
            EXPECT_LT(
                glm::distance(acted.props[each].place.position, settled.props[each].place.position),
                0.01F);
        for (const scene::PropView& prop : *acted.scenery) shown.insert(prop.name);
    }
    for (const year::Character& file : view.content->characters) shown.insert("figure:" + file.id);
    for (const year::Mission& mission : view.content->missions)
        shown.insert("figure:" + mission.foe.figure);
    for (const year::Card& card : view.content->cards) {
        if (card.deck == year::Deck::Duel) shown.insert("figure:" + card.foe.figure);
    }
    for (const year::Object& object : view.content->objects) shown.insert("object:" + object.id);
    // Saves hold their scripts, so the foes' figures of older ones must stay.
    for (const char* figure : {"hound", "giant", "plant", "wizard", "serpent", "wraith", "spider",
                               "beast", "dragon", "knight"})
        shown.insert(std::string("figure:") + figure);
    for (const std::string& name : shown) EXPECT_TRUE(made.contains(name)) << name;
    EXPECT_TRUE(shown.contains("die") && shown.contains("dais") && shown.contains("snitch"));
    using enum scene::Sound;
    for (const scene::Sound sound :
         {Die, Pawn, Card, Trinket, Gems, EnGarde, Hex, Sting, Broom, Snitch, Cheer})
        EXPECT_TRUE(heard.contains(sound)) << static_cast<int>(sound);
}

TEST_F(YearAtTheScreen, EveryFoeHasAFigureOfItsOwnAndEveryCardAPicture) {
    open();
    await();
    std::set<std::string> figures;
    for (const year::Mission& mission : view.content->missions) figures.insert(mission.foe.figure);
    EXPECT_EQ(figures.size(), 30);
    std::set<std::string> pictures;
    std::set<int> designs;
    for (const year::Card& card : view.content->cards) {
        const auto found = view.pictures->find(
            card.deck == year::Deck::Duel ? "figure:" + card.foe.figure : card.name);
        ASSERT_NE(found, view.pictures->end()) << card.name;
        pictures.insert(found->second);
        designs.insert(card.design);
    }
    EXPECT_EQ(pictures.size(), designs.size());
}

TEST_F(YearAtTheScreen, AdviceIsGivenOnAFullPageChoice) {
    begin(Mode::Underage, {kHuman, 2});
    ASSERT_TRUE(view.onSheet);
    parlour->handle(Command::Hint);
    await();
    ASSERT_EQ(std::ranges::count(view.buttons, true, &ui::YearView::Button::advised), 1);
    const auto advised = std::ranges::find(view.buttons, true, &ui::YearView::Button::advised);
    EXPECT_EQ(view.prompt, "A bot would choose: " + advised->label + ". Enter does so.");
    EXPECT_TRUE(view.pictures->contains(advised->picture));
}

TEST_F(YearAtTheScreen, TheCardsCanBeLookedAtFromTheLobbyAndFromTheHelp) {
    using input::YearPage;
    const auto visit = [&] {
        parlour->handle(input::YearWish{To::Open, static_cast<int>(YearPage::Cards)});
        EXPECT_EQ(await().page, YearPage::Cards);
        parlour->handle(Command::Back);
        return await().page;
    };
    open();
    EXPECT_EQ(visit(), YearPage::Lobby);
    begin(Mode::Underage, {kHuman, 2});
    parlour->handle(input::Show{input::Screen::Rules});
    EXPECT_EQ(visit(), YearPage::Help);
}

}  // namespace
}  // namespace wc::app
