#include "app/year/parlour.hpp"

#include "app/calendar.hpp"
#include "bots/bot.hpp"
#include "match/save.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "scene/year/crate.hpp"

namespace wc::app {
namespace {

using input::Command;
using input::Screen;
using input::YearPage;
using To = input::YearWish::To;

/// A game some way in, to stand behind the lobby.
year::SavedGame stillLife(const Folders& folders) {
    year::Game game(year::loadContent(folders), {year::Mode::Qualified, year::Length::Long, 6},
                    true);
    while (game.decision() != nullptr &&
           (game.table().round < 3 || game.decision()->ask != year::Ask::Turn))
        game.choose(botChoice(game, year::kBestBot));
    return {std::move(game), std::vector(6, year::kBestBot)};
}

}  // namespace

Parlour::Parlour(const Folders& folders, bool keepsFiles, std::uint64_t seed)
    : folders_(folders),
      shelf_(folders, keepsFiles, "autosave-year.json"),
      nextSeed_(seed),
      pictures_(std::make_shared<ui::YearView::Pictures>(
          scene::readCrate(folders.data / "year" / "album.pictures").pictures)),
      backdrop_(std::make_unique<YearSitting>(stillLife(folders))) {}

Parlour::~Parlour() {
    if (unfinished()) keep();
}

void Parlour::keep() {
    if (sitting_->game().choices().empty()) return;
    shelf_.autosave(sitting_->save());
    if (!unfinished()) shelf_.dropAutosave();
}

void Parlour::play(year::SavedGame saved, bool resumed) {
    shelf_.beginGame(resumed);
    sitting_ = std::make_unique<YearSitting>(std::move(saved));
    page_ = YearPage::Table;
}

void Parlour::back() {
    if (page_ == YearPage::Lobby) {
        leaving_ = true;
    } else if (page_ == YearPage::Cards) {
        page_ = beforeCards_;
    } else if (page_ != YearPage::Table) {
        page_ = YearPage::Table;
    } else if (!sitting_->backOut()) {
        page_ = YearPage::Menu;
    }
}

void Parlour::obey(const input::YearWish& wish) {
    switch (wish.to) {
        case To::Pace:
            pace_ = std::clamp(wish.value, 0, ui::kYearPaces - 1);
            return;
        case To::Open:
            if (static_cast<YearPage>(wish.value) == YearPage::Cards && page_ != YearPage::Cards)
                beforeCards_ = std::exchange(page_, YearPage::Cards);
            if (sitting_) page_ = static_cast<YearPage>(wish.value);
            return;
        case To::Browse:
            browsed_ = static_cast<year::Deck>(std::clamp(wish.value, 0, year::kDecks - 1));
            return;
        case To::Leave:
            page_ = YearPage::Lobby;
            leaving_ = true;
            return;
        case To::Save:
            if (!sitting_) return;
            shelf_.saveGame(now("%Y-%m-%d ") + tr("A Year at Hogwarts"), sitting_->save());
            page_ = YearPage::Table;
            return;
        case To::Resume:
            if (unfinished()) {
                page_ = YearPage::Table;
            } else if (shelf_.hasAutosave()) {
                const std::string text = readWholeFile(shelf_.autosavePath(), kMaxSaveBytes);
                try {
                    play(year::readSave(text, folders_), true);
                } catch (const InputError& error) {
                    throw InputError(tr("{}: {}", shelf_.autosavePath().string(), error.what()));
                }
            }
            return;
        default:
            if (atTable()) sitting_->handle(wish);
    }
}

bool Parlour::handle(const input::Intent& intent) {
    const auto* command = std::get_if<Command>(&intent);
    const auto* show = std::get_if<input::Show>(&intent);
    if (std::holds_alternative<input::ChangeSetting>(intent) ||
        std::holds_alternative<input::OpenFile>(intent) ||
        (command != nullptr && (*command == Command::Quit || *command == Command::Fullscreen)) ||
        (show != nullptr && (show->screen == Screen::Settings || show->screen == Screen::Open))) {
        return false;
    }
    if (const auto* start = std::get_if<input::StartYear>(&intent)) {
        year::Setup setup = start->setup;
        setup.seed = std::exchange(nextSeed_, Random(nextSeed_).next());
        play({year::Game(year::loadContent(folders_), setup), start->seats}, false);
    } else if (const auto* wish = std::get_if<input::YearWish>(&intent)) {
        obey(*wish);
    } else if (command != nullptr && *command == Command::Back) {
        back();
    } else if (show != nullptr) {
        if (show->screen == Screen::Rules) obey({To::Open, static_cast<int>(YearPage::Help)});
        if (show->screen == Screen::Menu && atTable()) page_ = YearPage::Menu;
        if (show->screen == Screen::NewGame) page_ = YearPage::Lobby;
        if (show->screen == Screen::Save) obey({To::Save});
    } else if (atTable()) {
        sitting_->handle(intent);
    }
    return true;
}

void Parlour::setLayout(const ui::Layout& layout) {
    backdrop_->frameWithin({glm::vec2(0.0F), layout.window}, layout.window);
    if (sitting_)
        sitting_->frameWithin(ui::YearLayout(layout, sitting_->game().setup().players).board,
                              layout.window);
}

void Parlour::update(float seconds, bool watched, const Settings& settings) {
    pace_ = settings[Setting::YearPace];
    if (!atTable() || !watched) return;
    sitting_->setComfort(settings.comfort());
    sitting_->update(seconds, pace_);
    if (sitting_->takeChange()) keep();
}

void Parlour::settle() {
    if (sitting_) sitting_->hurry(1000);
}

std::shared_ptr<const ui::YearView> Parlour::view() const {
    auto view = std::make_shared<ui::YearView>();
    view->page = page_;
    view->pace = pace_;
    view->pictures = pictures_;
    view->browsed = browsed_;
    view->canResume = unfinished() || (!sitting_ && shelf_.hasAutosave());
    shown().describe(*view);
    return view;
}

}  // namespace wc::app
