#pragma once

#include <deque>

#include "app/learn/academy.hpp"
#include "app/learn/practising.hpp"

namespace wc::app {

/// Puzzles, one after another. One that is skipped comes again at the end.
class Puzzling : public Practising {
public:
    /// There must be at least one.
    Puzzling(Academy& academy, std::vector<learn::Puzzle> puzzles);

    std::vector<scene::Mark> marks() const override;

private:
    ui::CoachView coach() const override;
    /// The first hint only points out the piece.
    bool wantsArrow() const override { return hints() > 1; }
    void noteProgress() override;
    void goOn() override;
    void goBack() override;

    const learn::Puzzle& puzzle() const { return puzzles_.front(); }
    std::optional<Square> hintedPiece() const;

    Academy& academy_;
    std::deque<learn::Puzzle> puzzles_;
    /// The keys of those that have had a hint or a wrong move, which starting again does not undo.
    std::set<std::string> helped_;
    bool mates_;
};

}  // namespace wc::app
