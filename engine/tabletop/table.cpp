#include "tabletop/table.hpp"

#include <algorithm>

namespace wc::year {
namespace {

std::vector<int> objectsWhere(const Table& table, int Whereabouts::*field, int value) {
    std::vector<int> found;
    for (int object = 0; object < count(table.objects); ++object) {
        if (table.objects[object].*field == value) found.push_back(object);
    }
    return found;
}

/// Harry and Voldemort meet only if one of them has his token.
bool confronts(const Content& content, const Table& table, int pawn, int other) {
    const int harry = harryOf(content, table);
    return table.returnedIn != 0 && std::minmax(pawn, other) == std::minmax(kDarkSide, harry) &&
           (table.holds(harry, content.objectWith(Power::Stone)) ||
            table.holds(kDarkSide, content.objectWith(Power::Wand)));
}

}  // namespace

int Fight::fighterOf(int pawn) const {
    const auto found = std::ranges::find(fighters, pawn, &Fighter::pawn);
    return found == fighters.end() ? kNone : static_cast<int>(found - fighters.begin());
}

std::vector<int> Table::objectsOf(int pawn) const {
    return objectsWhere(*this, &Whereabouts::pawn, pawn);
}

std::vector<int> Table::objectsOn(int square) const {
    return objectsWhere(*this, &Whereabouts::square, square);
}

std::vector<int> Table::members(int side) const {
    std::vector<int> found;
    for (int pawn = 0; pawn < setup.players; ++pawn) {
        if (pawns[pawn].side == side) found.push_back(pawn);
    }
    return found;
}

bool Table::rivals(int pawn, int other) const {
    const auto isPlayer = [&](int each) { return each != kNone && each < setup.players; };
    return isPlayer(pawn) && isPlayer(other) && pawns[pawn].side != pawns[other].side;
}

bool Table::underTruce(int pawn, int other) const {
    return round <= pawns[pawn].truceThrough[other];
}

bool Table::confides(int pawn, int seat) const {
    if (seat == kNone) return false;
    if (pawns[pawn].deathEater) return pawns[pawn].seat == seat;
    return seat < setup.players && pawns[pawn].side == pawns[seat].side;
}

bool Table::meetsTargets(int side) const {
    return count(sides[side].completed) >= setup.missionsToEnd() &&
           sides[side].points > setup.pointsToBeat() &&
           (sides[side].playedQuidditch || !setup.qualified());
}

Ability abilityOf(const Content& content, const Table& table, int pawn) {
    const int character = pawn == kNone ? kNone : table.pawns[pawn].character;
    return character == kNone ? Ability::None : content.characters[character].ability;
}

int factOf(const Table& table, int pawn, Fact fact) {
    const Pawn& it = table.pawns[pawn];
    const Side side = it.side == kNone ? Side{} : table.sides[it.side];
    switch (fact) {
        case Fact::Life:
            return it.life;
        case Fact::Objects:
            return count(table.objectsOf(pawn));
        case Fact::Spells:
        case Fact::Potions:
        case Fact::Books:
            return it.cards.at(static_cast<int>(fact) - static_cast<int>(Fact::Spells));
        case Fact::Floo:
            return it.floo;
        case Fact::Points:
            return side.points;
        case Fact::Missions:
            return count(side.completed);
        case Fact::Ahead:
            return static_cast<int>(std::ranges::count_if(
                table.sides, [&](const Side& other) { return other.points > side.points; }));
        case Fact::Round:
            return table.round;
        default:
            return 0;
    }
}

std::optional<int> amountOf(const Table& table, int pawn, const Effect& effect) {
    if (!effect.looksAtTable()) return effect.amount;
    const int seen = factOf(table, pawn, effect.when);
    if (seen < effect.least || seen > effect.most) return std::nullopt;
    return std::clamp(effect.amount + effect.each * factOf(table, pawn, effect.per),
                      -effect.limit(), effect.limit());
}

double meanOf(const Table& table, int pawn, const Card& card, Effect::Kind kind) {
    double sum = 0.0;
    for (const Effect& effect : card.effects) {
        if (effect.kind != kind) continue;
        if (const std::optional<int> amount = amountOf(table, pawn, effect))
            sum += *amount + 3.5 * effect.dice;
    }
    return sum;
}

int resistanceFacing(const Content& content, const Table& table, int pawn) {
    const Fight& fight = *table.fight;
    if (fight.againstCard()) return fight.foe.resistance;
    const int target = fight.fighters[1 - fight.fighterOf(pawn)].pawn;
    return content.characters[table.pawns[target].character].resistance;
}

int horcruxOn(const Content& content, const Table& table, int square) {
    if (table.setup.mode != Mode::Voldemort) return kNone;
    for (const DarkContent::Horcrux& horcrux : content.dark.horcruxes) {
        if (table.objects[horcrux.object].square == square) return horcrux.object;
    }
    return kNone;
}

int horcruxesLeft(const Content& content, const Table& table) {
    return static_cast<int>(std::ranges::count_if(content.dark.horcruxes, [&](const auto& horcrux) {
        return table.objects[horcrux.object].square != kNone;
    }));
}

int harryOf(const Content& content, const Table& table) {
    for (int pawn = 0; pawn < table.setup.players; ++pawn) {
        if (table.pawns[pawn].character == content.dark.heroes.front()) return pawn;
    }
    return kNone;
}

bool mayTake(const Content& content, const Table& table, int pawn, int object) {
    if (table.pawns[pawn].deathEater) return false;
    if (table.setup.mode != Mode::Voldemort) return true;
    const Power power = content.objects[object].power;
    if (pawn == kDarkSide)
        return power == Power::Wand || std::ranges::count(content.dark.ritual, object) > 0;
    if (power == Power::Stone) return pawn == harryOf(content, table);
    return std::ranges::count(content.dark.weapons, object) > 0;
}

std::vector<int> enemiesOn(const Content& content, const Table& table, int pawn, int square) {
    std::vector<int> rivals;
    const bool safe = content.squares[square].safe();
    const Pawn& mover = table.pawns[pawn];
    for (int other = 0; other < count(table.pawns); ++other) {
        const Pawn& there = table.pawns[other];
        if (there.square != square || there.side == mover.side) continue;
        if (table.setup.mode == Mode::Voldemort) {
            if (confronts(content, table, pawn, other)) return {other};
            if (!safe && (mover.deathEater || there.deathEater)) rivals.push_back(other);
        } else if (!safe && !table.cloaked) {
            if (there.deathEater) return {other};
            if (!table.underTruce(pawn, other)) rivals.push_back(other);
        }
    }
    return rivals;
}

std::vector<Need> unmetNeeds(const Content& content, std::vector<Need> needs,
                             std::vector<int> cards) {
    for (auto need = needs.begin(); need != needs.end();) {
        const auto card =
            std::ranges::find_if(cards, [&](int each) { return need->metBy(content.cards[each]); });
        if (card == cards.end()) {
            ++need;
        } else {
            cards.erase(card);
            need = needs.erase(need);
        }
    }
    return needs;
}

}  // namespace wc::year
