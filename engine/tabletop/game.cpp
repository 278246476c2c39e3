#include "tabletop/game.hpp"

#include "tabletop/referee.hpp"

namespace wc::year {

Game::Game(ContentPtr content, const Setup& setup, bool silent)
    : content_(std::move(content)),
      setup_(setup),
      referee_(std::make_unique<Referee>(*content_, setup, !silent)) {
    referee_->start(referee_->playGame());
}

Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

const Decision* Game::decision() const { return referee_->pending(); }

const State& Game::state() const { return referee_->state; }

void Game::choose(std::size_t option) {
    if (const Decision* asked = decision()) choices_.push_back(asked->options.at(option));
    referee_->answer(option);
}

std::size_t Game::happeningCount() const { return referee_->happenings.size(); }

Happening Game::happening(std::size_t number, int seat) const {
    Happening seen = referee_->happenings.at(number);
    if (seen.knownTo && (seat == kNone || (*seen.knownTo >> seat & 1U) == 0)) seen.card = kNone;
    return seen;
}

}  // namespace wc::year
