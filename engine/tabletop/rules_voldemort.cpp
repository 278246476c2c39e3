// What Voldemort Returns adds to the rules that it shares with the House Cup.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {

// V1 to V3
Flow<> Referee::setUpVoldemort() {
    const DarkContent& dark = content.dark;
    takeFile(kDarkSide, dark.servant);
    for (int seat = 1; seat < setup.players; ++seat) {
        const bool mustBeHarry = seat == setup.players - 1 && harryOf(content, table) == kNone;
        for (const int file : dark.heroes) {
            if (std::ranges::count(table.pawns, file, &Pawn::character) == 0 &&
                (!mustBeHarry || file == dark.heroes.front())) {
                offer({.act = Act::Character, .value = file});
            }
        }
        const Option choice = co_await ask(Ask::File, seat);
        table.pawns[seat].floo = table.pawns[seat].portkeys = 1;
        takeFile(seat, choice.value);
    }
    for (int seat = 0; seat < setup.players; ++seat) dealCards(seat);
    for (const DarkContent::Horcrux& horcrux : dark.horcruxes)
        table.objects[horcrux.object].square = horcrux.square;
    std::vector<int> rosettes = content.squaresOf(Square::Kind::Rosette, Region::Castle);
    shuffle(rosettes);
    auto rosette = rosettes.begin();
    for (const int token : dark.ritual) table.objects[token].square = *rosette++;
    for (const int weapon : dark.weapons) table.objects[weapon].square = *rosette++;
}

// V8
Flow<> Referee::playDarkTurn() {
    if (table.returnedIn == 0 || table.returnedIn == table.round) co_return;
    for (int pawn = setup.players; pawn < count(table.pawns) && !table.outcome; ++pawn) {
        if (table.pawns[pawn].square != kNone) co_await move(pawn, 1);
    }
}

void Referee::offerDarkOnward(int pawn) {
    const int square = table.pawns[pawn].square;
    if (pawn == kDarkSide) {
        const auto held = [&](int token) { return table.holds(pawn, token); };
        if (square == content.pitch && std::ranges::all_of(content.dark.ritual, held))
            offer({.act = Act::Ritual});
    } else if (const int horcrux = horcruxOn(content, table, square);
               table.armed && horcrux != kNone) {
        offer({.act = Act::Destroy, .object = horcrux});
    }
}

// V5, V6
void Referee::strikeHorcrux(int pawn) {
    const int square = table.pawns[pawn].square;
    const int horcrux = horcruxOn(content, table, square);
    const int blow = rollSum(1, Throw::Contest, pawn);
    const bool destroyed = blow > rollSum(1, Throw::Contest, kDarkSide);
    table.pawns[pawn].retrying = !destroyed;
    if (destroyed) table.objects[horcrux] = {};
    if (destroyed && table.returnedIn != 0) --table.pawns[kDarkSide].life;
    tell({.type = Type::Struck,
          .pawn = pawn,
          .square = square,
          .object = horcrux,
          .value = destroyed ? 1 : 0});
    for (const int hero : table.members(kHeroes)) {
        Pawn& there = table.pawns[hero];
        if (!destroyed || there.square != square) continue;
        there.retrying = false;
        if (there.awayFrom != kNone) lift(hero, there.awayFrom, Lift::Back);
    }
}

// V7
Flow<> Referee::performRitual() {
    const DarkContent& dark = content.dark;
    lift(kDarkSide, content.cemetery, Lift::Portkey);
    discardAll(kDarkSide, true);
    for (const int token : dark.ritual) table.objects[token] = {};
    table.returnedIn = table.round;
    Pawn& lord = table.pawns[kDarkSide];
    lord.character = dark.lord;
    lord.life =
        content.characters[dark.lord].life - count(dark.horcruxes) + horcruxesLeft(content, table);
    dealCards(kDarkSide);
    tell({.type = Type::Returned, .pawn = kDarkSide});
    lift(kDarkSide, content.pitch, Lift::Back);
    co_await placeDeathEaters(kDarkSide, true);
    co_await hideToken(kDarkSide, Power::Stone);
    co_await hideToken(harryOf(content, table), Power::Wand);
}

Flow<> Referee::hideToken(int pawn, Power power) {
    const int stone = table.objects[content.objectWith(Power::Stone)].square;
    for (int square = 0; square < count(content.squares); ++square) {
        if (content.squares[square].region != Region::Far && square != stone &&
            std::ranges::count(table.pawns, square, &Pawn::square) == 0) {
            offer({.act = Act::Square, .square = square});
        }
    }
    const int token = content.objectWith(power);
    decision_.object = token;
    const Option choice = co_await ask(Ask::Hide, pawn);
    putObject(pawn, token, choice.square);
}

// V10, Z3, Z5
void Referee::confront(int mover, Outcome::Cause cause) {
    const int harry = harryOf(content, table);
    const bool stone = table.holds(harry, content.objectWith(Power::Stone));
    const bool wand = table.holds(kDarkSide, content.objectWith(Power::Wand));
    const bool mortal = horcruxesLeft(content, table) == 0;
    tell({.type = Type::Confronted, .pawn = mover, .other = mover == harry ? kDarkSide : harry});
    bool heroesWin = stone == wand ? mortal : stone;
    for (int ties = 0; stone && wand && mortal && ties < kMostTies; ++ties) {
        const int first = rollSum(1, Throw::Contest, mover);
        const int second = rollSum(1, Throw::Contest, mover == harry ? kDarkSide : harry);
        if (first == second) continue;
        heroesWin = (first > second) == (mover == harry);
        break;
    }
    finish(cause, {heroesWin ? kHeroes : kDarkSide});
}

// Z5
void Referee::judgeDarkRound() {
    if (table.returnedIn == 0) {
        if (table.round >= kRoundsToReturn) finish(Outcome::Cause::RoundCap, {kHeroes});
    } else if (table.round >= table.returnedIn + kRoundsAfterReturn) {
        confront(harryOf(content, table), Outcome::Cause::RoundCap);
    }
}

}  // namespace wc::year
