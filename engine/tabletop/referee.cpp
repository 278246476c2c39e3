#include "tabletop/referee.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace wc::year {

Referee::Referee(const Content& box, const Setup& chosen, bool recording)
    : content(box), random_(chosen.seed), recording_(recording) {
    chosen.check();
    table.setup = chosen;
    table.setup.seed = 0;
    const std::vector<int> sides = setup.sides();
    for (int seat = 0; seat < setup.players; ++seat) {
        table.pawns.push_back({.seat = seat, .side = sides[seat], .square = content.start});
    }
    if (setup.deathEaters() || setup.mode == Mode::Voldemort)
        table.pawns.insert(table.pawns.end(), kDeathEaters, {.deathEater = true});
    table.sides.resize(std::ranges::max(sides) + 1);
    table.objects.resize(content.objects.size());
    state.held.hands.resize(table.pawns.size());
    state.held.missions.resize(table.sides.size());

    for (int card = 0; card < count(content.cards); ++card) {
        const Card& face = content.cards[card];
        const bool darkGameUses = face.use != Use::None && face.use != Use::Utility;
        if (setup.mode != Mode::Voldemort || darkGameUses) putUnder(card);
    }
    state.missionDeck.resize(content.missions.size());
    std::iota(state.missionDeck.begin(), state.missionDeck.end(), 0);
}

void Referee::start(Flow<> flow) {
    waiting_ = {};
    decision_ = {};
    flow_.emplace(std::move(flow));
    flow_->start();
    flow_->rethrow();
}

void Referee::answer(std::size_t option) {
    if (!waiting_ || option >= decision_.options.size())
        throw std::out_of_range("there is no such option");
    answer_ = option;
    std::exchange(waiting_, {}).resume();
    flow_->rethrow();
}

bool Referee::Question::await_ready() const {
    const Decision& decision = referee->decision_;
    if (decision.options.empty()) throw std::logic_error("a decision has no option");
    referee->answer_ = 0;
    // A player throws their own dice and moves their own pawn, even with no choice.
    return decision.options.size() == 1 && decision.ask != Ask::Turn && decision.ask != Ask::Move &&
           decision.ask != Ask::Fight;
}

Option Referee::Question::await_resume() const {
    Option chosen = std::move(referee->decision_.options[referee->answer_]);
    referee->decision_ = {};
    return chosen;
}

void Referee::offer(Option option) {
    if (std::ranges::count(decision_.options, option) == 0)
        decision_.options.push_back(std::move(option));
}

void Referee::offerCard(int card) { offer({.act = Act::Card, .card = content.cards[card].design}); }

Referee::Question Referee::ask(Ask what, int pawn) {
    return askSeat(what, table.pawns[pawn].seat, pawn);
}

Referee::Question Referee::askSeat(Ask what, int seat, int pawn) {
    decision_.ask = what;
    decision_.seat = seat;
    decision_.pawn = pawn;
    return {this};
}

void Referee::tell(Happening happening) {
    if (!recording_) return;
    happening.after = std::make_shared<Table>(table);
    happenings.push_back(std::move(happening));
}

unsigned Referee::confidants(int pawn) const {
    unsigned seats = 0;
    for (int seat = 0; seat <= setup.computerSeat(); ++seat)
        seats |= table.confides(pawn, seat) ? 1U << seat : 0U;
    return seats;
}

std::vector<int> Referee::roll(int dice, Throw purpose, int pawn, int team) {
    std::vector<int> faces(dice);
    for (int& face : faces) {
        face = loadedDice.empty() ? 1 + random_.below(6) : loadedDice.front();
        if (!loadedDice.empty()) loadedDice.pop_front();
    }
    tell({.type = Type::Rolled,
          .pawn = pawn,
          .team = team,
          .value = static_cast<int>(purpose),
          .steps = faces});
    return faces;
}

int Referee::rollSum(int dice, Throw purpose, int pawn, int team) {
    const std::vector<int> faces = roll(dice, purpose, pawn, team);
    return std::accumulate(faces.begin(), faces.end(), 0);
}

void Referee::shuffle(std::vector<int>& items) {
    for (int left = count(items); left > 1; --left)
        std::swap(items[left - 1], items[random_.below(left)]);
}

int Referee::takeTop(Deck deck) {
    std::vector<int>& cards = state.decks[index(deck)];
    if (cards.empty()) return kNone;
    const int card = cards.front();
    cards.erase(cards.begin());
    return card;
}

void Referee::putUnder(int card) {
    std::erase(table.faceUp, card);
    state.decks[index(content.cards[card].deck)].push_back(card);
}

void Referee::addToHand(int pawn, int card) {
    state.held.hands[pawn].push_back(card);
    ++table.pawns[pawn].cards[index(content.cards[card].deck)];
}

int Referee::takeFromHand(int pawn, int design) {
    std::vector<int>& hand = state.held.hands[pawn];
    const auto held = std::ranges::find(hand, content.cards[design].design,
                                        [&](int card) { return content.cards[card].design; });
    const int card = *held;
    hand.erase(held);
    --table.pawns[pawn].cards[index(content.cards[card].deck)];
    return card;
}

int Referee::randomCardOf(int pawn, std::optional<Deck> deck) {
    std::vector<int> cards = state.held.hands[pawn];
    std::erase_if(cards, [&](int card) { return deck && content.cards[card].deck != *deck; });
    return cards[random_.below(count(cards))];
}

void Referee::draw(int pawn, Deck deck) {
    const int card = takeTop(deck);
    if (card == kNone) return;
    addToHand(pawn, card);
    tell({.type = Type::Drew,
          .pawn = pawn,
          .card = card,
          .value = index(deck),
          .knownTo = confidants(pawn)});
}

void Referee::discard(int pawn, int design) {
    const int card = takeFromHand(pawn, design);
    putUnder(card);
    tell({.type = Type::Discarded,
          .pawn = pawn,
          .card = card,
          .value = index(content.cards[card].deck),
          .knownTo = confidants(pawn)});
}

void Referee::discardAll(int pawn, bool booksToo) {
    const std::vector<int> hand = state.held.hands[pawn];
    for (const int card : hand) {
        if (booksToo || content.cards[card].deck != Deck::Book) discard(pawn, card);
    }
}

Flow<> Referee::discardDownTo(int pawn, int size) {
    if (size <= 0) discardAll(pawn, true);
    while (table.pawns[pawn].handSize() > std::max(size, 0)) {
        for (const int card : state.held.hands[pawn]) offerCard(card);
        const Option choice = co_await ask(Ask::Discard, pawn);
        discard(pawn, choice.card);
    }
}

void Referee::takeFile(int pawn, int character) {
    table.pawns[pawn].character = character;
    table.pawns[pawn].life = content.characters[character].life;
    tell({.type = Type::FilePicked, .pawn = pawn});
}

void Referee::dealCards(int pawn) {
    const Character& file = content.characters[table.pawns[pawn].character];
    for (int deck = 0; deck < kHandDecks; ++deck) {
        for (int dealt = 0; dealt < file.cards[deck]; ++dealt) {
            if (const int card = takeTop(static_cast<Deck>(deck)); card != kNone)
                addToHand(pawn, card);
        }
    }
}

void Referee::score(int pawn, int points) {
    if (!setup.houseCup() || table.pawns[pawn].deathEater) return;
    int& total = table.sides[table.pawns[pawn].side].points;
    points = std::max(points, -total);
    total += points;
    tell({.type = Type::Points, .pawn = pawn, .value = points});
}

void Referee::changeLife(int pawn, int change) {
    int& life = table.pawns[pawn].life;
    change = std::clamp(life + change, 1, kMostLife) - life;
    life += change;
    tell({.type = Type::Life, .pawn = pawn, .value = change});
}

void Referee::lift(int pawn, int square, Lift why) {
    Pawn& lifted = table.pawns[pawn];
    lifted.awayFrom = content.squares[square].region == Region::Far ? lifted.square : kNone;
    lifted.square = square;
    lifted.retrying = false;
    tell({.type = Type::Lifted, .pawn = pawn, .square = square, .value = static_cast<int>(why)});
}

void Referee::takeObject(int pawn, int object) {
    const Whereabouts was = std::exchange(table.objects[object], {.pawn = pawn});
    if (setup.mode == Mode::Voldemort && std::ranges::count(content.dark.weapons, object) > 0)
        table.armed = true;
    tell({.type = Type::Took,
          .pawn = pawn,
          .other = was.pawn,
          .square = was.square,
          .object = object});
}

void Referee::putObject(int pawn, int object, int square) {
    table.objects[object] = {.square = square};
    tell({.type = Type::Put, .pawn = pawn, .square = square, .object = object});
}

// O2, O3
Flow<> Referee::returnObject(int decider, int object) {
    const bool special = content.objects[object].power != Power::None;
    for (int square = 0; square < count(content.squares); ++square) {
        const Square& place = content.squares[square];
        if (special ? place.region == Region::Alley && place.kind == Square::Kind::Rosette
                    : place.region == Region::Far) {
            offer({.act = Act::Square, .square = square});
        }
    }
    decision_.object = object;
    const Option choice = co_await ask(Ask::Return, decider);
    putObject(decider, object, choice.square);
}

Flow<> Referee::usePower(int pawn, int object) {
    tell({.type = Type::UsedPower, .pawn = pawn, .object = object});
    co_await returnObject(pawn, object);
}

void Referee::finish(Outcome::Cause cause, std::vector<int> winners) {
    table.outcome = Outcome{cause, std::move(winners)};
    tell({.type = Type::Ended});
}

}  // namespace wc::year
