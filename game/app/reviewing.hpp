#pragma once

#include "app/activity.hpp"
#include "app/retrying.hpp"

namespace wc::app {

/// A record on the board, to be stepped through or watched.
class Reviewing : public Activity {
public:
    Reviewing(Record record, int ply, std::uint64_t analysisNodes);

    /// For the name plates, in place of the record's tags.
    void nameSides(std::array<std::string, 2> names) { names_ = std::move(names); }
    /// A person takes the side to move after `ply` moves, against `opponent`. None at the end.
    std::optional<Retrying::Point> retrial(int ply, const Player& opponent);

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
    ui::Dock dock() const override { return report_ ? ui::Dock::Report : ui::Dock::None; }
    Adviser* adviser() override { return &adviser_; }
    const Adviser* adviser() const override { return &adviser_; }

private:
    int ply() const { return position_.plies(); }
    int length() const { return static_cast<int>(moves_.size()); }
    void jumpTo(int target);
    void forward();
    void back();
    void announceMate();
    void visit(const input::VisitTurningPoint& request);
    void toggleReport();
    void writeReport();

    Record record_;
    std::vector<Move> moves_;
    Position position_;
    std::vector<MoveEffect> effects_;
    ui::MoveList list_;
    std::array<std::string, 2> names_;
    bool playing_ = false;
    int playUntil_ = 0;
    float waited_ = 0.0F;

    Adviser adviser_;
    std::optional<ui::Report> report_;
    int reportedRevision_ = 0;
    int chosenPly_ = 0;  ///< Of the turning point last seen.
};

}  // namespace wc::app
