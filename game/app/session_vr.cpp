// What changes for the session while a headset is in use.
#include "app/session.hpp"

namespace wc::app {

void Session::setImmersed(bool immersed) {
    immersed_ = immersed;
    paused_ = false;
    pointer_.letGo(auditorium_);
    pointer_ = {};
    if (immersed && auditorium_.seat().overhead()) auditorium_.seat().toggleOverhead();
    auditorium_.theatre().setComfort(comfort());
}

void Session::setPaused(bool paused) {
    if (std::exchange(paused_, paused) || !paused) return;
    pointer_.letGo(auditorium_);
    routeVoice(input::Talk{false});
    current().handle(input::Command::Deselect);
}

void Session::leaveSaddle() { current().handle(input::Command::Saddle); }

scene::Comfort Session::comfort() const {
    scene::Comfort comfort = settings_.comfort();
    if (immersed_) comfort.shake = comfort.slowMotion = comfort.director = false;
    return comfort;
}

}  // namespace wc::app
