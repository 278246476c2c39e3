#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kMatchPoints = 40;
constexpr int kRoundsBetweenChallenges = 4;
constexpr int kGoalsToWin = 2;
constexpr int kDodge = 4;

/// The team that has won the first part outright, or kNone.
int leaderOf(const Match& match) {
    for (int team = 0; team < 2; ++team) {
        if (match.teams[team].goals >= kGoalsToWin || match.chasers(1 - team) == 0) return team;
    }
    return kNone;
}

}  // namespace

// Q1
Flow<> Referee::challenge(int pawn, int rival) {
    table.sides[table.pawns[pawn].side].nextChallenge = table.round + kRoundsBetweenChallenges;
    const int team = co_await playMatch(pawn, rival);
    for (const int player : {pawn, rival}) {
        if (player != kNone) table.sides[table.pawns[player].side].playedQuidditch = true;
    }
    if (const int winner = team == 0 ? pawn : rival; winner != kNone) score(winner, kMatchPoints);
}

Referee::Question Referee::askTeam(Ask what, int team) {
    return askSeat(what, table.match->teams[team].seat, table.match->teams[team].pawn);
}

// Q2
Flow<int> Referee::playMatch(int home, int away) {
    table.match = Match::lineUp();
    Match& match = *table.match;
    match.teams[0] = {home, home};
    match.teams[1] = {away == kNone ? setup.computerSeat() : away, away};
    tell({.type = Type::MatchBegan});
    for (int team = 0; team < 2; ++team) {
        match.toPlay = team;
        for (int house = 0; house < kHouses; ++house) {
            if (house != match.teams[0].house) offer({.act = Act::House, .value = house});
        }
        const Option choice = co_await askTeam(Ask::House, team);
        match.teams[team].house = choice.value;
    }
    for (int team = 0; team < 2; ++team) {
        match.toPlay = team;
        for (int y = 1; y <= 3; ++y)
            offer({.act = Act::Square, .square = cellFor(team, cellAt(0, y))});
        const Option choice = co_await askTeam(Ask::Keeper, team);
        match.fliers[keeperOf(team)] = choice.square;
    }
    const int first = co_await playQuaffle();
    const int winner = co_await race(first);
    for (std::vector<int>& cards : state.held.raceCards) {
        for (const int card : std::exchange(cards, {})) putUnder(card);
    }
    tell({.type = Type::MatchEnded, .team = winner});
    table.match.reset();
    co_return winner;
}

// Q3, Q10
Flow<int> Referee::playQuaffle() {
    Match& match = *table.match;
    int lead = 0;
    for (int ties = 0; ties < kMostTies && lead == 0; ++ties) {
        lead = rollSum(2, Throw::Contest, kNone, 0);
        lead -= rollSum(2, Throw::Contest, kNone, 1);
    }
    const int first = lead >= 0 ? 0 : 1;
    for (int turn = 0; turn < 2 * kTurnsOfPlay; ++turn) {
        match.turn = 1 + turn / 2;
        match.toPlay = (first + turn) % 2;
        co_await playMatchTurn();
        if (leaderOf(match) != kNone) co_return leaderOf(match);
    }
    const auto rank = [&](int team) {
        return std::pair(match.teams[team].goals, match.chasers(team));
    };
    co_return rank(first) > rank(1 - first) ? first : 1 - first;
}

// Q4 to Q9
Flow<> Referee::playMatchTurn() {
    Match& match = *table.match;
    const int team = match.toPlay;
    match.hasShot = false;
    match.actions = rollSum(2, Throw::Actions, kNone, team);
    if (abilityOf(content, table, match.teams[team].pawn) == Ability::Flyer) ++match.actions;
    tell({.type = Type::MatchTurn, .team = team});
    while (leaderOf(match) == kNone) {
        decision_.options = match.plays();
        offer({.act = Act::Done});
        const Option play = co_await askTeam(Ask::Play, team);
        if (play.act == Act::Done) break;
        if (play.act == Act::Fly || play.act == Act::Steal) fly(play);
        if (play.act == Act::Throw) co_await throwBludger(play.value, play.square);
        if (play.act == Act::Shoot) co_await shoot(play.value);
        if (play.act == Act::Pass) {
            --match.actions;
            dropQuaffle(play.square);
            tell({.type = Type::Passed, .team = team, .square = play.square, .value = play.value});
        }
    }
    if (leaderOf(match) == kNone && match.quaffle.holder == keeperOf(team)) co_await restart(team);
}

void Referee::fly(const Option& flight) {
    Match& match = *table.match;
    const int flier = flight.value;
    std::vector<int> path = flight.path;
    if (flight.act == Act::Steal) {
        path = {match.cellOf(match.quaffle), flight.square};
        match.quaffle.holder = flier;
    }
    for (const int cell : path) {
        if (positionOf(flier) == Position::Chaser && match.quaffle.cell == cell)
            match.quaffle = {.holder = flier};
        for (Ball& bludger : match.bludgers) {
            if (positionOf(flier) == Position::Beater && bludger.cell == cell &&
                match.bludgerOf(flier) == kNone) {
                bludger = {.holder = flier};
            }
        }
    }
    match.actions -= count(path);
    const int from = std::exchange(match.fliers[flier], flight.square);
    tell({.type = flight.act == Act::Steal ? Type::Stole : Type::Flew,
          .team = teamOf(flier),
          .square = from,
          .value = flier,
          .steps = path});
}

Flow<> Referee::throwBludger(int flier, int towards) {
    Match& match = *table.match;
    const int team = teamOf(flier);
    int cell = match.fliers[flier];
    int direction = 0;
    while (cellBeside(cell, direction) != towards) ++direction;
    int victim = kNone;
    for (int range = rollSum(1, Throw::Range, kNone, team);
         range > 0 && victim == kNone && cellBeside(cell, direction) != kNone; --range) {
        cell = cellBeside(cell, direction);
        victim = match.flierAt(cell);
    }
    const int bludger = match.bludgerOf(flier);
    match.bludgers[bludger] = {.cell = cell};
    tell({.type = Type::Threw, .team = team, .square = cell, .object = bludger, .value = flier});
    if (victim == kNone || teamOf(victim) == team) co_return;
    if (rollSum(1, Throw::Dodge, kNone, 1 - team) >= kDodge) {
        tell({.type = Type::Dodged, .team = 1 - team, .value = victim});
        co_return;
    }
    match.fliers[victim] = kNone;
    if (const int held = match.bludgerOf(victim); held != kNone)
        match.bludgers[held] = {.cell = cell};
    const bool hadQuaffle = match.quaffle.holder == victim;
    if (hadQuaffle) match.quaffle = {.cell = cell};
    tell({.type = Type::Unseated, .team = 1 - team, .square = cell, .value = victim});
    if (hadQuaffle && positionOf(victim) == Position::Keeper) co_await restart(1 - team);
}

Flow<> Referee::shoot(int flier) {
    Match& match = *table.match;
    const int team = teamOf(flier);
    const int keeper = keeperOf(1 - team);
    const bool guarded = match.fliers[keeper] != kNone;
    --match.actions;
    match.hasShot = true;
    bool goal = true;
    if (guarded) {
        const int shot = rollSum(1, Throw::Contest, kNone, team);
        goal = shot > rollSum(1, Throw::Contest, kNone, 1 - team);
    }
    match.quaffle =
        guarded ? Ball{.holder = keeper} : Ball{.cell = cellFor(1 - team, cellAt(0, 2))};
    Match::Team& scorer = match.teams[team];
    if (goal) ++scorer.goals;
    tell({.type = Type::Shot, .team = team, .square = match.fliers[flier], .value = goal ? 1 : 0});
    if (const int card = goal ? takeTop(Deck::Quidditch) : kNone; card != kNone) {
        state.held.raceCards[team].push_back(card);
        ++scorer.cards;
        tell({.type = Type::Drew,
              .team = team,
              .card = card,
              .value = index(Deck::Quidditch),
              .knownTo = scorer.pawn == kNone ? 1U << scorer.seat : confidants(scorer.pawn)});
    }
    if (!guarded && leaderOf(match) == kNone) co_await restart(1 - team);
}

void Referee::dropQuaffle(int cell) {
    const int catcher = table.match->flierAt(cell);
    table.match->quaffle = {catcher == kNone ? cell : kNone, catcher};
}

Flow<> Referee::restart(int team) {
    for (const int cell : table.match->restarts(team)) offer({.act = Act::Square, .square = cell});
    const Option choice = co_await askTeam(Ask::Restart, team);
    dropQuaffle(choice.square);
    tell({.type = Type::Restarted, .team = team, .square = choice.square});
}

// Q11
Flow<int> Referee::race(int first) {
    Match& match = *table.match;
    match.racing = true;
    match.actions = 0;
    tell({.type = Type::RaceBegan, .team = first});
    for (int team = first;; team = 1 - team) {
        match.toPlay = team;
        moveSeeker(team, rollSum(2, Throw::Race, kNone, team));
        if (match.teams[team].seeker >= kLap) co_return team;

        std::vector<int>& cards = state.held.raceCards[team];
        for (const int card : cards) offerCard(card);
        offer({.act = Act::Done});
        const Option choice = co_await askTeam(Ask::Race, team);
        if (choice.act == Act::Done) continue;
        const int card = *std::ranges::find(cards, choice.card,
                                            [&](int each) { return content.cards[each].design; });
        std::erase(cards, card);
        --match.teams[team].cards;
        putUnder(card);
        tell({.type = Type::Played, .team = team, .card = card});
        for (const Effect& effect : content.cards[card].effects) {
            const int size = sizeOf(effect, kNone, team);
            const bool forward = effect.kind == Effect::Kind::Advance;
            moveSeeker(forward ? team : 1 - team, forward ? size : -size);
        }
        if (match.teams[team].seeker >= kLap) co_return team;
    }
}

void Referee::moveSeeker(int team, int squares) {
    int& seeker = table.match->teams[team].seeker;
    squares = std::clamp(seeker + squares, 0, kLap) - seeker;
    seeker += squares;
    tell({.type = Type::Raced, .team = team, .value = squares});
}

}  // namespace wc::year
