#include "bots/mind.hpp"
#include "bots/odds.hpp"

namespace wc::year {
namespace {

/// A fight as its present fighter reckons it.
struct Reckoning {
    Opponent opponent;
    Arsenal arsenal;
    Tactic tactic;
    double stake = 0.0;
    bool shielded = false;
};

double stakeOf(const Mind& mind, const Fight& fight) {
    if (fight.kind == Fight::Kind::Mission) {
        const bool fatal = mind.table.setup.mode == Mode::Solo;
        return mind.content.missions[fight.mission].points + (fatal ? 900.0 : 150.0);
    }
    // A Death Eater has no later use for its cards.
    if (fight.kind == Fight::Kind::DeathEater) return mind.self().deathEater ? 1000.0 : 110.0;
    return 45.0;
}

Reckoning reckon(const Mind& mind) {
    constexpr double kCardWorth = 7.0;
    const Fight& fight = *mind.table.fight;
    const int own = fight.fighterOf(mind.pawn);
    const Fighter& self = fight.fighters[own];
    Reckoning now;
    if (fight.againstCard()) {
        const int party = static_cast<int>(std::ranges::count_if(fight.fighters, &Fighter::active));
        now.opponent = opponentOf(fight.foe);
        now.opponent.life = (fight.foeLife + party - 1) / party;
        now.opponent.opening = 0.0;
    } else {
        now.opponent =
            opponentOf(mind.view, fight.fighters[1 - own].pawn, mind.pawn, fight.floor());
    }
    std::vector<int> cards = mind.hand();
    std::erase_if(cards, [&](int card) {
        const Card& face = mind.content.cards[card];
        return fight.kind == Fight::Kind::Rivals && face.use != Use::None &&
               self.played[index(face.deck)] > 0;
    });
    now.arsenal = arsenalOf(mind.view, mind.pawn, cards, now.opponent,
                            fight.cardLimit - self.played[0] - self.played[1], fight.floor());
    now.shielded = self.shielded;
    if (self.shielded) now.arsenal.life += now.opponent.strike;
    if (self.sword) now.arsenal.dice += 1.0;
    if (self.wand) now.opponent.life -= 2;
    now.stake = stakeOf(mind, fight);
    now.tactic = bestTactic(now.arsenal, now.opponent, kCardWorth / now.stake);
    return now;
}

double scorePower(const Mind& mind, const Reckoning& now, Power power) {
    if (mind.level < 2) return -1.0;
    if (power == Power::TimeTurner) {
        const bool lastChance = now.arsenal.life <= now.opponent.strike + 1.0;
        return now.stake > 100.0 && now.tactic.chance < 0.3 && lastChance ? 20.0 : -1.0;
    }
    Arsenal arsenal = now.arsenal;
    Opponent opponent = now.opponent;
    if (power == Power::Sword) arsenal.dice += 1.0;
    if (power == Power::Stone) arsenal.life += std::min(6, kMostLife - mind.self().life);
    if (power == Power::Wand) opponent.life -= 2;
    const double gain =
        bestTactic(arsenal, opponent).chance - bestTactic(now.arsenal, now.opponent).chance;
    return gain * now.stake > 10.0 ? 30.0 + gain : -1.0;
}

double scoreCard(const Mind& mind, const Reckoning& now, const Card& card) {
    const bool losing = now.tactic.chance < 0.5 && now.stake > 100.0;
    if (card.use == Use::Search) return losing && now.arsenal.slots > 1 ? 5.0 : -1.0;
    if (card.use != Use::Attack) {
        const double relief = reliefOf(mind.view, mind.pawn, card, now.opponent);
        const bool inDanger = now.arsenal.life <= now.opponent.strike;
        const bool wasted =
            card.use == Use::Shield ? now.shielded : mind.self().life + relief > kMostLife + 1;
        const bool wanted = now.tactic.defences > 0 || (inDanger && now.stake > 100.0);
        return wanted && !wasted ? 10.0 + relief : -1.0;
    }
    const double damage = damageOf(mind.view, mind.pawn, card, now.opponent);
    const double byDice = now.arsenal.dice * hitChance(now.opponent.resistance);
    // The least card that ends it, unless the dice are as good as sure to.
    if (damage >= now.opponent.life && (now.tactic.attacks > 0 || byDice < 0.8 * now.opponent.life))
        return 9.0 - 0.1 * damage;
    return (now.tactic.attacks > 0 || losing) && damage > byDice ? damage : -1.0;
}

/// The roll costs more than taking the hits on average, so it is for those whom the hits would
/// beat.
bool defends(const Mind& mind) {
    const Fight& fight = *mind.table.fight;
    const int hits = count(fight.dice);
    const int spare = mind.self().life - fight.floor();
    const int attackersSpare = mind.table.pawns[mind.decision.other].life - fight.floor();
    return hits >= spare || (attackersSpare == 1 && 2 * hits < spare);
}

}  // namespace

Scores scoreInFight(const Mind& mind) {
    const Ask ask = mind.decision.ask;
    if (ask == Ask::DeathEaterFile) {
        return mind.scoreEach([&](const Option& option) {
            const Character& file = mind.content.characters[option.value];
            return 1.0 * file.life * file.dice / hitChance(file.resistance);
        });
    }
    if (ask == Ask::Reroll || ask == Ask::Defend ||
        mind.table.fight->kind == Fight::Kind::Scuffle) {
        const bool rolls = ask != Ask::Defend || defends(mind);
        return mind.scoreEach(
            [&](const Option& option) { return (option.act == Act::Roll) == rolls ? 1.0 : 0.0; });
    }
    const Reckoning now = reckon(mind);
    return mind.scoreEach([&](const Option& option) {
        if (option.act == Act::Roll) return 0.0;
        if (option.act == Act::Power)
            return scorePower(mind, now, mind.content.objects[option.object].power);
        const Card& card = mind.content.cards[option.card];
        if (ask == Ask::Search) return damageOf(mind.view, mind.pawn, card, now.opponent);
        return scoreCard(mind, now, card);
    });
}

}  // namespace wc::year
