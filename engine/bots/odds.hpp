#pragma once

// A quick reckoning of a fight: so many attacks can be afforded, and the dice must do the rest.

#include "tabletop/view.hpp"

namespace wc::year {

struct Opponent {
    int life = 0;  ///< The damage that beats it.
    int resistance = 4;
    double opening = 0.0;
    double strike = 1.0;
    bool strikesLast = true;  ///< Even when it is beaten, as a card does.
    std::array<bool, 2> immune{};
};

struct Arsenal {
    double life = 0.0;  ///< The damage that beats its owner.
    double dice = 0.0;
    int slots = 0;                 ///< Cards that may still be played.
    std::vector<double> attacks;   ///< Damage, the greatest first.
    std::vector<double> defences;  ///< Life saved, the greatest first.
};

struct Tactic {
    double chance = 0.0;
    int attacks = 0;  ///< Cards to play of each kind.
    int defences = 0;
    int rolls = 0;  ///< Attacks with the dice that there is time for.
};

double hitChance(int resistance);
Opponent opponentOf(const Foe& foe);
/// A guess from its points, until the mission's Combat card has been seen.
Opponent foeOfMission(const View& view, int mission);
Opponent opponentOf(const View& view, int pawn, int against, int floor);

double damageOf(const View& view, int pawn, const Card& card, const Opponent& opponent);
double reliefOf(const View& view, int pawn, const Card& card, const Opponent& opponent);
Arsenal arsenalOf(const View& view, int pawn, const std::vector<int>& cards,
                  const Opponent& opponent, int slots, int floor);

/// The best use of the cards, if each costs `cardCost` of the chance to win.
Tactic bestTactic(const Arsenal& arsenal, const Opponent& opponent, double cardCost = 0.0);

}  // namespace wc::year
