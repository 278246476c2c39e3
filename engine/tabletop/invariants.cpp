#include <algorithm>

#include "tabletop/game.hpp"

namespace wc::year {
namespace {

using Fault = std::optional<std::string>;

Fault checkCards(const Content& content, const State& state) {
    const Table& table = state.table;
    std::array<std::uint8_t, kMostCards> copies{};
    const auto tally = [&](const std::vector<int>& cards) {
        for (const int card : cards) ++copies[card];
    };
    std::ranges::for_each(state.decks, tally);
    std::ranges::for_each(state.held.hands, tally);
    std::ranges::for_each(state.held.raceCards, tally);
    tally(table.faceUp);
    for (int card = 0; card < count(content.cards); ++card) {
        const Use use = content.cards[card].use;
        const bool boxed =
            table.setup.mode == Mode::Voldemort && (use == Use::None || use == Use::Utility);
        if (copies[card] != (boxed ? 0 : 1))
            return content.cards[card].name + " is lost or doubled";
    }
    for (int pawn = 0; pawn < count(table.pawns); ++pawn) {
        std::array<int, kHandDecks> held{};
        for (const int card : state.held.hands[pawn]) ++held.at(index(content.cards[card].deck));
        if (held != table.pawns[pawn].cards) return "a hand is miscounted";
    }

    copies = {};
    tally(state.missionDeck);
    for (int side = 0; side < count(table.sides); ++side) {
        tally(state.held.missions[side]);
        tally(table.sides[side].completed);
        if (table.sides[side].missionsHeld != count(state.held.missions[side]))
            return "missions are miscounted";
    }
    if (std::count(copies.begin(), copies.begin() + count(content.missions), 1) !=
        count(content.missions)) {
        return "a mission is lost or doubled";
    }
    return std::nullopt;
}

Fault checkObjects(const Content& content, const Table& table) {
    const auto placed = [](const Whereabouts& at) {
        return at.square != kNone || at.pawn != kNone;
    };
    const bool allInPlay = table.setup.houseCup() && table.round > 0;
    for (int object = 0; object < count(table.objects); ++object) {
        const Whereabouts& at = table.objects[object];
        if ((at.square != kNone && at.pawn != kNone) || (allInPlay && !placed(at)))
            return content.objects[object].name + " is lost or doubled";
    }
    if (table.setup.mode != Mode::Voldemort || table.round == 0) return std::nullopt;
    for (const int weapon : content.dark.weapons) {
        if (!placed(table.objects[weapon])) return "a weapon is lost";
    }
    for (const int token : content.dark.ritual) {
        if (placed(table.objects[token]) != (table.returnedIn == 0)) return "a ritual token strays";
    }
    return std::nullopt;
}

Fault checkPawns(const Content& content, const Table& table) {
    for (int each = 0; each < table.setup.players; ++each) {
        const Pawn& pawn = table.pawns[each];
        const int least = pawn.character == kNone || table.outcome ? 0 : 1;
        if (pawn.life < least || pawn.life > kMostLife) return "life points are out of range";
        if (pawn.floo < 0 || pawn.portkeys < 0 || table.sides[pawn.side].points < 0)
            return "a counter is below zero";
        if ((content.squares.at(pawn.square).region == Region::Far) != (pawn.awayFrom != kNone))
            return "a pawn has no way back";
        // A prize may take a pawn over the limit, until it has dropped the excess.
        const int held =
            static_cast<int>(std::ranges::count(table.objects, each, &Whereabouts::pawn));
        const auto justFought = std::ranges::max(pawn.truceThrough) == table.round + 2;
        if (held > kObjectLimit + (justFought ? 2 : 0)) return "a pawn holds too many objects";
    }
    return std::nullopt;
}

Fault checkMatch(const Match& match) {
    for (int flier = 0; flier < count(match.fliers); ++flier) {
        if (match.fliers[flier] != kNone && match.flierAt(match.fliers[flier]) != flier)
            return "two fliers share a square";
    }
    for (const Ball& ball : {match.quaffle, match.bludgers[0], match.bludgers[1]}) {
        if ((ball.cell == kNone) == (ball.holder == kNone) || match.cellOf(ball) == kNone)
            return "a ball is lost or doubled";
    }
    return match.actions < 0 ? Fault("actions are below zero") : std::nullopt;
}

}  // namespace

std::optional<std::string> brokenInvariant(const Content& content, const State& state) {
    if (Fault fault = checkCards(content, state)) return fault;
    if (Fault fault = checkObjects(content, state.table)) return fault;
    if (Fault fault = checkPawns(content, state.table)) return fault;
    return state.table.match ? checkMatch(*state.table.match) : std::nullopt;
}

}  // namespace wc::year
