#include <algorithm>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kLifeAfterKnockOut = 6;

}  // namespace

bool Referee::holdsCardsFor(int side, int mission) const {
    return !setup.qualified() ||
           unmetNeeds(content, content.missions[mission].needs, state.held.pooled(table, side))
               .empty();
}

ObjectSet Referee::objectsLacking(int side, int mission) const {
    ObjectSet lacking = 0;
    for (const int object : content.missions[mission].objects) {
        const int holder = table.objects[object].pawn;
        if (holder == kNone || table.pawns[holder].side != side) lacking |= only(object);
    }
    return lacking;
}

// I2, I6
void Referee::offerMissions(int pawn) {
    const int side = table.pawns[pawn].side;
    for (const int mission : state.held.missions[side]) {
        const int square = content.missions[mission].square;
        const auto arrived = [&](int member) { return table.pawns[member].square == square; };
        if (arrived(pawn) && std::ranges::all_of(table.members(side), arrived) &&
            objectsLacking(side, mission) == 0 && holdsCardsFor(side, mission)) {
            offer({.act = Act::Mission, .value = mission});
        }
    }
}

// I3 to I6
Flow<> Referee::attempt(int pawn, int mission) {
    const Mission& task = content.missions[mission];
    const int side = table.pawns[pawn].side;
    std::vector<int> party = table.members(side);
    std::rotate(party.begin(), std::ranges::find(party, pawn), party.end());
    const std::vector<int> heldAtFirst = state.held.pooled(table, side);

    table.attempted[mission] = true;
    Fight& fight = beginFight(Fight::Kind::Mission, party, setup.missionCardLimit());
    fight.mission = mission;
    fight.foe = task.foe;
    fight.foe.life *= count(party);
    const Verdict verdict = co_await fightCard();
    std::vector<int> played = fight.played;
    std::erase_if(played, [&](int card) { return std::ranges::count(heldAtFirst, card) == 0; });
    endFight(verdict);
    if (verdict == Verdict::Lost && setup.mode == Mode::Solo) finish(Outcome::Cause::Defeat, {});
    if (verdict != Verdict::Won) co_return;

    std::erase(state.held.missions[side], mission);
    --table.sides[side].missionsHeld;
    table.sides[side].completed.push_back(mission);
    tell({.type = Type::Completed, .pawn = pawn, .value = mission});
    score(pawn, task.points);
    const std::vector<Need> unplayed = unmetNeeds(content, task.needs, played);
    if (setup.qualified()) co_await giveUpCards(pawn, unplayed);
    for (const int object : task.objects) {
        co_await returnObject(table.objects[object].pawn, object);
    }
}

Flow<> Referee::giveUpCards(int pawn, const std::vector<Need>& needs) {
    for (const Need& need : needs) {
        for (const int member : table.members(table.pawns[pawn].side)) {
            for (const int card : state.held.hands[member]) {
                if (need.metBy(content.cards[card]))
                    offer({.act = Act::Card, .pawn = member, .card = content.cards[card].design});
            }
        }
        // A member who was knocked out has lost theirs already.
        if (decision_.options.empty()) continue;
        const Option choice = co_await ask(Ask::GiveUp, pawn);
        discard(choice.pawn, choice.card);
    }
}

// I5
void Referee::knockOut(int pawn) {
    if (setup.mode == Mode::Solo) return;
    table.pawns[pawn].life = kLifeAfterKnockOut;
    lift(pawn, content.inn, Lift::KnockOut);
    discardAll(pawn, false);
}

}  // namespace wc::year
