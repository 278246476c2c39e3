#pragma once

#include <functional>

#include "app/playing.hpp"
#include "match/dead_draw.hpp"
#include "match/score_table.hpp"
#include "match/story.hpp"

namespace wc::app {

/// What a showcase is to show.
struct Programme {
    /// The first game's rules, start, clock and seed. Every game by those rules starts so.
    MatchSetup first;
    std::vector<Player> entrants;  ///< Two or more, and no person.
    /// The variants to go through, a match in each. Unset: only the first.
    std::function<std::vector<VariantPtr>()> tour;
    int pace = input::kSteadyPace;
};

/// Computers playing match after match. Nothing is kept of a game but its result.
class Showcasing : public Playing {
public:
    explicit Showcasing(Programme programme);

    bool handle(const input::Intent& intent) override;
    void update(float seconds, bool boardReady) override;
    void describe(ui::View& view, bool boardReady) const override;
    ui::Dock dock() const override { return ui::Dock::Caption; }

private:
    ScoreTable::Pairing pairing() const { return table_.pairing(game_); }
    VariantPtr nextVariant() const;
    void nextGame();
    void takeOver(std::optional<Side> side);
    /// Passes the moves that have been appraised to the storyteller and the watch for dead draws.
    void narrate();
    bool mayMove() const;
    void finishGame();
    ui::ShowcaseView showcaseView(bool boardReady) const;

    Programme programme_;
    std::vector<std::string> names_;
    ScoreTable table_;
    int game_ = 0;
    bool paused_ = false;
    bool stepping_ = false;

    /// All that starts afresh with each game.
    struct Telling {
        Position told;  ///< After the last move that was narrated.
        Storyteller storyteller{};
        DeadDrawWatch watch{};
        std::optional<Caption> caption{};
        int captionPly = 0;
        float captionAge = 0.0F;
        float waited = 0.0F;  ///< Since the board came to rest.
        std::optional<Side> takenOver{};
        bool personMoved = false;
        bool scored = false;
    } now_;
};

}  // namespace wc::app
