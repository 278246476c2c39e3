#pragma once

#include <map>
#include <set>

#include "app/activity.hpp"

namespace wc::app {

/// The position editor. What is on its board need not be legal until it is played.
class Editing : public Activity {
public:
    explicit Editing(const Position& position);

    const VariantPtr& variant() const override { return variant_; }
    std::optional<Piece> pieceAt(Square square) const override;
    std::vector<PlacedPiece> pieces() const override;
    std::string fen() const override;
    MatchSetup line() const override;
    Record record() const override;

    void restage() override;
    bool handle(const input::Intent& intent) override;
    void describe(ui::View& view, bool boardReady) const override;
    std::vector<scene::Mark> marks() const override;

    void press(const Pick& pick) override;
    void release(const Pick& pick, bool dragged) override;
    std::optional<Square> held() const override;

private:
    void load(const Position& position);
    void edited();
    std::string possibleCastling() const;

    VariantPtr variant_;
    std::map<Square, Piece> board_;
    Side toMove_ = Side::White;
    std::set<char> waivedCastling_;
    /// Until the first change, so that its counters and en passant square are kept.
    std::string loadedFen_;
    std::optional<Piece> brush_ = Piece{};
    std::optional<Square> pressed_;
};

}  // namespace wc::app
