#include "app/challenging.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace wc::app {
namespace {

using input::Command;

Match matchOf(const Scenario& scenario) {
    MatchSetup setup{scenario.variant, scenario.fen};
    setup.players[index(scenario.side)].name = tr("You");
    setup.players[index(opponent(scenario.side))] = {Player::Type::Computer, scenario.level};
    setup.composed = scenario.line;
    return Match(setup);
}

}  // namespace

Challenging::Challenging(Scenario scenario, std::uint64_t analysisNodes)
    : Playing(matchOf(scenario), analysisNodes), scenario_(std::move(scenario)) {}

void Challenging::restage() {
    Playing::restage();
    seatRiders(scenario_.mounted(match().moves()));
    seatBehind(scenario_.side);
}

bool Challenging::handle(const input::Intent& intent) {
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return !begun_ || Playing::handle(intent);
    switch (*command) {
        case Command::Saddle:
            inSaddle_ = !inSaddle_;
            return true;
        case Command::Rematch:
            replace(matchOf(scenario_));
            begun_ = true;
            restage();
            return true;
        case Command::Confirm:
            return !std::exchange(begun_, true) || Playing::handle(intent);
        case Command::TakeBack:
            return true;
        default:
            return Playing::handle(intent);
    }
}

void Challenging::update(float seconds, bool boardReady) {
    Playing::update(seconds, boardReady && begun_);
}

void Challenging::press(const Pick& pick) {
    if (begun_) Playing::press(pick);
}

std::optional<Caption> Challenging::caption(bool boardReady) const {
    if (!begun_ || match().outcome()) return std::nullopt;
    for (const auto& [rider, plies] : scenario_.unseated(match().moves())) {
        const bool justNow = plies == std::ssize(match().moves());
        // Not before the blow has been seen.
        if (justNow ? boardReady : rider->mustSurvive)
            return Caption{tr("A rider is down"), tr(rider->falls.c_str())};
    }
    if (!boardReady) return std::nullopt;
    return Caption{tr(scenario_.name.c_str()), tr(scenario_.task.c_str())};
}

void Challenging::describe(ui::View& view, bool boardReady) const {
    Playing::describe(view, boardReady);
    auto& game = std::get<ui::GameView>(view.activity);
    game.purpose = ui::GameView::Purpose::Challenge;
    game.canTakeBack = false;
    if (std::ranges::any_of(scenario_.mounted(match().moves()), &Rider::isPlayer))
        game.inSaddle = inSaddle_;
    view.caption = caption(boardReady);
    if (!begun_) {
        game.tale = {tr(scenario_.name.c_str()), tr(scenario_.opening.c_str())};
    } else if (game.announceOutcome && game.outcome) {
        const Scenario::Tale verdict = scenario_.verdict(match().moves(), *game.outcome);
        game.tale = {verdict.heading, verdict.text};
        game.challengeWon = scenario_.isWon(match().moves(), *game.outcome);
    }
}

}  // namespace wc::app
