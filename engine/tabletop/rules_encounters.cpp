// Duel cards, rivals and Death Eaters: what leads to a fight, and what comes of it.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kDuelForfeit = 3;
constexpr int kTruceRounds = 2;
constexpr int kDeathEaterCards = 3;
constexpr int kDeathEaterBounty = 20;

}  // namespace

// D1, D2
Flow<> Referee::duel(int pawn) {
    const std::string& self = content.characters[table.pawns[pawn].character].id;
    int card = kNone;
    for (std::size_t tries = state.decks[index(Deck::Duel)].size(); tries > 0 && card == kNone;
         --tries) {
        card = takeTop(Deck::Duel);
        if (content.cards[card].foe.figure == self) putUnder(std::exchange(card, kNone));
    }
    if (card == kNone) co_return;
    table.faceUp.push_back(card);
    beginFight(Fight::Kind::Duel, {pawn}, setup.duelCardLimit()).foe = content.cards[card].foe;
    const Verdict verdict = co_await fightCard();
    putUnder(card);
    endFight(verdict);
    if (verdict == Verdict::Won) {
        for (const Deck deck : {Deck::Potion, Deck::Spell, Deck::Book}) draw(pawn, deck);
    } else if (verdict == Verdict::Lost) {
        co_await discardDownTo(pawn, table.pawns[pawn].handSize() - kDuelForfeit);
    }
}

// P2 to P6
Flow<> Referee::fightRival(int pawn, int rival) {
    Verdict verdict = Verdict::Undecided;
    if (setup.qualified()) {
        beginFight(Fight::Kind::Rivals, {pawn, rival}, 2).defenceRolls = setup.defenceRolls;
        verdict = co_await fightPawn();
    } else {
        beginFight(Fight::Kind::Scuffle, {pawn, rival}, 0);
        verdict = co_await scuffle();
    }
    table.pawns[pawn].truceThrough[rival] = table.round + kTruceRounds;
    table.pawns[rival].truceThrough[pawn] = table.round + kTruceRounds;
    endFight(verdict);
    if (verdict == Verdict::Won) co_await takePrize(pawn, rival);
    if (verdict == Verdict::Lost) co_await takePrize(rival, pawn);
}

Flow<> Referee::takePrize(int winner, int loser) {
    Pawn& taker = table.pawns[winner];
    Pawn& giver = table.pawns[loser];
    std::optional<Act> kind;
    for (int left = setup.qualified() ? 2 : 1; left > 0; --left) {
        for (const int object : table.objectsOf(loser)) {
            if (kind != Act::Deck) offer({.act = Act::Object, .object = object});
        }
        for (int deck = 0; deck < kHandDecks; ++deck) {
            if (kind != Act::Object && giver.cards[deck] > 0)
                offer({.act = Act::Deck, .value = deck});
        }
        if (!kind && giver.floo > 0) offer({.act = Act::Floo});
        if (!kind && giver.portkeys > 0) offer({.act = Act::Portkey});
        offer({.act = Act::Done});
        decision_.other = loser;
        const Option choice = co_await ask(Ask::Prize, winner);
        kind = choice.act;
        if (choice.act == Act::Object) {
            takeObject(winner, choice.object);
        } else if (choice.act == Act::Deck) {
            const int card =
                takeFromHand(loser, randomCardOf(loser, static_cast<Deck>(choice.value)));
            addToHand(winner, card);
            tell({.type = Type::Robbed,
                  .pawn = winner,
                  .other = loser,
                  .card = card,
                  .value = choice.value,
                  .knownTo = 1U << winner | 1U << loser});
        } else {
            if (choice.act == Act::Done) break;
            int Pawn::*token = choice.act == Act::Floo ? &Pawn::floo : &Pawn::portkeys;
            --(giver.*token);
            ++(taker.*token);
            tell({.type = choice.act == Act::Floo ? Type::Floo : Type::Portkeys,
                  .pawn = winner,
                  .other = loser,
                  .value = 1});
            break;
        }
    }
    while (count(table.objectsOf(winner)) > kObjectLimit) {  // O1
        for (const int object : table.objectsOf(winner))
            offer({.act = Act::Object, .object = object});
        const Option choice = co_await ask(Ask::Drop, winner);
        putObject(winner, choice.object, taker.square);
    }
}

// E1, E2
Flow<> Referee::fightDeathEater(int pawn, int deathEater) {
    Pawn& enemy = table.pawns[deathEater];
    enemy.seat = setup.computerSeat();
    for (int step = setup.players - 1; step > 0; --step) {
        const int other = (pawn + step) % setup.players;
        if (table.rivals(pawn, other)) enemy.seat = other;
    }
    for (int file = 0; file < count(content.characters); ++file) {
        if (content.characters[file].role == Character::Role::DeathEater &&
            std::ranges::count(table.vanquished, file) == 0) {
            offer({.act = Act::Character, .value = file});
        }
    }
    decision_.other = pawn;
    const Option choice = co_await ask(Ask::DeathEaterFile, deathEater);
    takeFile(deathEater, choice.value);
    dealCards(deathEater);

    beginFight(Fight::Kind::DeathEater, {pawn, deathEater}, kDeathEaterCards);
    const Verdict verdict = co_await fightPawn();
    endFight(verdict);
    if (verdict == Verdict::Won) {
        vanquish(deathEater);
        score(pawn, kDeathEaterBounty);
    } else {
        discardAll(deathEater, true);
        if (verdict == Verdict::Lost) knockOut(pawn);
    }
    enemy = {.deathEater = true, .square = enemy.square};
}

void Referee::vanquish(int deathEater) {
    Pawn& beaten = table.pawns[deathEater];
    table.vanquished.push_back(beaten.character);
    const int square = std::exchange(beaten.square, kNone);
    tell({.type = Type::Vanquished, .pawn = deathEater, .square = square});
    discardAll(deathEater, true);
}

// V11, V13
Flow<> Referee::skirmish(int pawn, int enemy) {
    beginFight(Fight::Kind::DeathEater, {pawn, enemy}, kDeathEaterCards).defenceRolls = true;
    const Verdict verdict = co_await fightPawn();
    endFight(verdict);
    if (verdict == Verdict::Undecided) co_return;
    const int loser = verdict == Verdict::Won ? enemy : pawn;
    if (table.pawns[loser].deathEater) {
        vanquish(loser);
    } else {
        table.pawns[loser].life = 1;
        lift(loser, content.start, Lift::KnockOut);
    }
}

}  // namespace wc::year
