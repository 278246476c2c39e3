#pragma once

#include "app/year/choosing.hpp"
#include "app/year/guide.hpp"
#include "input/intent.hpp"
#include "scene/comfort.hpp"
#include "scene/year/pageant.hpp"
#include "scene/year/viewpoint.hpp"
#include "tabletop/save.hpp"

namespace wc::app {

/// One game of A Year at Hogwarts at the screen. The engine runs ahead; its happenings are acted
/// out one by one, and only then is the next decision put to a bot or a person.
class YearSitting {
public:
    /// What has happened already is not acted again.
    explicit YearSitting(year::SavedGame saved);

    const year::Game& game() const { return game_; }
    std::string save() const { return writeSave(game_, seats_); }
    /// Whether the game has reached a point worth saving, since this was last asked.
    bool takeChange() { return std::exchange(changed_, false); }

    void handle(const input::Intent& intent);
    /// Whether Back meant anything here.
    bool backOut() { return choosing_ && choosing_->backOut(); }
    /// A choice has a page of its own, and no advice waits for Enter.
    bool onSheet() const { return choosing_ && choosing_->onSheet() && hinted_ == year::kNone; }
    void frameWithin(const ui::Box& room, const glm::vec2& window);
    /// Without its director, the camera cuts, and takes no close-ups.
    void setComfort(const scene::Comfort& comfort);
    /// `pace` is from 0, the slowest; the last acts nothing out.
    void update(float seconds, int pace);
    /// Runs on, unseen, to a person's decision; or, among bots, through this many decisions.
    void hurry(int mostDecisions);
    scene::Arena arena() const { return pageant_.arena(); }
    bool stirring() const {
        return pageant_.busy() || viewpoint_.moving() || !pageant_.cries().empty();
    }

    // sitting_show.cpp
    void describe(ui::YearView& view) const;
    scene::Frame frame() const;
    std::vector<scene::SoundCue> takeSounds();

private:
    /// Begins the next happening or makes a bot's decision. False if there is neither.
    bool proceed();
    void performNext();
    void awaitPerson();
    void choose(int option);
    void obey(const input::YearWish& wish);
    void press(int spot);
    void setViewer(int seat);
    void refresh();
    void note(const year::Happening& happening);
    bool isPerson(int seat) const {
        return seat < year::count(seats_) && seats_[seat] == year::kHuman;
    }
    bool lightsSquares() const {
        return choosing_ && !game_.table().match && !choosing_->litSpots().empty();
    }
    void aimCamera();

    // sitting_cursor.cpp
    void steer(const glm::ivec2& step);
    /// The spots that the cursor goes between.
    std::vector<int> cursorSpots() const;
    /// By the mouse or by the cursor.
    int pointedSpot() const;

    // sitting_show.cpp
    glm::vec3 placeOfSpot(int spot) const;
    /// Along its line, if it has one.
    int spotAt(const input::Point& point) const;
    bool leadsToFight(int spot) const;
    void describeDecision(ui::YearView& view) const;
    void describeHand(ui::YearView& view) const;
    void addTags(ui::YearView& view) const;
    void addTip(ui::YearView& view) const;

    year::Game game_;
    std::vector<int> seats_;
    scene::Pageant pageant_;
    scene::Viewpoint viewpoint_;
    std::size_t performed_ = 0;
    std::optional<Choosing> choosing_;
    /// The seat whose secrets are on show, and what it knows as far as the acting has come.
    int viewer_ = year::kNone;
    year::View known_;
    bool covered_ = false;  ///< The decision waits for its player to take the screen.
    std::array<int, year::kMostSeats> followed_{};
    Guide guide_;
    std::vector<ui::YearView::Line> log_;
    std::optional<ui::YearView::Line> unsaid_;  ///< Until its happening has landed.
    int walker_ = year::kNone;                  ///< Of the last happening, if that was a walk.
    int hinted_ = year::kNone;
    input::Point pointer_;
    bool steering_ = false;
    int cursor_ = year::kNone;
    bool calm_ = false;
    bool framed_ = false;
    bool changed_ = false;
    float dusk_ = 0.0F;  ///< Rises to 1 while squares are lit.
    float unstepped_ = 0.0F;
    double time_ = 0.0;
};

}  // namespace wc::app
