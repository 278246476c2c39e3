// Walking, and what is picked up or met on the way.

#include <algorithm>
#include <bit>

#include "tabletop/referee.hpp"

namespace wc::year {
namespace {

constexpr int kMapLeeway = 3;
constexpr int kFlight = 5;

}  // namespace

// M1 to M6, O7, O9
Flow<> Referee::move(int pawn, int dice) {
    table.roll = rollSum(dice, Throw::Move, pawn);
    Route route;
    while (route.path.empty()) {
        std::vector<Route> routes = findRoutes(content, walkFor(pawn));
        for (const Route& each : routes) {
            decision_.options.push_back(
                {.act = Act::Walk, .square = each.path.back(), .path = each.path});
        }
        for (const int object : table.objectsOf(pawn)) {
            const Power power = content.objects[object].power;
            if (setup.houseCup() && (power == Power::Cloak || power == Power::Map))
                offer({.act = Act::Power, .object = object});
        }
        const Option choice = co_await ask(Ask::Move, pawn);
        if (choice.act == Act::Walk) {
            route = *std::ranges::find(routes, choice.path, &Route::path);
        } else {
            (content.objects[choice.object].power == Power::Map ? table.mapped : table.cloaked) =
                true;
            co_await usePower(pawn, choice.object);
        }
    }
    const bool met = co_await follow(pawn, route);
    if (met) {
        co_await meet(pawn);
    } else {
        co_await land(pawn);
    }
}

Walk Referee::walkFor(int pawn) const {
    const Pawn& walker = table.pawns[pawn];
    const int leeway = table.mapped ? kMapLeeway : 0;
    const int stride = abilityOf(content, table, pawn) == Ability::Stride ? 1 : 0;
    Walk walk{walker.square, std::max(1, table.roll - leeway), table.roll + leeway + stride};
    for (int square = 0; square < count(content.squares); ++square)
        walk.mayStop[square] = table.unlocked || content.squares[square].tower;
    for (const Pawn& other : table.pawns) {
        if (other.square != kNone && !enemiesOn(content, table, pawn, other.square).empty())
            walk.mustStop[other.square] = true;
    }
    walk.lures.resize(content.squares.size());
    for (int object = 0; object < count(table.objects); ++object) {
        const int square = table.objects[object].square;
        if (square == kNone) continue;
        if (table.pickUpsLeft > 0 && mayTake(content, table, pawn, object))
            walk.lures[square] |= only(object);
        if (walker.side == kHeroes && horcruxOn(content, table, square) != kNone) {
            (table.armed ? walk.mayStop : walk.mightStop)[square] = true;
        }
    }
    for (const int mission : state.held.missions[walker.side]) {
        if (!holdsCardsFor(walker.side, mission)) continue;
        const bool ready = objectsLacking(walker.side, mission) == 0;
        (ready ? walk.mayStop : walk.mightStop)[content.missions[mission].square] = true;
    }
    walk.earnsStop = [this, pawn](int square, ObjectSet passed) {
        return objectsOwed(pawn, square, passed) != 0;
    };
    return walk;
}

/// What a pawn must pick up, of the objects that it passes, to be allowed to stop early (M3, V5).
ObjectSet Referee::objectsOwed(int pawn, int square, ObjectSet passed) const {
    const int side = table.pawns[pawn].side;
    for (const int weapon : content.dark.weapons) {
        if (setup.mode == Mode::Voldemort && (passed & only(weapon)) != 0) return only(weapon);
    }
    for (const int mission : state.held.missions[side]) {
        if (content.missions[mission].square != square || !holdsCardsFor(side, mission)) continue;
        const ObjectSet lacking = objectsLacking(side, mission);
        if ((lacking & ~passed) != 0 || std::popcount(lacking) > table.pickUpsLeft) continue;
        ObjectSet all = 0;
        for (const int object : content.missions[mission].objects) all |= only(object);
        return all;
    }
    return 0;
}

Flow<bool> Referee::follow(int pawn, const Route& route) {
    const ObjectSet owed = route.earned ? objectsOwed(pawn, route.path.back(), route.passed) : 0;
    Happening walked{.type = Type::Walked, .pawn = pawn, .square = table.pawns[pawn].square};
    const auto report = [&] {
        if (!walked.steps.empty()) tell(walked);
        walked.square = table.pawns[pawn].square;
        walked.steps.clear();
    };
    bool met = false;
    for (std::size_t step = 0; step < route.path.size() && !met; ++step) {
        const int square = route.path[step];
        table.pawns[pawn].square = square;
        walked.steps.push_back(square);
        if (!pickUps(pawn, owed).empty()) {
            report();
            co_await pickUp(pawn, owed);
        }
        met = !enemiesOn(content, table, pawn, square).empty();
    }
    report();
    co_return met;
}

// O1
std::vector<Option> Referee::pickUps(int pawn, ObjectSet owed) const {
    std::vector<int> here = table.objectsOn(table.pawns[pawn].square);
    if (here.empty() || table.pickUpsLeft == 0) return {};
    const auto isOwed = [&](int object) { return (owed & only(object)) != 0; };
    int stillOwed = 0;
    for (int object = 0; object < count(table.objects); ++object)
        stillOwed += isOwed(object) && table.objects[object].pawn == kNone ? 1 : 0;
    const bool obliged = std::ranges::any_of(here, isOwed);
    std::erase_if(here, [&](int object) {
        return !mayTake(content, table, pawn, object) ||
               (!isOwed(object) && (obliged || table.pickUpsLeft <= stillOwed));
    });
    std::vector<int> leavable = table.objectsOf(pawn);
    if (count(leavable) < kObjectLimit) leavable = {kNone};
    std::vector<Option> options;
    for (const int object : here) {
        for (const int left : leavable) {
            if (left == kNone || !isOwed(left))
                options.push_back({.act = Act::Object, .object = object, .value = left});
        }
    }
    if (!options.empty() && !obliged) options.push_back({.act = Act::Done});
    return options;
}

Flow<> Referee::pickUp(int pawn, ObjectSet owed) {
    for (;;) {
        decision_.options = pickUps(pawn, owed);
        if (decision_.options.empty()) break;
        const Option choice = co_await ask(Ask::PickUp, pawn);
        if (choice.act == Act::Done) break;
        --table.pickUpsLeft;
        if (choice.value != kNone) putObject(pawn, choice.value, table.pawns[pawn].square);
        takeObject(pawn, choice.object);
    }
}

// M4, V9
Flow<> Referee::meet(int pawn) {
    for (const int enemy : enemiesOn(content, table, pawn, table.pawns[pawn].square))
        offer({.act = Act::Pawn, .pawn = enemy});
    const Option choice = co_await ask(Ask::Enemy, pawn);
    const int enemy = choice.pawn;
    if (setup.mode == Mode::Voldemort) {
        if (table.pawns[pawn].deathEater || table.pawns[enemy].deathEater) {
            co_await skirmish(pawn, enemy);
        } else {
            confront(pawn, Outcome::Cause::Confrontation);
        }
    } else if (table.pawns[enemy].deathEater) {
        co_await fightDeathEater(pawn, enemy);
    } else {
        co_await fightRival(pawn, enemy);
    }
}

// O5
Flow<> Referee::flee(int pawn) {
    if (const int tower = table.pawns[pawn].awayFrom; tower != kNone) lift(pawn, tower, Lift::Back);
    const int from = table.pawns[pawn].square;
    for (const Route& route : findRoutes(content, {from, kFlight, kFlight}))
        offer({.act = Act::Walk, .square = route.path.back(), .path = route.path});
    const Option choice = co_await ask(Ask::Flee, pawn);
    table.pawns[pawn].square = choice.square;
    tell({.type = Type::Walked, .pawn = pawn, .square = from, .steps = choice.path});
}

}  // namespace wc::year
