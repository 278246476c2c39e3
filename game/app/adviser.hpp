#pragma once

#include "match/analyst.hpp"
#include "scene/frame.hpp"
#include "ui/view.hpp"

namespace wc::app {

/// What the search has to say of the game on the board: the evaluation, and a hint when asked.
class Adviser {
public:
    explicit Adviser(std::uint64_t nodes) : analyst_(nodes) {}

    Analyst& analyst() { return analyst_; }
    const Appraisals& appraisals() const { return analyst_.appraisals(); }
    /// The position on the board; its plies count from the start that the analyst follows.
    void lookAt(const Position& position);
    /// Has every position from this ply on appraised, whether it is looked at or not.
    void studyFrom(std::optional<int> ply) { studyFrom_ = ply; }
    /// It lasts until another position is looked at.
    void askForHint() { hintAsked_ = true; }

    /// `wait`: until all that is wanted is known.
    void update(float seconds, bool barShown, bool wait = false);
    /// Grows whenever appraisals() has more to tell.
    int revision() const { return revision_; }

    bool seekingHint() const { return hintAsked_ && !hint_; }
    const std::optional<Journey>& hint() const { return hint_; }
    const std::string& hintText() const { return hintText_; }
    ui::Evaluation evaluation() const { return evaluation_; }

private:
    void giveHint(const Appraisal& appraisal);

    Analyst analyst_;
    std::unique_ptr<Position> position_;
    std::optional<int> studyFrom_;
    int revision_ = 0;
    bool hintAsked_ = false;
    std::optional<Journey> hint_;
    std::string hintText_;
    ui::Evaluation evaluation_;
    float wantedShare_ = 0.5F;
};

/// Two runes, and an arrow of light that arches from one to the other.
void drawHint(scene::Frame& frame, const Board& board, const Journey& hint);

}  // namespace wc::app
