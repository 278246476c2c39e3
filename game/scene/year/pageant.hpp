#pragma once

// Acts out the happenings of A Year at Hogwarts, one at a time. It learns of the game in no other
// way than through them and the open table.

#include <utility>

#include "scene/effects.hpp"
#include "scene/sound.hpp"
#include "scene/year/dice.hpp"
#include "scene/year/miniatures.hpp"
#include "tabletop/happening.hpp"

namespace wc::scene {

/// From the start of a spell to its landing.
constexpr float kCasting = 0.36F;

class Pageant {
public:
    using TablePtr = std::shared_ptr<const year::Table>;
    /// Words that rise from a place, such as "+40".
    struct Cry {
        glm::vec3 at{0.0F};
        std::string text;
        glm::vec3 colour{1.0F};
        float age = 0.0F;  ///< It is gone at 1.
    };

    Pageant(year::ContentPtr content, TablePtr table, DiceThrower thrower, std::uint64_t seed);

    /// Only when it is not busy.
    void perform(const year::Happening& happening);
    /// For a change that no happening tells, such as a fight being cleared away.
    void show(TablePtr table) { table_ = std::move(table); }
    bool busy() const { return after_ != nullptr; }
    /// Whether the present happening has taken effect, as a blow does when it lands.
    bool landed() const { return !busy() || table_ == after_; }
    void step();
    /// Ends the happening, and puts everything in its place.
    void skip();
    void setFlashes(bool wanted) { effects_.flashes().setWanted(wanted); }

    const TablePtr& table() const { return table_; }
    Arena arena() const { return miniatures_.arena(*table_); }
    const Miniatures& miniatures() const { return miniatures_; }
    const std::vector<Cry>& cries() const { return cries_; }
    /// The card that is held up for all to see, or kNone.
    int card() const { return busy() ? card_ : year::kNone; }
    /// What the camera should close in on, at a great moment.
    std::optional<CloseUp> closeUp() const;
    void draw(float share, Frame& frame) const;
    std::vector<SoundCue> takeSounds() { return std::exchange(sounds_, {}); }

private:
    struct Cue {
        float time = 0.0F;
        std::function<void()> run;
    };
    struct Dice {
        DiceThrow path;
        std::vector<int> faces;
        Arena arena = Arena::Castle;
        Lane lane = Lane::Whole;
        int hitsOn = 0;  ///< In an attack, the dice that miss are dimmed.
        std::size_t step = 0;
    };

    // pageant_acts.cpp: each gives the length of its act.
    float actOnBoard(const year::Happening& it);
    float actWithCards(const year::Happening& it);
    float actInFight(const year::Happening& it);
    float actInMatch(const year::Happening& it);
    float actAtTheEnd(const year::Happening& it);
    float actRoll(const year::Happening& it);
    float actWalk(const year::Happening& it);
    float actBlow(const year::Happening& it);
    float actRace(const year::Happening& it);

    void at(float time, std::function<void()> run) { cues_.push_back({time, std::move(run)}); }
    void sound(float time, Sound sound, float strength = 0.8F, float weight = 0.3F);
    void burst(float time, cue::Burst::Type type, const Miniature& on, glm::vec3 colour,
               float size);
    void bolt(float time, const Miniature& from, const Miniature& to, glm::vec3 colour,
              bool forked);
    void follow(const Miniature& star, float reach);
    void breathe(const Miniature& from, const Miniature& to, glm::vec3 colour);
    void lob(const Miniature& from, const Miniature& to, glm::vec3 colour);
    void cry(float time, const Miniature& over, const std::string& text, glm::vec3 colour);
    void celebrate(const Miniature& over, glm::vec3 colour, int rockets);

    year::ContentPtr content_;
    DiceThrower thrower_;
    Random random_;
    Effects effects_;
    Miniatures miniatures_;
    std::shared_ptr<const std::vector<PropView>> scenery_;
    TablePtr table_;
    TablePtr after_;
    float age_ = 0.0F;
    float landsAt_ = 0.0F;
    float seconds_ = 0.0F;
    int card_ = year::kNone;
    const Miniature* star_ = nullptr;  ///< Of the close-up.
    float starReach_ = 0.0F;
    std::vector<Cue> cues_;
    std::vector<Dice> dice_;
    std::optional<cue::Streak> flask_;  ///< The flight of a Potion that this happening throws.
    std::vector<Cry> cries_;
    std::vector<SoundCue> sounds_;
};

}  // namespace wc::scene
