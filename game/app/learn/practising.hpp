#pragma once

#include "app/playing.hpp"
#include "learn/drill.hpp"
#include "ui/learn/view.hpp"

namespace wc::app {

/// One task after another on the board, with a coach beside it. The Drill decides what happens; the
/// Match only mirrors it, so that moves are entered and shown as in any game.
class Practising : public Playing {
public:
    /// Whose board it is, even where the task's own rules have no kings.
    const VariantPtr& variant() const override { return board_; }
    const learn::Drill& drill() const { return drill_; }
    bool awaitsMove() const override { return drill_.awaitsMove(); }
    /// Where to go, once the last task is done and the player has asked for more.
    std::optional<input::Screen> takeExit() { return std::exchange(exit_, std::nullopt); }

    void restage() override;
    bool handle(const input::Intent& intent) override;
    void update(float seconds, bool boardReady) override;
    void describe(ui::View& view, bool boardReady) const override;
    std::vector<scene::Mark> marks() const override;
    std::optional<Journey> arrow() const override { return arrow_; }
    ui::Dock dock() const override { return ui::Dock::Coach; }
    // The evaluation would give the answer away.
    Adviser* adviser() override { return nullptr; }
    const Adviser* adviser() const override { return nullptr; }

    void press(const Pick& pick) override;

protected:
    Practising(const VariantPtr& board, const learn::Task& task);

    void begin(const VariantPtr& board, const learn::Task& task);
    void leaveFor(input::Screen screen) { exit_ = screen; }
    /// The task is done, and its last move has been seen.
    bool isOver() const { return over_; }
    /// To the last move tried, if that was wrong.
    const std::optional<learn::Drill::Slip>& slip() const { return slip_; }
    /// Since the last right move: legal moves that were wrong, and hints asked for.
    int misses() const { return misses_; }
    int hints() const { return hints_; }

    virtual ui::CoachView coach() const = 0;
    virtual bool wantsArrow() const = 0;
    /// After anything that the player or the other side has done.
    virtual void noteProgress() = 0;
    virtual void goOn() = 0;
    virtual void goBack() = 0;

private:
    void attempt(Move move) override;
    void refuse(Square from, Square to) override;
    void follow();

    VariantPtr board_;
    learn::Drill drill_;
    std::optional<learn::Drill::Slip> slip_;
    std::optional<Journey> arrow_;
    std::optional<input::Screen> exit_;
    int misses_ = 0;
    int hints_ = 0;
    float stillFor_ = 0.0F;  ///< Seconds since the last move was shown.
    bool over_ = false;
};

void addMarks(std::vector<scene::Mark>& marks, const SquareSet& squares, scene::Mark::Type type);

}  // namespace wc::app
