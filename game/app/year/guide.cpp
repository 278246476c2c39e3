#include "app/year/guide.hpp"

#include <algorithm>
#include <utility>

#include "bots/bot.hpp"
#include "rules/text.hpp"
#include "tabletop/wording.hpp"

namespace wc::app {
namespace {

using year::kNone;
using Errand = ui::YearView::Errand;

class Pathfinder {
public:
    explicit Pathfinder(const year::View& view)
        : view_(view), content_(*view.content), table_(view.table) {}

    Guide forCup(int followed) {
        const year::Setup& setup = table_.setup;
        Errand& aim = guide_.errands.emplace_back(
            Errand{kNone, tr("To end the year"), tr("Round {}", std::max(table_.round, 1))});
        const year::Side side = view_.seat == kNone ? year::Side{} : table_.sides[ownSide()];
        aim.items = {
            {tr("Missions: {} of {}", side.completed.size(), setup.missionsToEnd()),
             year::count(side.completed) >= setup.missionsToEnd()},
            {tr("More than {} points", setup.pointsToBeat()), side.points > setup.pointsToBeat()}};
        if (setup.qualified()) aim.items.push_back({tr("A Quidditch match"), side.playedQuidditch});
        if (view_.seat == kNone) {
            aim.items.front().text = tr("Missions: {}", setup.missionsToEnd());
            return guide_;
        }

        const std::vector<int>& missions = view_.held.missions[ownSide()];
        if (table_.fight && std::ranges::count(missions, table_.fight->mission) > 0)
            followed = table_.fight->mission;
        // A person must know where the bots of the team are heading.
        const bool inTeam = table_.round > 0 && table_.members(ownSide()).size() > 1;
        teamsChoice_ = inTeam ? missionInHand(view_) : kNone;
        if (std::ranges::count(missions, followed) == 0) followed = teamsChoice_;
        if (!missions.empty() && std::ranges::count(missions, followed) == 0)
            followed =
                std::ranges::min(missions, {}, [&](int mission) { return effortOf(mission); });
        if (!missions.empty()) guide_.errands.push_back({kNone, tr("Your missions"), tr("Points")});
        for (const int mission : missions) addMission(mission, mission == followed);
        addBelongings();
        return guide_;
    }

    Guide forVoldemort() {
        const year::DarkContent& dark = content_.dark;
        const bool isDark = view_.seat == year::kDarkSide;
        const bool isHero = view_.seat != kNone && !isDark;
        std::vector<int> goals;
        const auto seek = [&](Errand& errand, int object, bool mine) {
            const int square = table_.objects[object].square;
            errand.items.push_back({year::translated(content_.objects[object].name),
                                    square == kNone, pictureOf(object)});
            if (square == kNone || !mine) return;
            goals.push_back(square);
            guide_.pins.push_back({square, errand.items.back().text, true});
        };
        Errand first{kNone, tr("Pettigrew's ritual"), tr("Round {}", std::max(table_.round, 1))};
        if (table_.returnedIn == 0) {
            for (const int token : dark.ritual) seek(first, token, isDark);
            first.items.push_back({tr("Then to the Quidditch Pitch")});
            if (isDark && goals.empty()) goals = {content_.pitch};
        } else {
            first.title = tr("The last duel");
            const int harry = harryOf(content_, table_);
            seek(first, content_.objectWith(year::Power::Stone), view_.seat == harry);
            seek(first, content_.objectWith(year::Power::Wand), isDark);
            for (int each = 0; each < 2; ++each) {
                const int owner = each == 0 ? harry : year::kDarkSide;
                first.items[each] = {
                    tr("{}: {}", nameOfPawn(content_, table_, owner), first.items[each].text),
                    table_.holds(owner, content_.objectWith(each == 0 ? year::Power::Stone
                                                                      : year::Power::Wand))};
            }
            first.items.push_back({tr("Then they must meet")});
        }
        Errand second{kNone,
                      table_.armed ? tr("Horcruxes to destroy") : tr("The heroes need one of"), ""};
        if (table_.armed) {
            for (const auto& horcrux : dark.horcruxes) seek(second, horcrux.object, isHero);
        } else if (table_.round > 0) {
            for (const int weapon : dark.weapons) seek(second, weapon, isHero);
        }
        guide_.errands = {first, second};
        if (table_.round == 0) guide_.errands.clear();
        if (!goals.empty()) guide_.trail = tour(goals);
        if (view_.seat != kNone) addBelongings();
        return guide_;
    }

private:
    int ownSide() const { return table_.pawns[view_.seat].side; }
    std::string pictureOf(int object) const { return "object:" + content_.objects[object].id; }
    bool isOurs(int object) const {
        const int holder = table_.objects[object].pawn;
        return holder != kNone && table_.pawns[holder].side == ownSide();
    }
    int squareOf(int object) const {
        const year::Whereabouts& at = table_.objects[object];
        return at.pawn == kNone ? at.square : table_.pawns[at.pawn].square;
    }

    /// The square of the castle from which a place is reached.
    int gateTo(int from, int place) const {
        if (content_.squares[place].region != year::Region::Far) return place;
        int gate = content_.pitch;
        for (int square = 0; square < year::count(content_.squares) && place != content_.cemetery;
             ++square) {
            if (content_.squares[square].tower && square != from &&
                content_.distance(from, square) < content_.distance(from, gate))
                gate = square;
        }
        return gate;
    }

    /// The nearest stop first, and so on.
    std::vector<int> tour(std::vector<int> stops, int last = kNone) const {
        const year::Pawn& pawn = table_.pawns[view_.seat];
        int from = pawn.awayFrom != kNone ? pawn.awayFrom : pawn.square;
        std::vector<int> trail;
        const auto walkTo = [&](int place) {
            const int gate = gateTo(from, place);
            for (const int step : content_.way(std::exchange(from, gate), gate))
                trail.push_back(step);
        };
        std::erase(stops, kNone);
        while (!stops.empty()) {
            const int next = std::ranges::min(
                stops, {}, [&](int stop) { return content_.distance(from, gateTo(from, stop)); });
            std::erase(stops, next);
            walkTo(next);
            if (last == kNone) break;
        }
        if (last != kNone) walkTo(last);
        return trail;
    }

    std::vector<int> stopsOf(int mission) const {
        std::vector<int> stops;
        for (const int object : content_.missions[mission].objects) {
            if (!isOurs(object)) stops.push_back(squareOf(object));
        }
        return stops;
    }

    /// By what is still to be fetched, not by where the pawn is, so that the advice holds steady.
    double effortOf(int mission) const {
        return (1.0 + static_cast<double>(stopsOf(mission).size()) * 2.0) /
               (200.0 + content_.missions[mission].points);
    }

    std::string whereIs(int object) const {
        const year::Whereabouts& at = table_.objects[object];
        std::string name = year::translated(content_.objects[object].name);
        if (at.pawn != kNone)
            return at.pawn == view_.seat
                       ? name
                       : tr("{}, with {}", name, nameOfPawn(content_, table_, at.pawn));
        if (at.square == kNone || content_.squares[at.square].region != year::Region::Far)
            return name;
        return at.square == content_.cemetery ? tr("{}, by Portkey", name)
                                              : tr("{}, by Floo", name);
    }

    void addMission(int mission, bool followed) {
        const year::Mission& task = content_.missions[mission];
        Errand errand{mission,
                      tr("{}  {}", mission + 1, year::translated(task.title)),
                      std::to_string(task.points),
                      {},
                      followed};
        for (const int object : task.objects) {
            errand.items.push_back({whereIs(object), isOurs(object), pictureOf(object)});
            if (followed && !isOurs(object) && squareOf(object) != kNone)
                guide_.pins.push_back(
                    {squareOf(object), year::translated(content_.objects[object].name), true});
        }
        const std::vector<int> cards = view_.held.pooled(table_, ownSide());
        std::vector<year::Need> needs;
        std::size_t unmet = 0;
        for (const year::Need& need :
             table_.setup.qualified() ? task.needs : std::vector<year::Need>()) {
            needs.push_back(need);
            const std::size_t before =
                std::exchange(unmet, unmetNeeds(content_, needs, cards).size());
            errand.items.push_back({nameOf(content_, need), unmet == before});
        }
        errand.items.push_back({tr("Then to {}", nameOfSquare(content_, task.square))});
        if (mission == teamsChoice_)
            errand.items.push_back({tr("Bots on your team head for this one. All must be there.")});
        if (const year::Foe* foe = view_.foeOf(mission))
            errand.items.push_back({tr("{}: {}", year::translated(foe->name), explain(*foe))});
        guide_.errands.push_back(std::move(errand));
        const std::string number = std::to_string(mission + 1);
        const auto shared = std::ranges::find_if(
            guide_.pins, [&](const Guide::Pin& pin) { return pin.square == task.square; });
        if (shared == guide_.pins.end()) {
            guide_.pins.push_back({task.square, number, followed});
        } else {
            *shared = {task.square, shared->text + " · " + number, followed || shared->followed};
        }
        if (followed) guide_.trail = tour(stopsOf(mission), task.square);
    }

    void addBelongings() {
        const year::Pawn& pawn = table_.pawns[view_.seat];
        Errand bag{kNone, tr("You carry"), tr("Floo {}, Portkeys {}", pawn.floo, pawn.portkeys)};
        for (const int object : table_.objectsOf(view_.seat))
            bag.items.push_back(
                {year::translated(content_.objects[object].name), false, pictureOf(object)});
        guide_.errands.push_back(std::move(bag));
    }

    const year::View& view_;
    const year::Content& content_;
    const year::Table& table_;
    Guide guide_;
    int teamsChoice_ = kNone;
};

}  // namespace

Guide guideFor(const year::View& view, int followed) {
    if (view.table.match || view.table.setup.mode == year::Mode::Quidditch) {
        return {{{kNone,
                  tr("Quidditch"),
                  "",
                  {{tr("Chasers (C) carry the red Quaffle to the pale squares at the far end, and "
                       "shoot.")},
                   {tr("Beaters (B) throw the black Bludgers at the other team.")},
                   {tr("Whoever first scores twice starts the race, and each goal earns a card for "
                       "it.")},
                   {tr("Then the Seekers race one lap. The first home wins the match.")}}}},
                {},
                {}};
    }
    Pathfinder pathfinder(view);
    return view.table.setup.houseCup() ? pathfinder.forCup(followed) : pathfinder.forVoldemort();
}

std::vector<std::string> missionsWanting(const year::View& view, int object) {
    std::vector<std::string> numbers;
    for (const std::vector<int>& missions : view.held.missions) {
        for (const int mission : missions) {
            if (std::ranges::count(view.content->missions[mission].objects, object) > 0)
                numbers.push_back(std::to_string(mission + 1));
        }
    }
    return numbers;
}

}  // namespace wc::app
