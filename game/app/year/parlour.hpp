#pragma once

#include "app/shelf.hpp"
#include "app/year/sitting.hpp"

namespace wc::app {

/// A Year at Hogwarts as a whole: its lobby, its pages, the game on its table, and that game's
/// autosave, which is kept apart from the chess game's.
class Parlour {
public:
    /// Throws InputError if a script has a mistake.
    Parlour(const Folders& folders, bool keepsFiles, std::uint64_t seed);
    ~Parlour();
    Parlour(const Parlour&) = delete;
    Parlour& operator=(const Parlour&) = delete;

    void play(year::SavedGame saved, bool resumed);
    /// False for an intent that is the session's own. Throws InputError.
    bool handle(const input::Intent& intent);
    /// Whether the player asked to leave, since this was last asked.
    bool takeLeave() { return std::exchange(leaving_, false); }
    void setLayout(const ui::Layout& layout);
    void update(float seconds, bool watched, const Settings& settings);
    void settle();

    bool atTable() const { return page_ == input::YearPage::Table; }
    /// Else the keys move between the controls of a page.
    bool takesKeys() const { return atTable() && !sitting_->onSheet(); }
    bool stirring() const { return atTable() && shown().stirring(); }
    std::shared_ptr<const ui::YearView> view() const;
    scene::Frame frame() const { return shown().frame(); }
    std::vector<scene::SoundCue> takeSounds() { return shown().takeSounds(); }
    std::vector<Shelf::Report> takeReports() { return shelf_.takeReports(); }

private:
    YearSitting& shown() const { return sitting_ ? *sitting_ : *backdrop_; }
    void obey(const input::YearWish& wish);
    void back();
    void keep();
    bool unfinished() const { return sitting_ && sitting_->game().decision() != nullptr; }

    Folders folders_;
    Shelf shelf_;
    std::uint64_t nextSeed_;
    std::shared_ptr<const ui::YearView::Pictures> pictures_;
    std::unique_ptr<YearSitting> backdrop_;
    std::unique_ptr<YearSitting> sitting_;
    input::YearPage page_ = input::YearPage::Lobby;
    input::YearPage beforeCards_ = input::YearPage::Lobby;
    year::Deck browsed_ = year::Deck::Spell;
    int pace_ = 1;
    bool leaving_ = false;
};

}  // namespace wc::app
