#include "bots/planner.hpp"

#include <cmath>

namespace wc::year {
namespace {

constexpr double kStepsATurn = 6.0;
constexpr double kTurnsADraw = 1.1;
constexpr double kTurnsALife = 0.7;
constexpr double kLifeADraw = 1.0;
constexpr double kTurnsForAToken = 7.0;
constexpr double kTurnsToRob = 6.0;

/// Falls by about a tenth a turn at first. Only the four operations, so that it is the same on
/// every machine.
double discounted(double prize, double turns) {
    const double root = 1.0 + turns / 20.0;
    return prize / (root * root);
}

}  // namespace

int missionInHand(const View& view) {
    const Decision turn{Ask::Turn, view.seat, view.seat};
    const Mind mind{view, turn, 3};
    return Planner(mind).target();
}

Planner::Planner(const Mind& mind)
    : mind_(mind),
      side_(mind.self().side),
      team_(mind.table.members(side_)),
      cards_(mind.view.held.pooled(mind.table, side_)),
      now_{mind.self().square, 0, mind.self().floo, mind.self().portkeys} {
    const Table& table = mind.table;
    for (const int member : team_) {
        for (const int object : table.objectsOf(member)) now_.held |= only(object);
    }
    double best = 0.0;
    for (const int mission : mind.view.held.missions[side_]) {
        Goal goal = goalFor(mission);
        // A team's members must all come to the same answer, wherever each of them stands.
        goal.worth =
            team_.size() == 1 ? worthOf(goal, now_) : discounted(goal.prize, turnsForTeam(goal));
        if (goal.worth > best) {
            best = goal.worth;
            target_ = mission;
        }
        goals_.push_back(std::move(goal));
    }

    const Side& side = table.sides[side_];
    if (table.setup.qualified() && !side.playedQuidditch) {
        const bool allElseDone = count(side.completed) >= table.setup.missionsToEnd() &&
                                 side.points + 40 > table.setup.pointsToBeat();
        errands_.emplace_back(mind.content.pitch, allElseDone ? 500.0 : 60.0);
    } else if (table.round + 1 >= side.nextChallenge) {
        errands_.emplace_back(mind.content.pitch, goals_.empty() ? 20.0 : 6.0);
    }
    for (int square = 0; square < count(mind.content.squares) && mind.self().cards[2] > 0;
         ++square) {
        if (const double points = examPoints(square); points > 0.0)
            errands_.emplace_back(square, 0.6 * points);
    }
}

Planner::Goal Planner::goalFor(int mission) const {
    const Content& content = mind_.content;
    const Setup& setup = mind_.table.setup;
    const Side& side = mind_.table.sides[side_];
    const Mission& task = content.missions[mission];
    Goal goal{mission, 1.0 * task.points};
    const int toGo = setup.missionsToEnd() - count(side.completed);
    if (toGo > 0) goal.prize += 50.0;
    if (toGo <= 1 && side.points + task.points > setup.pointsToBeat()) goal.prize += 60.0;
    if (setup.qualified()) goal.unmet = unmetNeeds(content, task.needs, cards_);
    for (const Need& need : goal.unmet) {
        int inDeck = 0;
        int meeting = 0;
        for (const Card& card : content.cards) {
            inDeck += card.deck == need.deck ? 1 : 0;
            meeting += need.metBy(card) ? 1 : 0;
        }
        goal.draws[index(need.deck)] += 1.0 * inDeck / std::max(meeting, 1);
    }
    goal.shortfall = shortfallFor(mission);
    return goal;
}

/// The mean over the team, whose members each answer for one foe's worth of life.
double Planner::shortfallFor(int mission) const {
    constexpr int kHopeless = 12;
    const Table& table = mind_.table;
    const Opponent foe = foeOfMission(mind_.view, mission);
    const bool fatal = table.setup.mode == Mode::Solo;
    const double wanted = fatal ? 0.95 : mind_.level == 1 ? 0.4 : 0.72;
    double sum = 0.0;
    for (const int member : team_) {
        Arsenal arsenal = arsenalOf(mind_.view, member, mind_.view.held.hands[member], foe,
                                    table.setup.missionCardLimit(), 0);
        if (fatal && mind_.view.foeOf(mission) == nullptr) arsenal.life -= 1.0;
        for (const int object : table.objectsOf(member)) {
            const Power power = mind_.level < 2 ? Power::None : mind_.content.objects[object].power;
            arsenal.life += power == Power::Stone ? 5.0 : power == Power::Wand ? 1.0 : 0.0;
            arsenal.dice += power == Power::Sword ? 1.0 : 0.0;
        }
        int extra = 0;
        for (; extra < kHopeless && bestTactic(arsenal, foe).chance < wanted; ++extra)
            arsenal.life += 1.0;
        sum += extra;
    }
    return std::floor(sum / count(team_) + 0.4);
}

/// Moves `from`, and spends a token if the place is a distant one.
double Planner::turnsOfLeg(int& from, int to, Prospect& purse) const {
    const Content& content = mind_.content;
    const auto walk = [&](int end) {
        const int steps = content.distance(std::exchange(from, end), end);
        if (steps == 0) return std::exchange(purse.mayAct, false) ? 0.0 : 1.5;
        purse.mayAct = false;
        return 0.45 + steps / kStepsATurn;
    };
    if (content.squares[to].region != Region::Far) return walk(to);
    if (to == content.cemetery)
        return walk(content.pitch) + (--purse.portkeys < 0 ? 2.0 * kTurnsForAToken : 0.0);
    const bool atOnce = std::exchange(purse.mayAct, false) && content.squares[from].tower;
    return (atOnce ? 0.0 : 0.9) + (--purse.floo < 0 ? kTurnsForAToken : 0.0);
}

int Planner::fetcherOf(int object) const {
    const Whereabouts& at = mind_.table.objects[object];
    const int square = at.square != kNone ? at.square : mind_.table.pawns[at.pawn].square;
    return std::ranges::min(team_, {}, [&](int member) {
        const Pawn& pawn = mind_.table.pawns[member];
        Prospect purse{.floo = pawn.floo, .portkeys = pawn.portkeys};
        int from = pawn.awayFrom != kNone ? pawn.awayFrom : pawn.square;
        return turnsOfLeg(from, square, purse) - 0.1 * pawn.floo;
    });
}

double Planner::turnsToFetch(const Goal& goal, const Prospect& prospect) const {
    const Table& table = mind_.table;
    const Content& content = mind_.content;
    const Mission& task = content.missions[goal.mission];
    std::array<int, 3> stops{};
    int stopCount = 0;
    double extra = 0.0;
    for (const int object : task.objects) {
        if ((prospect.held & only(object)) != 0) continue;
        if (team_.size() > 1 && fetcherOf(object) != mind_.pawn) continue;
        const auto [square, holder] = table.objects[object];
        int stop = square;
        if (square == kNone) {
            const Pawn& owner = table.pawns[holder];
            stop = owner.awayFrom != kNone ? owner.awayFrom : owner.square;
            extra += kTurnsToRob;
        }
        const bool onTheWay =
            stop == task.square || std::count(stops.begin(), stops.begin() + stopCount, stop) > 0;
        if (!onTheWay) stops[stopCount++] = stop;
    }
    if (prospect.square == task.square && stopCount == 0 && prospect.mayAct) return extra;

    double least = 1e9;
    std::array<int, 3> order{0, 1, 2};
    do {
        Prospect purse = prospect;
        int from = prospect.square;
        if (content.squares[from].region == Region::Far) {
            from = mind_.self().awayFrom != kNone ? mind_.self().awayFrom : mind_.self().square;
            purse.mayAct = false;
        }
        double turns = 0.0;
        for (int leg = 0; leg < stopCount; ++leg)
            turns += turnsOfLeg(from, stops[order[leg]], purse);
        least = std::min(least, turns + turnsOfLeg(from, task.square, purse));
    } while (std::next_permutation(order.begin(), order.begin() + stopCount));
    return least + extra;
}

double Planner::turnsForTeam(const Goal& goal) const {
    const Table& table = mind_.table;
    const Mission& task = mind_.content.missions[goal.mission];
    double slowest = 0.0;
    double all = 0.0;
    for (const int member : team_) {
        const Pawn& pawn = table.pawns[member];
        Prospect purse{.floo = pawn.floo, .portkeys = pawn.portkeys};
        int from = pawn.awayFrom != kNone ? pawn.awayFrom : pawn.square;
        double turns = 0.0;
        for (const int object : task.objects) {
            if ((now_.held & only(object)) != 0 || fetcherOf(object) != member) continue;
            const auto [square, holder] = table.objects[object];
            turns += square != kNone ? turnsOfLeg(from, square, purse) + 1.0 : 2.0 * kTurnsToRob;
        }
        if (turns > 0.0 || pawn.square != task.square)
            turns += turnsOfLeg(from, task.square, purse);
        slowest = std::max(slowest, turns);
        all += turns;
    }
    const double gathering = kTurnsADraw * (goal.draws[0] + goal.draws[1]) / count(team_);
    return slowest + 0.2 * all + gathering + 1.5 * kTurnsALife * goal.shortfall;
}

double Planner::worthOf(const Goal& goal, const Prospect& prospect) const {
    const double travel = turnsToFetch(goal, prospect);
    double gathering =
        kTurnsALife * std::max(0.0, goal.shortfall - prospect.life -
                                        kLifeADraw * (prospect.drawn[0] + prospect.drawn[1]));
    for (int deck = 0; deck < 2; ++deck)
        gathering += kTurnsADraw * std::max(0.0, goal.draws[deck] - prospect.drawn[deck]);
    // Cards are gathered on the way; but one who lacks them gains nothing by being there already.
    const double turns = gathering > 0.0 ? std::max(travel, 1.5) + 0.8 * gathering : travel;
    return discounted(goal.prize, turns);
}

double Planner::worthOfErrands(const Prospect& prospect) const {
    const bool far = mind_.content.squares[prospect.square].region == Region::Far;
    const int tower = mind_.self().awayFrom != kNone ? mind_.self().awayFrom : mind_.self().square;
    double sum = 0.0;
    for (const auto& [square, points] : errands_) {
        const int steps = mind_.content.distance(far ? tower : prospect.square, square);
        sum += discounted(points, steps == 0 && prospect.mayAct ? 0.0 : 3.0 + steps / 3.0);
    }
    return sum;
}

double Planner::worth(const Prospect& prospect) const {
    double best = 0.0;
    double sum = 0.0;
    for (const Goal& goal : goals_) {
        if (team_.size() > 1 && goal.mission != target_) continue;
        const double each = worthOf(goal, prospect);
        best = std::max(best, each);
        sum += each;
    }
    const double others = mind_.level == 3 ? 0.2 : 0.1;
    return 1.5 * (best + others * (sum - best)) + worthOfErrands(prospect) + 6.0 * prospect.floo +
           2.0 * prospect.portkeys;
}

double Planner::worthOfMission(int mission) const {
    return std::ranges::find(goals_, mission, &Goal::mission)->worth;
}

double Planner::worthOfObject(int object) const {
    double sum = 0.0;
    for (const Goal& goal : goals_) {
        if (std::ranges::count(mind_.content.missions[goal.mission].objects, object) > 0)
            sum += 10.0 + goal.worth * (goal.mission == target_ ? 0.6 : 0.2);
    }
    const Power power = mind_.content.objects[object].power;
    if (power == Power::None || mind_.level < 2) return sum;
    const bool fights = power == Power::Stone || power == Power::Sword || power == Power::Wand;
    return sum + (fights ? 9.0 : 4.0);
}

double Planner::worthOfCard(int card) const {
    const Card& face = mind_.content.cards[card];
    std::vector<int> rest = cards_;
    rest.erase(std::ranges::find(rest, face.design,
                                 [&](int each) { return mind_.content.cards[each].design; }));
    double sum = year::worthOf(face);
    for (const Goal& goal : goals_) {
        const std::vector<Need>& needs = mind_.content.missions[goal.mission].needs;
        if (mind_.table.setup.qualified() &&
            unmetNeeds(mind_.content, needs, rest).size() > goal.unmet.size()) {
            sum += goal.mission == target_ ? 25.0 : 4.0;
        }
    }
    return sum;
}

double Planner::useOfNewCard(const Card& card) const {
    double sum = 0.0;
    for (const Goal& goal : goals_) {
        if (std::ranges::any_of(goal.unmet, [&](const Need& need) { return need.metBy(card); }))
            sum += goal.mission == target_ ? 25.0 : 4.0;
    }
    return sum;
}

bool Planner::readyFor(int mission) const {
    const Goal& goal = *std::ranges::find(goals_, mission, &Goal::mission);
    const bool hurried = mind_.table.round + 6 > mind_.table.setup.roundCap();
    return goal.unmet.empty() && (goal.shortfall == 0.0 || hurried);
}

bool Planner::waitsAt(int square) const {
    if (target_ == kNone || !readyFor(target_)) return false;
    const Mission& task = mind_.content.missions[target_];
    const bool far = mind_.content.squares[square].region == Region::Far;
    const auto held = [&](int object) { return (now_.held & only(object)) != 0; };
    const auto canCome = [&](int member) {
        const Pawn& pawn = mind_.table.pawns[member];
        return !far || pawn.square == square ||
               (square == mind_.content.cemetery ? pawn.portkeys : pawn.floo) > 0;
    };
    return task.square == square && std::ranges::all_of(task.objects, held) &&
           std::ranges::all_of(team_, canCome);
}

double Planner::examPoints(int square) const {
    const std::string& subject = mind_.content.squares[square].subject;
    if (subject.empty()) return 0.0;
    const int bonus = mind_.fileOf(mind_.pawn).ability == Ability::Scholar ? 5 : 0;
    double points = 0.0;
    for (const int card : mind_.hand()) {
        if (mind_.content.cards[card].subject == subject)
            points += mind_.content.cards[card].points + bonus;
    }
    return points;
}

}  // namespace wc::year
