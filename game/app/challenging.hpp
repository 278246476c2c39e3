#pragma once

#include "app/playing.hpp"

namespace wc::app {

/// A scenario: its opening, the game, and what the game's end means in its story.
class Challenging : public Playing {
public:
    Challenging(Scenario scenario, std::uint64_t analysisNodes);

    void restage() override;
    bool handle(const input::Intent& intent) override;
    void update(float seconds, bool boardReady) override;
    void describe(ui::View& view, bool boardReady) const override;
    ui::Dock dock() const override { return ui::Dock::Caption; }
    bool inSaddle() const override { return inSaddle_; }

    void press(const Pick& pick) override;

private:
    std::optional<Caption> caption(bool boardReady) const;

    Scenario scenario_;
    bool begun_ = false;
    bool inSaddle_ = true;
};

}  // namespace wc::app
