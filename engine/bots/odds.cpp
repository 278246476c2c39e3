#include "bots/odds.hpp"

#include <algorithm>
#include <cmath>

namespace wc::year {
namespace {

/// Of `hits` or more among so many dice.
double chanceOfHits(int dice, double each, int hits) {
    if (hits <= 0) return 1.0;
    if (hits > dice) return 0.0;
    if (each >= 1.0) return 1.0;
    double exactly = 1.0;
    for (int die = 0; die < dice; ++die) exactly *= 1.0 - each;
    double fewer = 0.0;
    for (int got = 0; got < hits; ++got) {
        fewer += exactly;
        exactly *= (dice - got) * each / ((got + 1) * (1.0 - each));
    }
    return std::max(0.0, 1.0 - fewer);
}

Ability abilityOf(const View& view, int pawn) { return abilityOf(*view.content, view.table, pawn); }

}  // namespace

double hitChance(int resistance) { return (7 - resistance) / 6.0; }

Opponent opponentOf(const Foe& foe) {
    return {foe.life, foe.resistance, 1.0 * foe.opening, 1.0 * foe.strike, true, foe.immune};
}

Opponent foeOfMission(const View& view, int mission) {
    if (const Foe* foe = view.foeOf(mission)) return opponentOf(*foe);
    const int points = view.content->missions[mission].points;
    return {std::min(12, 3 + (points + 10) / 35), points < 120 ? 3 : 4,
            std::min(2.0, points / 110.0), std::min(3.0, 0.7 + points / 105.0)};
}

Opponent opponentOf(const View& view, int pawn, int against, int floor) {
    const Pawn& enemy = view.table.pawns[pawn];
    const Character& own = view.content->characters[view.table.pawns[against].character];
    // A Death Eater whose file is not yet chosen.
    if (enemy.character == kNone) return {7, 4, 0.0, 3.3 * hitChance(own.resistance) + 0.6, false};
    const Character& file = view.content->characters[enemy.character];
    const double cards = 0.35 * std::min(2, enemy.cards[0] + enemy.cards[1]);
    return {std::max(1, enemy.life - floor), file.resistance, 0.0,
            file.dice * hitChance(own.resistance) + cards, false};
}

double damageOf(const View& view, int pawn, const Card& card, const Opponent& opponent) {
    if (card.use != Use::Attack || opponent.immune[index(card.deck)]) return 0.0;
    const Ability gift = card.deck == Deck::Spell ? Ability::Caster : Ability::Brewer;
    return meanOf(view.table, pawn, card, Effect::Kind::Damage) +
           (abilityOf(view, pawn) == gift ? 1 : 0);
}

double reliefOf(const View& view, int pawn, const Card& card, const Opponent& opponent) {
    if (card.use == Use::Shield) return opponent.strike;
    if (card.use != Use::Heal) return 0.0;
    return meanOf(view.table, pawn, card, Effect::Kind::Heal) +
           (abilityOf(view, pawn) == Ability::Healer ? 1 : 0);
}

Arsenal arsenalOf(const View& view, int pawn, const std::vector<int>& cards,
                  const Opponent& opponent, int slots, int floor) {
    const Pawn& owner = view.table.pawns[pawn];
    const Character& file = view.content->characters[owner.character];
    const bool unhurt = !view.table.fight && file.ability == Ability::Tough;
    Arsenal arsenal{std::max(1, owner.life - floor) + (unhurt ? 1.0 : 0.0),
                    file.dice + (file.ability == Ability::Reroll ? 0.9 : 0.0),
                    slots,
                    {},
                    {}};
    for (const int card : cards) {
        const Card& face = view.content->cards[card];
        if (const double damage = damageOf(view, pawn, face, opponent); damage > 0.0)
            arsenal.attacks.push_back(damage);
        if (const double relief = reliefOf(view, pawn, face, opponent); relief > 0.0)
            arsenal.defences.push_back(relief);
    }
    std::ranges::sort(arsenal.attacks, std::greater());
    std::ranges::sort(arsenal.defences, std::greater());
    return arsenal;
}

Tactic bestTactic(const Arsenal& arsenal, const Opponent& opponent, double cardCost) {
    constexpr int kLongestFight = 12;
    Tactic best;
    if (arsenal.life <= opponent.opening) return best;
    double bestValue = 0.0;
    double damage = 0.0;
    for (int attacks = 0; attacks <= std::min(arsenal.slots, count(arsenal.attacks)); ++attacks) {
        if (attacks > 0) damage += arsenal.attacks[attacks - 1];
        double life = arsenal.life - opponent.opening;
        const int mostDefences = std::min(arsenal.slots - attacks, count(arsenal.defences));
        for (int defences = 0; defences <= mostDefences; ++defences) {
            if (defences > 0) life += arsenal.defences[defences - 1];
            const int survived = static_cast<int>(
                std::min((life - 0.01) / std::max(opponent.strike, 0.1), 1.0 * kLongestFight));
            const int rolls = survived + (opponent.strikesLast ? 0 : 1) - attacks;
            if (rolls < 0 || defences > rolls + attacks) continue;
            const double chance = chanceOfHits(static_cast<int>(std::lround(rolls * arsenal.dice)),
                                               hitChance(opponent.resistance),
                                               static_cast<int>(std::ceil(opponent.life - damage)));
            const double value = chance - cardCost * (attacks + defences) * chance;
            if (value > bestValue) {
                bestValue = value;
                best = {chance, attacks, defences, rolls};
            }
        }
    }
    return best;
}

}  // namespace wc::year
