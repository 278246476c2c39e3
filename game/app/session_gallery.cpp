// The gallery. It lies over the title screen, behind which any game waits untouched.
#include <algorithm>

#include "app/session.hpp"

namespace wc::app {

using input::Command;
using input::Screen;

bool Session::exhibiting() const { return std::ranges::count(screens_, Screen::Exhibit) > 0; }

void Session::openGallery() {
    if (gallery_ && gallery_->variant() == activity().variant()) return;
    gallery_.reset();
    gallery_ = std::make_unique<Gallery>(activity().variant(), around_.folders, around_.seed);
}

void Session::exhibit(std::size_t scene) {
    if (screen() != Screen::Gallery && screen() != Screen::Exhibit) return;
    if (scene >= gallery_->size()) return;
    gallery_->show(scene, auditorium_.theatre());
    if (exhibiting()) return;
    screens_.push_back(Screen::Exhibit);
    auditorium_.setTitleView(false);
    auditorium_.seat().sit(Side::White);
}

void Session::leaveExhibit() {
    screens_.pop_back();
    auditorium_.theatre().skip();
    auditorium_.setTitleView(true);
    current().restage();
}

void Session::routeAtExhibit(const input::Intent& intent) {
    if (const auto* it = std::get_if<input::Orbit>(&intent))
        return auditorium_.seat().orbit(it->radians);
    if (const auto* it = std::get_if<input::Zoom>(&intent))
        return auditorium_.seat().zoom(it->steps);
    if (std::holds_alternative<input::Press>(intent)) return auditorium_.theatre().skip();
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return;
    const std::size_t count = gallery_->size();
    switch (*command) {
        case Command::Next:
            return exhibit((gallery_->shown() + 1) % count);
        case Command::Previous:
            return exhibit((gallery_->shown() + count - 1) % count);
        case Command::AutoPlay:
        case Command::Confirm:
            return exhibit(gallery_->shown());
        case Command::Skip:
            return auditorium_.theatre().skip();
        case Command::Flip:
        case Command::ResetView:
            return obeyAtBoard(*command);
        default:
            return;
    }
}

}  // namespace wc::app
