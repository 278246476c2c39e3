// What a square does to the pawn that ends its move there, and the trips that may follow.

#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kScholarBonus = 5;

}  // namespace

// B1 to B13, V8
Flow<> Referee::land(int pawn) {
    const int at = table.pawns[pawn].square;
    const Square& square = content.squares[at];
    if (table.pawns[pawn].character == content.dark.lord) co_return;
    if (table.pawns[pawn].deathEater) {
        if (!square.tower && !square.draws.empty()) draw(pawn, square.draws.front());
        co_return;
    }
    if (square.kind == Square::Kind::Classroom) sitExams(pawn);
    for (const Deck deck : square.draws) draw(pawn, deck);
    if (square.kind == Square::Kind::Life) changeLife(pawn, square.life);
    if (square.kind == Square::Kind::Action) co_await drawAndResolve(pawn, Deck::Action);
    if (square.kind == Square::Kind::Event) co_await drawAndResolve(pawn, Deck::Event);
    if (square.kind == Square::Kind::Duel) co_await duel(pawn);
    if (square.kind == Square::Kind::CommonRoom) co_await visitCommonRoom(pawn);
    if (table.pawns[pawn].square == at && !table.outcome) co_await goOnward(pawn);
}

// A1
void Referee::sitExams(int pawn) {
    const std::vector<int> hand = state.held.hands[pawn];
    const int bonus = abilityOf(content, table, pawn) == Ability::Scholar ? kScholarBonus : 0;
    for (const int card : hand) {
        const Card& book = content.cards[card];
        if (book.deck != Deck::Book ||
            book.subject != content.squares[table.pawns[pawn].square].subject) {
            continue;
        }
        putUnder(takeFromHand(pawn, card));
        tell({.type = Type::Examined, .pawn = pawn, .card = card});
        score(pawn, book.points + bonus);
    }
}

// B7
Flow<> Referee::visitCommonRoom(int pawn) {
    for (const Deck deck : {Deck::Action, Deck::Book, Deck::Potion, Deck::Spell}) {
        if (setup.houseCup() || index(deck) < index(Deck::Book))
            offer({.act = Act::Deck, .value = index(deck)});
    }
    const std::vector<int> own = table.objectsOf(pawn);
    for (int object = 0; object < count(table.objects); ++object) {
        const int holder = table.objects[object].pawn;
        if (setup.houseCup() && !own.empty() && holder != kNone && holder != pawn)
            offer({.act = Act::Object, .pawn = holder, .object = object});
    }
    const Option wish = co_await ask(Ask::CommonRoom, pawn);
    if (wish.act == Act::Deck) {
        if (wish.value == index(Deck::Action)) {
            co_await drawAndResolve(pawn, Deck::Action);
        } else {
            draw(pawn, static_cast<Deck>(wish.value));
        }
        co_return;
    }
    for (const int object : own) offer({.act = Act::Object, .object = object});
    decision_.object = wish.object;
    decision_.other = wish.pawn;
    const Option price = co_await ask(Ask::SwapFor, pawn);

    offer({.act = Act::Accept});
    offer({.act = Act::Done});
    decision_.object = wish.object;
    decision_.offered = price.object;
    decision_.other = pawn;
    const Option reply = co_await ask(Ask::Swap, wish.pawn);
    if (reply.act == Act::Accept) {
        takeObject(pawn, wish.object);
        takeObject(wish.pawn, price.object);
    } else {
        tell({.type = Type::Refused, .pawn = wish.pawn, .other = pawn});
    }
}

// B14 to B16, Q1, V6
Flow<> Referee::goOnward(int pawn) {
    const Pawn& here = table.pawns[pawn];
    if (setup.houseCup()) {
        offerMissions(pawn);
    } else {
        offerDarkOnward(pawn);
    }
    if (setup.houseCup() && here.square == content.pitch &&
        table.round >= table.sides[here.side].nextChallenge) {
        for (int other = 0; other < setup.players; ++other) {
            if (table.rivals(pawn, other)) offer({.act = Act::Pawn, .pawn = other});
        }
        if (table.sides.size() == 1) offer({.act = Act::Pawn});
    }
    for (int place = 0; place < count(content.squares) && content.squares[here.square].tower;
         ++place) {
        const Square::Kind kind = content.squares[place].kind;
        const bool reached = kind == Square::Kind::FlooPlace
                                 ? here.floo > 0
                                 : kind == Square::Kind::Cemetery && here.portkeys > 0 &&
                                       here.square == content.pitch;
        if (reached &&
            (setup.houseCup() || (table.armed && horcruxOn(content, table, place) != kNone))) {
            offer({.act = Act::Travel, .square = place});
        }
    }
    offer({.act = Act::Done});
    const Option choice = co_await ask(Ask::Onward, pawn);
    if (choice.act == Act::Mission) co_await attempt(pawn, choice.value);
    if (choice.act == Act::Pawn) co_await challenge(pawn, choice.pawn);
    if (choice.act == Act::Travel) co_await travel(pawn, choice.square);
    if (choice.act == Act::Destroy) strikeHorcrux(pawn);
    if (choice.act == Act::Ritual) co_await performRitual();
}

Flow<> Referee::travel(int pawn, int place) {
    const bool byPortkey = place == content.cemetery;
    --(byPortkey ? table.pawns[pawn].portkeys : table.pawns[pawn].floo);
    lift(pawn, place, byPortkey ? Lift::Portkey : Lift::Floo);
    if (setup.mode == Mode::Voldemort) {
        strikeHorcrux(pawn);
        co_return;
    }
    co_await pickUp(pawn, 0);
    offerMissions(pawn);
    offer({.act = Act::Done});
    const Option errand = co_await ask(Ask::Onward, pawn);
    if (errand.act == Act::Mission) co_await attempt(pawn, errand.value);
    if (table.pawns[pawn].square != place || table.outcome) co_return;

    if (awaitsTeam(pawn)) offer({.act = Act::Wait});
    offer({.act = Act::Done});
    const Option stay = co_await ask(Ask::Stay, pawn);
    if (stay.act == Act::Wait) {
        tell({.type = Type::Waited, .pawn = pawn});
    } else {
        lift(pawn, table.pawns[pawn].awayFrom, Lift::Back);
    }
}

// I7
bool Referee::awaitsTeam(int pawn) const {
    return setup.mode == Mode::Team &&
           std::ranges::any_of(state.held.missions[table.pawns[pawn].side], [&](int mission) {
               return content.missions[mission].square == table.pawns[pawn].square;
           });
}

}  // namespace wc::year
