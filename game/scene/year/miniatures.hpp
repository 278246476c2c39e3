#pragma once

// Everything on the table that moves. Each thing glides to where the table says that it belongs,
// unless it has been sent along a way; so whatever is skipped, all ends in its right place.

#include "scene/year/places.hpp"

namespace wc::scene {

struct Miniature {
    struct Rest {
        glm::vec3 at{0.0F};
        float heading = 0.0F;
        float size = 0.0F;
        float fall = 0.0F;  ///< Radians, backwards.
    };
    Rest now;
    Rest before;  ///< A step ago.
    std::vector<glm::vec3> way;
    float waySeconds = 0.0F;
    float wayAge = 0.0F;
    float hop = 0.0F;
    bool facesWay = true;
    float castAge = 9.0F;  ///< Seconds since it began a spell or a blow.
    float hurtAge = 9.0F;

    /// From where it is, through these points, with a hop between each two.
    void send(std::vector<glm::vec3> points, float seconds, float hopHeight);
    /// Springs some way towards a point and back, without turning.
    void pounce(const glm::vec3& at, float seconds);
    void step(const Rest& rest);
    void settle(const Rest& rest);
    /// `share` of the way from the last step to this one.
    Transform place(float share) const;
    glm::vec3 chest() const { return now.at + glm::vec3(0.0F, 0.65F * now.size, 0.0F); }
    /// As PropView::swing.
    float swing() const;
    glm::vec3 wandTip() const;
};

class Miniatures {
public:
    explicit Miniatures(const year::Content& content) : content_(content) {}

    void step(const year::Table& table) { update(table, &Miniature::step); }
    void settle(const year::Table& table) { update(table, &Miniature::settle); }
    void draw(const year::Table& table, float share, Frame& frame) const;
    /// kNone is the foe of a card.
    Miniature& of(int pawn) { return pawn == year::kNone ? foe : pawns[pawn]; }
    Arena arena(const year::Table& table) const;
    /// Where a Seeker flies, so far round the lap.
    static glm::vec3 seekerAt(int team, float squares);

    std::array<Miniature, year::kMostSeats + year::kDeathEaters> pawns;
    std::array<Miniature, year::kMostObjects> objects;
    std::array<Miniature, 2 * year::kTeamSize> fliers;
    std::array<Miniature, 2> seekers;
    std::array<Miniature, 2> bludgers;
    Miniature quaffle;
    Miniature snitch;
    Miniature foe;
    Miniature dais;
    /// Harry and Voldemort, who meet on the dais without a fight.
    std::vector<year::Fighter> showdown;

private:
    using Advance = void (Miniature::*)(const Miniature::Rest&);
    void update(const year::Table& table, Advance advance);
    void updateMatch(const year::Table& table, Advance advance);
    Miniature::Rest restOfPawn(const year::Table& table, int pawn) const;
    Miniature::Rest restOfObject(const year::Table& table, int object) const;
    void drawMatch(float share, Frame& frame) const;
    /// Of the House Cup, once it is won.
    static std::vector<int> championsOf(const year::Table& table);

    const year::Content& content_;
    year::Match match_ = year::Match::lineUp();  ///< It stays on show when it ends the game.
};

}  // namespace wc::scene
