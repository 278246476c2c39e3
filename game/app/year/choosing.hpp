#pragma once

#include <glm/vec3.hpp>

#include "tabletop/decision.hpp"
#include "ui/year/view.hpp"

namespace wc::app {

/// One decision as a person makes it: which of its options are lit squares, which are cards in the
/// hand, and which are buttons. A "spot" is a square of the board, or in a match a cell.
class Choosing {
public:
    Choosing(const year::Content& content, const year::Table& table,
             const year::Decision& decision);

    const year::Decision& decision() const { return decision_; }
    /// Its options need a page of their own.
    bool onSheet() const;
    /// A square was clicked to which there are several.
    bool asksWhichWay() const { return !rivals_.empty(); }
    std::vector<int> litSpots() const;
    /// The options that a click on the spot could mean.
    std::vector<int> optionsAt(int spot) const;
    /// Gives the option, if the click settles it.
    std::optional<int> click(int spot);
    void aim(year::Act act);
    /// Lights the square of this option, if it has one.
    void turnTo(int option);
    /// Whether there was anything to undo.
    bool backOut();
    /// The flier that is being moved, and those that could be.
    int flier() const { return flier_; }
    std::vector<int> fliers() const;
    /// What Enter does.
    std::optional<int> obviousOption() const;

    /// Fills in the prompt and the buttons, and marks the hand.
    void describe(ui::YearView& view) const;

private:
    bool isOnBoard(const year::Option& option) const;
    bool isInHand(const year::Option& option) const;
    ui::YearView::Button buttonFor(int option) const;
    void describeAims(ui::YearView& view) const;

    const year::Content& content_;
    const year::Table& table_;
    const year::Decision& decision_;
    int flier_ = year::kNone;
    year::Act aim_ = year::Act::Fly;
    std::vector<int> rivals_;  ///< Ways to the square that was clicked.
};

}  // namespace wc::app
