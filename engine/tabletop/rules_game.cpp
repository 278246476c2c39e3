// Setting up, taking turns, and ending.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {

Flow<> Referee::playGame() {
    for (std::vector<int>& deck : state.decks) shuffle(deck);
    if (setup.mode == Mode::Quidditch) {
        table.round = 1;
        const int winner = co_await playMatch(0, 1);
        finish(Outcome::Cause::Snitch, {winner});
    } else if (setup.mode == Mode::Voldemort) {
        co_await setUpVoldemort();
    } else {
        co_await setUpCup();
    }
    while (!table.outcome) {
        ++table.round;
        for (int seat = 0; seat < setup.players && !table.outcome; ++seat) {
            co_await playTurn(seat);
            const bool last = seat == setup.players - 1;
            if (!table.outcome && setup.houseCup()) judgeCup(last);
            if (!table.outcome && !setup.houseCup() && last) judgeDarkRound();
        }
    }
}

// S5 to S7
Flow<> Referee::setUpCup() {
    for (int seat = 0; seat < setup.players; ++seat) {
        for (int file = 0; file < count(content.characters); ++file) {
            if (content.characters[file].role == Character::Role::Student &&
                std::ranges::count(table.pawns, file, &Pawn::character) == 0) {
                offer({.act = Act::Character, .value = file});
            }
        }
        const Option choice = co_await ask(Ask::File, seat);
        takeFile(seat, choice.value);
    }
    shuffle(state.missionDeck);
    const int missions = setup.players >= 7 ? 3 : 5;
    for (int seat = 0; seat < setup.players; ++seat) {
        Pawn& pawn = table.pawns[seat];
        dealCards(seat);
        std::vector<int>& deck = state.missionDeck;
        std::vector<int>& held = state.held.missions[pawn.side];
        held.insert(held.end(), deck.begin(), deck.begin() + missions);
        deck.erase(deck.begin(), deck.begin() + missions);
        table.sides[pawn.side].missionsHeld += missions;
        pawn.floo = 2;
        pawn.portkeys = 1;
    }
    scatterObjects();
    if (setup.deathEaters()) co_await placeDeathEaters(setup.players - 1, false);
}

void Referee::scatterObjects() {
    const std::vector<int> alley = content.squaresOf(Square::Kind::Rosette, Region::Alley);
    std::vector<int> places = content.squaresOf(Square::Kind::Rosette, Region::Castle);
    for (const int place : content.squaresOf(Square::Kind::FlooPlace, Region::Far))
        places.push_back(place);
    places.push_back(content.cemetery);
    std::vector<int> special;
    std::vector<int> ordinary;
    for (int object = 0; object < count(content.objects); ++object)
        (content.objects[object].power == Power::None ? ordinary : special).push_back(object);
    const auto scatter = [&](std::vector<int>& objects, const std::vector<int>& squares) {
        shuffle(objects);
        for (std::size_t each = 0; each < objects.size(); ++each)
            table.objects[objects[each]].square = squares[each % squares.size()];
    };
    scatter(special, alley);
    scatter(ordinary, places);
}

Flow<> Referee::placeDeathEaters(int seat, bool withFiles) {
    int file = 0;
    for (int pawn = setup.players; pawn < count(table.pawns); ++pawn) {
        if (withFiles) {
            while (content.characters[file].role != Character::Role::DeathEater) ++file;
            table.pawns[pawn].seat = seat;
            table.pawns[pawn].side = kDarkSide;
            takeFile(pawn, file++);
            dealCards(pawn);
        }
        for (int square = 0; square < count(content.squares); ++square) {
            if (content.squares[square].tower &&
                std::ranges::count(table.pawns, square, &Pawn::square) == 0) {
                offer({.act = Act::Square, .square = square});
            }
        }
        const Option choice = co_await askSeat(Ask::DeathEaterTower, seat, pawn);
        lift(pawn, choice.square, Lift::Placed);
    }
}

Flow<> Referee::playTurn(int seat) {
    table.turnSeat = seat;
    table.pickUpsLeft = kPickUpsATurn;
    table.unlocked = table.cloaked = table.mapped = false;
    tell({.type = Type::TurnBegan, .pawn = seat});
    co_await beginTurn(seat);
    if (setup.mode == Mode::Voldemort && seat == kDarkSide) co_await playDarkTurn();
    for (int pawn = 0; pawn < count(table.pawns) && !table.outcome; ++pawn) {
        if (table.pawns[pawn].seat == seat) co_await discardDownTo(pawn, kHandLimit);  // G4
    }
}

// M1, I7, V5
Flow<> Referee::beginTurn(int pawn) {
    Option choice;
    for (bool cast = false;; cast = true) {
        if (table.pawns[pawn].retrying) {
            offer({.act = Act::Destroy,
                   .object = horcruxOn(content, table, table.pawns[pawn].square)});
        } else {
            offer({.act = Act::Roll});
        }
        if (awaitsTeam(pawn)) {
            offer({.act = Act::Wait});
            offerMissions(pawn);
        }
        for (const int card : state.held.hands[pawn]) {
            if (!cast && playableAtTurnStart(pawn, content.cards[card])) offerCard(card);
        }
        choice = co_await ask(Ask::Turn, pawn);
        if (choice.act != Act::Card) break;
        co_await playCard(pawn, choice.card);
    }
    if (choice.act == Act::Destroy) {
        strikeHorcrux(pawn);
    } else if (choice.act == Act::Wait) {
        tell({.type = Type::Waited, .pawn = pawn});
    } else if (choice.act == Act::Mission) {
        co_await attempt(pawn, choice.value);
    } else {
        if (const int tower = table.pawns[pawn].awayFrom; tower != kNone)
            lift(pawn, tower, Lift::Back);
        const int dice = table.pawns[pawn].character == content.dark.servant ? 1 : 2;
        co_await move(pawn, dice);
    }
}

// S9, Z1
void Referee::judgeCup(bool roundEnds) {
    bool met = false;
    for (int side = 0; side < count(table.sides); ++side) met = met || table.meetsTargets(side);
    if (!met && !(roundEnds && table.round >= setup.roundCap())) return;

    const auto rank = [](const Side& side) {
        return std::pair(side.points, side.completed.size());
    };
    const auto best = rank(std::ranges::max(table.sides, {}, rank));
    std::vector<int> winners;
    for (int side = 0; side < count(table.sides); ++side) {
        if (rank(table.sides[side]) == best && (met || table.sides.size() > 1))
            winners.push_back(side);
    }
    finish(met ? Outcome::Cause::Targets : Outcome::Cause::RoundCap, winners);
}

}  // namespace wc::year
