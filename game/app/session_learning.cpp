// Lessons and puzzles. Like a scenario, they take the board, and the player's own game waits.
#include <algorithm>

#include "app/learn/puzzling.hpp"
#include "app/learn/teaching.hpp"
#include "app/session.hpp"

namespace wc::app {
namespace {

bool isLearningPage(input::Screen screen) {
    using enum input::Screen;
    return screen == Lessons || screen == Puzzles || screen == Progress;
}

}  // namespace

void Session::showLearning(input::Screen page) {
    // The three pages take each other's place, so that Back leaves them all.
    screens_.erase(std::ranges::find_if(screens_, isLearningPage), screens_.end());
    academy_->listLessons();
    if (academy_->takeNeedOfPuzzles()) {
        errands_.run([this] {
            const Folders& folders = around_.folders;
            return [this, file = learn::readPuzzles(learn::builtInPuzzles(folders), folders)] {
                academy_->shelveBuiltIn(file);
            };
        });
    }
    show(page);
}

void Session::teach(learn::Lesson lesson) {
    academy_->listLessons();
    lesson.variant = sameBoard(lesson.variant, activity().variant());
    putOnBoard(std::make_unique<Teaching>(*academy_, std::move(lesson)), input::Screen::Board);
}

void Session::openPuzzles(learn::PuzzleFile& file) {
    academy_->shelveOpened(std::move(file));
    if (screen() == input::Screen::Open) screens_.pop_back();
    showLearning(input::Screen::Puzzles);
}

bool Session::routeLearning(const input::Intent& intent) {
    if (const auto* page = std::get_if<input::Show>(&intent);
        page && isLearningPage(page->screen)) {
        showLearning(page->screen);
    } else if (const auto* lesson = std::get_if<input::StartLesson>(&intent)) {
        teach(learn::loadLesson(around_.folders, lesson->script));
    } else if (const auto* wish = std::get_if<input::StartPuzzles>(&intent)) {
        std::vector<learn::Puzzle> puzzles = academy_->puzzlesToDo(wish->shelf, wish->grade);
        if (puzzles.empty()) return true;
        putOnBoard(std::make_unique<Puzzling>(*academy_, std::move(puzzles)), input::Screen::Board);
    } else {
        return false;
    }
    return true;
}

void Session::updateLearning() {
    std::ranges::move(academy_->takeMessages(), std::back_inserter(messages_));
    auto* practising = dynamic_cast<Practising*>(aside_.get());
    if (const auto exit = practising != nullptr ? practising->takeExit() : std::nullopt)
        handle(input::Show{*exit});
}

void Session::describeLearning(ui::View& view) const {
    view.newcomer = academy_->hasNewcomer() && !view.canContinue;
    if (isLearningPage(screen())) view.learn = academy_->view(library_.entries());
}

}  // namespace wc::app
