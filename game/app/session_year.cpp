// A Year at Hogwarts. Like the gallery, it lies over the title screen, behind which any game of
// chess waits untouched.
#include <algorithm>

#include "app/session.hpp"
#include "app/year/parlour.hpp"

namespace wc::app {

bool Session::inParlour() const { return std::ranges::count(screens_, input::Screen::Year) > 0; }

void Session::openParlour() {
    if (!parlour_)
        parlour_ = std::make_unique<Parlour>(around_.folders, around_.keepsFiles, around_.seed);
}

void Session::playYear(year::SavedGame& saved) {
    show(input::Screen::Year);
    while (screen() != input::Screen::Year) screens_.pop_back();
    parlour_->play(std::move(saved), false);
}

bool Session::routeInParlour(const input::Intent& intent) {
    if (screen() != input::Screen::Year || !messages_.empty() || !parlour_->handle(intent))
        return false;
    const auto* wish = std::get_if<input::YearWish>(&intent);
    if (wish != nullptr && wish->to == input::YearWish::To::Pace)
        changeSetting({"year_pace", wish->value});
    if (parlour_->takeLeave()) screens_ = {input::Screen::Title};
    return true;
}

void Session::updateParlour(float seconds) {
    if (!parlour_) return;
    parlour_->update(seconds, screen() == input::Screen::Year && messages_.empty(), settings_);
    for (Shelf::Report& report : parlour_->takeReports())
        report.failed ? messages_.push_back(std::move(report.text))
                      : notify(std::move(report.text));
}

bool Session::stirring() const {
    return inParlour() ? parlour_->stirring() : !auditorium_.theatre().settled();
}

}  // namespace wc::app
