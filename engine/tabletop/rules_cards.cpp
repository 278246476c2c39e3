// Running the effects that a card's script lists.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {

bool Referee::playableAtTurnStart(int pawn, const Card& card) const {
    if (card.use == Use::Search) return true;
    if (card.use != Use::Utility) return false;
    if (card.effects.size() > 1) return true;
    if (card.has(Effect::Kind::Summon)) return !summonable(pawn).empty();
    if (!card.has(Effect::Kind::Forget)) return true;
    return !forgettable(pawn).empty();
}

// A6
std::vector<int> Referee::summonable(int pawn) const {
    std::vector<int> objects;
    if (table.pickUpsLeft == 0 || count(table.objectsOf(pawn)) >= kObjectLimit) return objects;
    for (int object = 0; object < count(table.objects); ++object) {
        const auto [square, holder] = table.objects[object];
        if (square != kNone ? content.squares[square].region != Region::Far
                            : setup.qualified() && table.rivals(pawn, holder)) {
            objects.push_back(object);
        }
    }
    return objects;
}

std::vector<Option> Referee::forgettable(int pawn) const {
    std::vector<Option> options;
    for (const int mission : state.held.missions[table.pawns[pawn].side])
        options.push_back({.act = Act::Mission, .value = mission});
    for (int other = 0; other < setup.players && setup.qualified(); ++other) {
        if (table.rivals(pawn, other) && table.pawns[other].handSize() > 0)
            options.push_back({.act = Act::Pawn, .pawn = other});
    }
    return options;
}

Flow<int> Referee::playCard(int pawn, int design) {
    const int card = takeFromHand(pawn, design);
    table.faceUp.push_back(card);
    if (table.fight) table.fight->played.push_back(card);
    tell({.type = Type::Played, .pawn = pawn, .card = card});
    const int damage = co_await resolve(pawn, card);
    putUnder(card);
    co_return damage;
}

// A2, A3
Flow<> Referee::drawAndResolve(int pawn, Deck deck) {
    const int card = takeTop(deck);
    if (card == kNone) co_return;
    table.faceUp.push_back(card);
    tell({.type = Type::Played, .pawn = pawn, .card = card});
    const int affected = deck == Deck::Event ? setup.players : 1;
    for (int each = 0; each < affected; ++each) {
        co_await resolve((pawn + each) % setup.players, card);
    }
    putUnder(card);
}

Flow<int> Referee::resolve(int pawn, int card) {
    const Card& face = content.cards[card];
    int damage = 0;
    int healing = 0;
    for (const Effect& effect : face.effects) {
        if (!amountOf(table, pawn, effect)) continue;
        const int size = sizeOf(effect, pawn);
        if (effect.kind == Effect::Kind::Damage) damage += size;
        if (effect.kind == Effect::Kind::Heal) healing += size;
        if (effect.kind == Effect::Kind::Search) co_await search(pawn, face.deck);
        if (effect.kind == Effect::Kind::Summon) co_await summon(pawn);
        if (effect.kind == Effect::Kind::Forget) co_await forget(pawn);
        applyAtOnce(pawn, effect, size);
    }
    const Ability ability = abilityOf(content, table, pawn);
    if (healing > 0) changeLife(pawn, healing + (ability == Ability::Healer ? 1 : 0));
    const bool gifted = ability == (face.deck == Deck::Spell ? Ability::Caster : Ability::Brewer);
    co_return damage + (gifted ? 1 : 0);
}

int Referee::sizeOf(const Effect& effect, int pawn, int team) {
    return amountOf(table, pawn, effect).value_or(0) +
           (effect.dice > 0 ? rollSum(effect.dice, Throw::Effect, pawn, team) : 0);
}

void Referee::applyAtOnce(int pawn, const Effect& effect, int size) {
    switch (effect.kind) {
        case Effect::Kind::Shield:
            table.fight->fighters[table.fight->fighterOf(pawn)].shielded = true;
            break;
        case Effect::Kind::Unlock:
            table.unlocked = true;
            break;
        case Effect::Kind::Points:
            score(pawn, size);
            break;
        case Effect::Kind::Floo:
            table.pawns[pawn].floo += size;
            tell({.type = Type::Floo, .pawn = pawn, .value = size});
            break;
        case Effect::Kind::Portkeys:
            table.pawns[pawn].portkeys += size;
            tell({.type = Type::Portkeys, .pawn = pawn, .value = size});
            break;
        case Effect::Kind::Life:
            changeLife(pawn, size);
            break;
        case Effect::Kind::Teleport:
            lift(pawn, effect.square, Lift::Event);
            break;
        case Effect::Kind::Draw:
            for (int drawn = 0; drawn < size; ++drawn) draw(pawn, effect.deck);
            break;
        default:
            break;
    }
}

// A5
Flow<> Referee::search(int pawn, Deck deck) {
    std::vector<int>& cards = state.decks[index(deck)];
    if (!setup.qualified() || cards.empty()) {
        draw(pawn, deck);
        co_return;
    }
    // Sorted, so that the options tell nothing of the deck's order.
    std::ranges::sort(cards);
    for (const int card : cards) offerCard(card);
    const Option choice = co_await ask(Ask::Search, pawn);
    std::iter_swap(cards.begin(), std::ranges::lower_bound(cards, choice.card));
    draw(pawn, deck);
    shuffle(cards);
}

Flow<> Referee::summon(int pawn) {
    for (const int object : summonable(pawn)) offer({.act = Act::Object, .object = object});
    if (decision_.options.empty()) co_return;
    const Option choice = co_await ask(Ask::Summon, pawn);
    --table.pickUpsLeft;
    takeObject(pawn, choice.object);
}

Flow<> Referee::forget(int pawn) {
    decision_.options = forgettable(pawn);
    if (decision_.options.empty()) co_return;
    const Option choice = co_await ask(Ask::Forget, pawn);
    if (choice.act == Act::Pawn) {
        discard(choice.pawn, randomCardOf(choice.pawn, std::nullopt));
        co_return;
    }
    state.missionDeck.push_back(choice.value);
    *std::ranges::find(state.held.missions[table.pawns[pawn].side], choice.value) =
        state.missionDeck.front();
    state.missionDeck.erase(state.missionDeck.begin());
    tell({.type = Type::Forgot, .pawn = pawn});
}

}  // namespace wc::year
