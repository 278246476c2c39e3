#pragma once

// One game of A Year at Hogwarts. It runs until somebody must decide, and tells what happened on
// the way. The same content, set-up and decisions always give the same game.

#include <memory>

#include "tabletop/decision.hpp"
#include "tabletop/happening.hpp"
#include "tabletop/view.hpp"

namespace wc::year {

class Referee;

class Game {
public:
    /// A silent game keeps no happenings, and is much faster. Throws InputError for a bad set-up.
    Game(ContentPtr content, const Setup& setup, bool silent = false);
    Game(Game&&) noexcept;
    Game& operator=(Game&&) noexcept;
    ~Game();

    const ContentPtr& content() const { return content_; }
    const Setup& setup() const { return setup_; }
    const Table& table() const { return state().table; }
    /// Null once the game is over.
    const Decision* decision() const;
    void choose(std::size_t option);
    const std::vector<Option>& choices() const { return choices_; }

    /// kNone is an onlooker, here and below.
    View view(int seat) const { return viewOf(*content_, state(), seat); }
    std::size_t happeningCount() const;
    Happening happening(std::size_t number, int seat) const;

    /// With every secret: for checking the game, never for playing it.
    const State& state() const;

private:
    ContentPtr content_;
    Setup setup_;
    std::unique_ptr<Referee> referee_;
    std::vector<Option> choices_;
};

/// What is wrong with a game's state, or nothing: a card lost or doubled, a count out of range.
std::optional<std::string> brokenInvariant(const Content& content, const State& state);

}  // namespace wc::year
