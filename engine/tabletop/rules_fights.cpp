// The blows of a fight. What leads to one, and what comes of it, is in rules_encounters.cpp and
// rules_missions.cpp.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kMostSteps = 30;  // Z2
constexpr int kStoneLife = 6;
constexpr int kWandDamage = 2;

/// Between two pawns, for the first.
std::optional<Verdict> verdictOf(const Fight& fight) {
    if (fight.fighters[0].fled || fight.fighters[1].fled) return Verdict::Fled;
    if (fight.fighters[1].beaten) return Verdict::Won;
    if (fight.fighters[0].beaten) return Verdict::Lost;
    return std::nullopt;
}

}  // namespace

Fight& Referee::beginFight(Fight::Kind kind, const std::vector<int>& pawns, int cardLimit) {
    table.fight = Fight{.kind = kind, .cardLimit = cardLimit};
    for (const int pawn : pawns) table.fight->fighters.push_back({.pawn = pawn});
    return *table.fight;
}

void Referee::endFight(Verdict verdict) {
    const Fight& fight = *table.fight;
    tell({.type = Type::FightEnded,
          .pawn = fight.fighters[0].pawn,
          .other = fight.againstCard() ? kNone : fight.fighters[1].pawn,
          .value = static_cast<int>(verdict)});
    table.fight.reset();
}

// C4, I6
Flow<Verdict> Referee::fightCard() {
    Fight& fight = *table.fight;
    fight.foeLife = fight.foe.life;
    tell({.type = Type::FightBegan, .pawn = fight.fighters[0].pawn});
    const auto anyone = [&] { return std::ranges::any_of(fight.fighters, &Fighter::active); };
    for (int fighter = 0; fighter < count(fight.fighters) && fight.foe.opening > 0; ++fighter)
        strike(fighter, fight.foe.opening);
    for (int step = 0; step < kMostSteps * count(fight.fighters) && anyone() && fight.foeLife > 0;
         ++step) {
        const int fighter = step % count(fight.fighters);
        if (!fight.fighters[fighter].active()) continue;
        co_await takeStep(fighter);
        if (fight.fighters[fighter].active()) strike(fighter, fight.foe.strike);
    }
    if (anyone()) co_return fight.foeLife == 0 ? Verdict::Won : Verdict::Undecided;
    co_return std::ranges::all_of(fight.fighters, &Fighter::fled) ? Verdict::Fled : Verdict::Lost;
}

// P3, E1, V11
Flow<Verdict> Referee::fightPawn() {
    const Fight& fight = *table.fight;
    tell({.type = Type::FightBegan, .pawn = fight.fighters[0].pawn});
    for (int step = 0; step < 2 * kMostSteps && !verdictOf(fight); ++step) {
        co_await takeStep(step % 2);
    }
    co_return verdictOf(fight).value_or(Verdict::Undecided);
}

// P2
Flow<Verdict> Referee::scuffle() {
    Fight& fight = *table.fight;
    tell({.type = Type::FightBegan, .pawn = fight.fighters[0].pawn});
    const int turner = content.objectWith(Power::TimeTurner);
    for (int pair = 0; pair < kMostSteps && !verdictOf(fight); ++pair) {
        for (Fighter& fighter : fight.fighters) {
            if (!table.holds(fighter.pawn, turner)) continue;
            offer({.act = Act::Roll});
            offer({.act = Act::Power, .object = turner});
            const Option choice = co_await ask(Ask::Fight, fighter.pawn);
            if (choice.act == Act::Roll) continue;
            co_await usePower(fighter.pawn, turner);
            fighter.fled = true;
            co_await flee(fighter.pawn);
            co_return Verdict::Fled;
        }
        const int first = rollSum(1, Throw::Contest, fight.fighters[0].pawn);
        const int second = rollSum(1, Throw::Contest, fight.fighters[1].pawn);
        if (first == second) continue;
        Fighter& loser = fight.fighters[first < second ? 0 : 1];
        int& life = table.pawns[loser.pawn].life;
        life = std::max(1, life - 1);
        loser.beaten = ++loser.losses == 2;
        tell({.type = Type::Hit,
              .pawn = fight.fighters[first < second ? 1 : 0].pawn,
              .other = loser.pawn,
              .value = 1});
    }
    co_return verdictOf(fight).value_or(Verdict::Undecided);
}

void Referee::offerStep(int fighter) {
    const Fight& fight = *table.fight;
    const Fighter& self = fight.fighters[fighter];
    offer({.act = Act::Roll});
    for (const int card : state.held.hands[self.pawn]) {
        const Card& face = content.cards[card];
        if (face.use == Use::None || face.use == Use::Utility) continue;
        const bool withinLimit = fight.kind == Fight::Kind::Rivals
                                     ? self.played[index(face.deck)] == 0
                                     : self.played[0] + self.played[1] < fight.cardLimit;
        if (withinLimit && (face.use == Use::Attack || !self.defended)) offerCard(card);
    }
    for (const int object : table.objectsOf(self.pawn)) {
        const Power power = content.objects[object].power;
        const bool required =
            fight.mission != kNone &&
            std::ranges::count(content.missions[fight.mission].objects, object) > 0;
        if (setup.houseCup() && !required && power != Power::None && power != Power::Cloak &&
            power != Power::Map) {
            offer({.act = Act::Power, .object = object});
        }
    }
}

// C2, C3, C5, O4 to O8
Flow<> Referee::takeStep(int fighter) {
    Fight& fight = *table.fight;
    Fighter& self = fight.fighters[fighter];
    const int pawn = self.pawn;
    self.defended = false;
    for (bool attacked = false; !attacked && !self.fled;) {
        offerStep(fighter);
        const Option choice = co_await ask(Ask::Fight, pawn);
        if (choice.act == Act::Roll) {
            attacked = true;
            co_await attackWithDice(fighter);
        } else if (choice.act == Act::Power) {
            const Power power = content.objects[choice.object].power;
            co_await usePower(pawn, choice.object);
            self.sword = self.sword || power == Power::Sword;
            self.wand = self.wand || power == Power::Wand;
            self.fled = power == Power::TimeTurner;
            if (power == Power::Stone) changeLife(pawn, kStoneLife);
            if (self.fled) co_await flee(pawn);
        } else {
            const Card& card = content.cards[choice.card];
            ++self.played[index(card.deck)];
            self.defended = true;
            const int damage = co_await playCard(pawn, choice.card);
            attacked = card.use == Use::Attack;
            if (!attacked || blocked(pawn, targetOf(fighter))) continue;
            const bool immune = fight.againstCard() && fight.foe.immune[index(card.deck)];
            if (immune) tell({.type = Type::Immune, .pawn = pawn, .card = choice.card});
            if (!immune || self.wand) {
                wound(pawn, targetOf(fighter),
                      (immune ? 0 : damage) + (self.wand ? kWandDamage : 0), choice.card);
            }
        }
    }
    self.wand = false;
}

// C1, V12
Flow<> Referee::attackWithDice(int fighter) {
    Fight& fight = *table.fight;
    const Fighter& self = fight.fighters[fighter];
    const int pawn = self.pawn;
    const int target = targetOf(fighter);
    const int defender = target == kNone ? kNone : fight.fighters[target].pawn;
    const int resistance = resistanceFacing(content, table, pawn);
    const int dice = content.characters[table.pawns[pawn].character].dice + (self.sword ? 1 : 0);
    fight.dice = roll(dice, Throw::Attack, pawn);
    const auto worst = std::ranges::min_element(fight.dice);
    if (abilityOf(content, table, pawn) == Ability::Reroll && *worst < resistance) {
        offer({.act = Act::Roll});
        offer({.act = Act::Done});
        const Option choice = co_await ask(Ask::Reroll, pawn);
        if (choice.act == Act::Roll) *worst = rollSum(1, Throw::Reroll, pawn);
    }
    std::erase_if(fight.dice, [&](int face) { return face < resistance; });
    int damage = count(fight.dice);
    int backfire = 0;
    const bool stopped = blocked(pawn, target);
    if (!stopped && fight.defenceRolls && damage > 0) {
        offer({.act = Act::Roll});
        offer({.act = Act::Done});
        decision_.other = pawn;
        const Option choice = co_await ask(Ask::Defend, defender);
        if (choice.act == Act::Roll) {
            for (const int face : roll(count(fight.dice), Throw::Defence, defender)) {
                damage += face <= 2 ? 1 : face == 6 ? -1 : 0;
                backfire += face == 6 ? 1 : 0;
            }
        }
    }
    fight.dice.clear();
    if (stopped) co_return;
    wound(pawn, target, damage + (self.wand ? kWandDamage : 0), kNone);
    if (backfire > 0 && !fight.fighters[target].beaten) wound(defender, fighter, backfire, kNone);
}

/// kNone is the card's foe.
int Referee::targetOf(int fighter) const {
    return table.fight->againstCard() ? kNone : 1 - fighter;
}

void Referee::strike(int fighter, int damage) {
    if (blocked(kNone, fighter)) return;
    wound(kNone, fighter, damage, kNone);
    const Fighter& struck = table.fight->fighters[fighter];
    if (struck.beaten && table.fight->kind == Fight::Kind::Mission) knockOut(struck.pawn);
}

bool Referee::blocked(int attacker, int fighter) {
    if (fighter == kNone || !std::exchange(table.fight->fighters[fighter].shielded, false))
        return false;
    tell({.type = Type::Blocked, .pawn = attacker, .other = table.fight->fighters[fighter].pawn});
    return true;
}

void Referee::wound(int attacker, int fighter, int damage, int card) {
    Fight& fight = *table.fight;
    int victim = kNone;
    if (fighter == kNone) {
        fight.foeLife = std::max(0, fight.foeLife - damage);
    } else {
        Fighter& target = fight.fighters[fighter];
        victim = target.pawn;
        if (damage > 0 && !std::exchange(target.hurt, true) &&
            abilityOf(content, table, victim) == Ability::Tough) {
            --damage;
        }
        int& life = table.pawns[victim].life;
        target.beaten = damage > 0 && life - damage <= fight.floor();
        life = std::max(fight.floor(), life - damage);
    }
    tell({.type = Type::Hit, .pawn = attacker, .other = victim, .card = card, .value = damage});
}

}  // namespace wc::year
