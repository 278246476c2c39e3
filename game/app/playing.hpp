#pragma once

#include "app/activity.hpp"
#include "input/move_picker.hpp"

namespace wc::app {

/// A game in progress.
class Playing : public Activity {
public:
    Playing(Match match, std::uint64_t analysisNodes);

    const Match& match() const { return match_; }
    /// Where the player sits: behind the only person's pieces, or else White's.
    Side seatSide() const;
    /// The game goes on, and a person is to move.
    virtual bool awaitsMove() const { return match_.awaitsHuman(); }
    bool hasPerson() const { return humanInCharge().has_value(); }
    bool typing() const { return !typed_.empty(); }
    std::string playerName(Side side) const;
    /// From 0 to 1: it grows as the armies thin, and with a check.
    float danger() const;
    /// What the castle might answer while nobody moves.
    std::optional<scene::Occasion> suspense() const;
    /// Whether something that a save would hold has changed since the last call.
    bool takeChange() { return std::exchange(changed_, false); }

    const VariantPtr& variant() const override { return match_.setup().variant; }
    std::optional<Piece> pieceAt(Square square) const override {
        return match_.position().pieceAt(square);
    }
    std::vector<PlacedPiece> pieces() const override { return match_.position().pieces(); }
    std::string fen() const override;
    MatchSetup line() const override;
    Record record() const override;

    void restage() override;
    bool handle(const input::Intent& intent) override;
    void update(float seconds, bool boardReady) override;
    void describe(ui::View& view, bool boardReady) const override;
    std::vector<scene::Mark> marks() const override;
    Adviser* adviser() override { return &adviser_; }
    const Adviser* adviser() const override { return &adviser_; }

    std::optional<Square> meaning(const Pick& pick) const override;
    void press(const Pick& pick) override;
    void release(const Pick& pick, bool dragged) override;
    std::optional<Square> held() const override;

protected:
    /// Announces nothing: the stage stays as it is.
    void replace(Match match);
    void agreeToDraw();
    /// The computer plays on for an outside engine that has failed.
    bool hasStandIn() const { return standIn_[0] || standIn_[1]; }

private:
    /// The player has entered a legal move; or has asked for one that is not.
    virtual void attempt(Move move) { match_.play(move); }
    virtual void refuse(Square from, Square to);

    bool obey(input::Command command);
    void type(const std::string& text);
    void playTyped();
    void act(const input::MovePicker::Result& result);
    /// The same, for a piece that was sent from one square to another.
    void act(const input::MovePicker::Result& result, std::optional<Square> from,
             std::optional<Square> to);
    /// Passes on what the match has to tell.
    void collect();
    void refresh();
    std::optional<Side> humanInCharge() const;

    Match match_;
    Position start_;
    Adviser adviser_;
    input::MovePicker picker_;
    std::optional<MoveEffect> lastMove_;
    std::string typed_;
    std::array<bool, 2> standIn_{};
    bool endingDismissed_ = false;
    bool changed_ = false;
    float pondered_ = 0.0F;  ///< Seconds since the last move was shown.
    double unspentMillis_ = 0.0;
};

}  // namespace wc::app
