#pragma once

#include "app/activity.hpp"

namespace wc::app {

/// A record on the board, to be stepped through or watched.
class Reviewing : public Activity {
public:
    Reviewing(Record record, int ply);

    const VariantPtr& variant() const override { return record_.variant; }
    std::optional<Piece> pieceAt(Square square) const override { return position_.pieceAt(square); }
    std::vector<PlacedPiece> pieces() const override { return position_.pieces(); }
    std::string fen() const override;
    MatchSetup line() const override;
    Record record() const override { return record_; }

    void restage() override;
    bool handle(const input::Intent& intent) override;
    void update(float seconds, bool boardReady) override;
    void describe(ui::View& view, bool boardReady) const override;
    std::vector<scene::Mark> marks() const override;

private:
    int ply() const { return position_.plies(); }
    int length() const { return static_cast<int>(moves_.size()); }
    void jumpTo(int target);
    void forward();
    void back();
    void announceMate();

    Record record_;
    std::vector<Move> moves_;
    Position position_;
    std::vector<MoveEffect> effects_;
    ui::MoveList list_;
    bool playing_ = false;
    float waited_ = 0.0F;
};

}  // namespace wc::app
