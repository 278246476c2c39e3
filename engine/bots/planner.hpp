#pragma once

// How a bot sees its year in the House Cup. Each mission, and each lesser errand, is worth its
// points, less for every turn that it is still away: the objects to fetch in the best order, the
// way to the place, and the cards and life to gather for the fight.

#include "bots/mind.hpp"
#include "bots/odds.hpp"
#include "tabletop/routes.hpp"

namespace wc::year {

/// How a pawn might stand after a choice.
struct Prospect {
    int square = kNone;
    ObjectSet held = 0;  ///< By its whole side.
    int floo = 0;
    int portkeys = 0;
    std::array<double, 2> drawn{};  ///< Spells and Potions not yet seen.
    double life = 0.0;              ///< Gained.
    bool mayAct = false;            ///< It can still start a mission or a trip this turn.
};

class Planner {
public:
    explicit Planner(const Mind& mind);

    Prospect now() const { return now_; }
    double worth(const Prospect& prospect) const;
    double worthOfMission(int mission) const;
    /// What having an object adds, as against its lying where it is.
    double worthOfObject(int object) const;
    double worthOfCard(int card) const;
    /// How much having this card would bring a mission nearer.
    double useOfNewCard(const Card& card) const;
    bool readyFor(int mission) const;
    /// The mission that the side is working on, or kNone.
    int target() const { return target_; }
    /// Everything is gathered, and only the teammates are awaited.
    bool waitsAt(int square) const;
    double examPoints(int square) const;

private:
    struct Goal {
        int mission = kNone;
        double prize = 0.0;
        std::array<double, 2> draws{};  ///< Expected, until the cards that it needs are in hand.
        double shortfall = 0.0;         ///< Life that the fight needs, beyond what there is.
        std::vector<Need> unmet{};
        double worth = 0.0;
    };

    Goal goalFor(int mission) const;
    double shortfallFor(int mission) const;
    double worthOf(const Goal& goal, const Prospect& prospect) const;
    double turnsToFetch(const Goal& goal, const Prospect& prospect) const;
    double turnsOfLeg(int& from, int to, Prospect& purse) const;
    double turnsForTeam(const Goal& goal) const;
    int fetcherOf(int object) const;
    double worthOfErrands(const Prospect& prospect) const;

    const Mind& mind_;
    int side_;
    std::vector<int> team_;
    std::vector<int> cards_;  ///< The whole side's.
    Prospect now_;
    std::vector<Goal> goals_;
    std::vector<std::pair<int, double>> errands_;  ///< A square, and the points to be had there.
    int target_ = kNone;
};

}  // namespace wc::year
