// Into a headset, and out of it.
#include <iostream>

#include "app/game.hpp"
#include "app/vr/visor.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {

void Game::enterVr() {
    try {
        wear(xr::connect());
    } catch (const InputError& error) {
        const std::string words =
            tr("VR cannot start. {} The game goes on in the window.", error.what());
        std::cerr << "wizardchess: " << words << '\n';
        session_.notify(words);
    }
}

void Game::obey(const input::Intent& intent) {
    const auto* command = std::get_if<input::Command>(&intent);
    if (command != nullptr && *command == input::Command::ToggleVr) {
        if (visor_) return visor_->leave();
        enterVr();
        if (visor_ && session_.screen() == input::Screen::Menu)
            session_.handle(input::Command::Back);
        return;
    }
    session_.handle(intent);
    if (visor_) visor_->wearer().onlookerDid(intent);
}

float Game::awaitHeadset(float seconds) {
    seconds = visor_->await(seconds);
    const std::optional<std::string> ending = visor_->ending();
    if (!ending) return seconds;
    visor_.reset();
    repose_.pass(0.0F, true);
    // The clocks stand still until it has been read.
    if (!ending->empty()) session_.report(tr("{} The game goes on in the window.", *ending));
    return 0.0F;
}

}  // namespace wc::app
