// The decisions of the House Cup, outside its fights and matches.

#include "bots/planner.hpp"

namespace wc::year {
namespace {

constexpr double kNever = -1000.0;

class Student {
public:
    explicit Student(const Mind& mind)
        : mind_(mind), content_(mind.content), table_(mind.table), planner_(mind) {}

    double score(const Option& option) {
        switch (mind_.decision.ask) {
            case Ask::Turn:
                return scoreTurn(option);
            case Ask::Move:
                return option.act == Act::Walk ? scoreWalk(option) : scoreMovePower(option);
            case Ask::Flee:
                return planner_.worth(at(option.square));
            case Ask::PickUp:
                return option.act == Act::Done ? 0.0 : scorePickUp(option);
            case Ask::Summon:
                return gainFrom(option.object);
            case Ask::Forget:
                return option.act == Act::Mission ? -planner_.worthOfMission(option.value) : -25.0;
            case Ask::Search:
                return worthOf(content_.cards[option.card]) +
                       planner_.useOfNewCard(content_.cards[option.card]);
            case Ask::Enemy:
                return worthOfMeeting(option.pawn);
            case Ask::CommonRoom:
                return scoreCommonRoom(option);
            case Ask::SwapFor:
            case Ask::Drop:
                return -planner_.worthOfObject(option.object);
            case Ask::Swap:
                return option.act == Act::Done ? 0.5
                                               : planner_.worthOfObject(mind_.decision.offered) -
                                                     planner_.worthOfObject(mind_.decision.object);
            case Ask::Onward:
                return scoreOnward(option);
            case Ask::Stay:
                return (option.act == Act::Wait) == planner_.waitsAt(mind_.self().square) ? 1 : 0;
            case Ask::Prize:
                return scorePrize(option);
            case Ask::Discard:
            case Ask::GiveUp:
                return -planner_.worthOfCard(option.card);
            case Ask::Return:
                return scoreReturn(option.square);
            default:
                return 0.0;
        }
    }

private:
    Prospect at(int square) const {
        Prospect prospect = planner_.now();
        prospect.square = square;
        return prospect;
    }

    double worthOfObject(int object) {
        if (!objectWorths_[object]) objectWorths_[object] = planner_.worthOfObject(object);
        return *objectWorths_[object];
    }

    double gainFrom(int object) {
        if (worthOfObject(object) == 0.0) return 0.0;
        Prospect with = planner_.now();
        with.held |= only(object);
        return planner_.worth(with) - planner_.worth(planner_.now()) + 0.3 * worthOfObject(object);
    }

    /// The chance of winning against a rival or a Death Eater, as the one who starts.
    double chanceAgainst(int enemy) const {
        if (!table_.setup.qualified()) return 0.5;
        const bool deathEater = table_.pawns[enemy].deathEater;
        const int floor = deathEater ? 0 : 1;
        const Opponent opponent = opponentOf(mind_.view, enemy, mind_.pawn, floor);
        const Arsenal arsenal =
            arsenalOf(mind_.view, mind_.pawn, mind_.hand(), opponent, deathEater ? 3 : 2, floor);
        return 0.1 + 0.8 * bestTactic(arsenal, opponent).chance;
    }

    double worthOfMeeting(int enemy) {
        if (meetings_[enemy]) return *meetings_[enemy];
        const double chance = chanceAgainst(enemy);
        // Even a fight that is won costs life and cards.
        const double wear = table_.setup.qualified() ? 22.0 : 6.0;
        double prize = 20.0;
        double loss = 25.0 + 4.0 * mind_.self().handSize();
        if (!table_.pawns[enemy].deathEater) {
            prize = 8.0;
            loss = 12.0;
            for (const int object : table_.objectsOf(enemy))
                prize = std::max(prize, 1.5 * gainFrom(object));
        }
        meetings_[enemy] = chance * prize - (1.0 - chance) * loss - wear;
        return *meetings_[enemy];
    }

    /// Adds what the square gives to the prospect, and gives what it is worth besides.
    double land(Prospect& prospect) {
        const Square& square = content_.squares[prospect.square];
        const double cardWorth = mind_.self().handSize() >= kHandLimit ? 1.5 : 5.0;
        double sum = 0.0;
        for (const Deck deck : square.draws) {
            if (deck != Deck::Book) prospect.drawn[index(deck)] += 1.0;
            sum += cardWorth;
        }
        const bool wantsFloo = prospect.floo == 0;
        switch (square.kind) {
            case Square::Kind::Life:
                prospect.life = std::min(square.life, kMostLife - mind_.self().life);
                return prospect.life * (mind_.self().life < 6 ? 4.0 : 2.0);
            case Square::Kind::Action:
            case Square::Kind::CommonRoom:
                return 7.0 + (wantsFloo ? 0.22 * gainFromFloo() : 0.0);
            case Square::Kind::Event:
                return wantsFloo ? 0.15 * gainFromFloo() : 0.0;
            case Square::Kind::Duel:
                return mind_.self().life >= 9 ? 4.0 : mind_.self().life - 12.0;
            case Square::Kind::Pitch:
                return table_.round >= table_.sides[mind_.self().side].nextChallenge ? 16.0 : 0.0;
            default:
                return sum + 0.7 * planner_.examPoints(prospect.square);
        }
    }

    double gainFromFloo() {
        if (!flooGain_) {
            Prospect with = planner_.now();
            ++with.floo;
            flooGain_ = planner_.worth(with) - planner_.worth(planner_.now());
        }
        return *flooGain_;
    }

    /// Picks up what is wanted on a square, and gives its worth beyond the present plan.
    double collect(int square, Prospect& prospect, int& pickUps) {
        double sum = 0.0;
        for (int object = 0; object < count(table_.objects) && pickUps > 0; ++object) {
            if (table_.objects[object].square != square || worthOfObject(object) <= spareWorth())
                continue;
            prospect.held |= only(object);
            sum += 0.4 * worthOfObject(object);
            --pickUps;
        }
        return sum;
    }

    /// Of the object that would be left behind for another.
    double spareWorth() {
        if (!spareWorth_) {
            const std::vector<int> held = table_.objectsOf(mind_.pawn);
            spareWorth_ = count(held) < kObjectLimit ? 0.0 : 1e9;
            for (const int object : held)
                spareWorth_ = std::min(*spareWorth_, worthOfObject(object));
        }
        return *spareWorth_;
    }

    double scoreWalk(const Option& walk) {
        Prospect prospect = at(walk.square);
        int pickUps = table_.pickUpsLeft;
        double sum = 0.0;
        for (const int square : walk.path) sum += collect(square, prospect, pickUps);
        const std::vector<int> enemies = enemiesOn(content_, table_, mind_.pawn, walk.square);
        if (enemies.empty()) {
            prospect.mayAct = true;
            sum += land(prospect);
        } else {
            sum += mind_.level == 1 ? -10.0 : worthOfMeeting(enemies.front());
        }
        sum += planner_.worth(prospect);
        bestWalk_ = std::max(bestWalk_, sum);
        return sum;
    }

    /// Powers are listed after the walks. One is spent to get through to the mission in hand.
    double scoreMovePower(const Option& option) const {
        const int target = planner_.target();
        if (mind_.level < 3 || target == kNone || !planner_.readyFor(target)) return kNever;
        const int square = content_.missions[target].square;
        Prospect there = at(square);
        there.mayAct = true;
        const int steps = content_.distance(mind_.self().square, square);
        const bool map = content_.objects[option.object].power == Power::Map;
        const bool helps = map ? steps > table_.roll && steps <= table_.roll + 3
                               : steps > 0 && steps <= table_.roll;
        return helps && planner_.worth(there) > bestWalk_ + 15.0 ? bestWalk_ + 1.0 : kNever;
    }

    double scorePickUp(const Option& option) {
        return worthOfObject(option.object) -
               (option.value == kNone ? 0.0 : worthOfObject(option.value)) - 0.5;
    }

    double scoreTurn(const Option& option) {
        if (option.act == Act::Roll) return 0.0;
        if (option.act == Act::Wait) return planner_.waitsAt(mind_.self().square) ? 1.0 : kNever;
        if (option.act == Act::Mission) return planner_.readyFor(option.value) ? 100.0 : kNever;
        const Card& card = content_.cards[option.card];
        if (card.has(Effect::Kind::Summon)) return summonsWell() ? 50.0 : kNever;
        if (card.has(Effect::Kind::Unlock)) return mind_.self().handSize() >= 4 ? 5.0 : kNever;
        if (!card.has(Effect::Kind::Forget)) return 10.0;
        const std::vector<int>& missions = mind_.view.held.missions[mind_.self().side];
        const bool hasPoorOne = std::ranges::any_of(
            missions, [&](int mission) { return planner_.worthOfMission(mission) < 60.0; });
        return hasPoorOne && missions.size() > 1 ? 8.0 : kNever;
    }

    bool summonsWell() {
        for (int object = 0; object < count(table_.objects); ++object) {
            const auto [square, holder] = table_.objects[object];
            const bool inReach =
                square != kNone ? content_.squares[square].region != Region::Far
                                : table_.setup.qualified() && table_.rivals(mind_.pawn, holder);
            if (inReach && gainFrom(object) > 20.0) return true;
        }
        return false;
    }

    /// A rival that holds an object mostly wants it, and a refusal wastes the visit.
    double scoreSwap(const Option& option) {
        constexpr double kAccepted = 0.2;
        if (mind_.level < 2 || !table_.rivals(mind_.pawn, option.pawn)) return kNever;
        double price = -kNever;
        for (const int object : table_.objectsOf(mind_.pawn))
            price = std::min(price, worthOfObject(object));
        return planner_.worth(planner_.now()) + kAccepted * (gainFrom(option.object) - price);
    }

    double scoreCommonRoom(const Option& option) {
        if (option.act == Act::Object) return scoreSwap(option);
        Prospect prospect = planner_.now();
        const auto deck = static_cast<Deck>(option.value);
        if (deck == Deck::Action)
            return planner_.worth(prospect) + 6.0 +
                   (prospect.floo == 0 ? 0.22 * gainFromFloo() : 0);
        if (deck != Deck::Book) prospect.drawn[index(deck)] += 1.0;
        return planner_.worth(prospect) + (mind_.self().handSize() < 6 ? 6.5 : 3.0);
    }

    double scoreOnward(const Option& option) {
        if (option.act == Act::Done) return 0.0;
        if (option.act == Act::Mission)
            return planner_.readyFor(option.value) ? 1000.0 + content_.missions[option.value].points
                                                   : kNever;
        if (option.act == Act::Pawn) {
            const bool must =
                table_.setup.qualified() && !table_.sides[mind_.self().side].playedQuidditch;
            // Whoever loses the match gives 40 points away: best to the one furthest behind.
            const int theirs =
                option.pawn == kNone ? 0 : table_.sides[table_.pawns[option.pawn].side].points;
            return (must ? 60.0 : 15.0) - 0.02 * std::min(theirs, 500);
        }
        Prospect prospect = at(option.square);
        --(option.square == content_.cemetery ? prospect.portkeys : prospect.floo);
        int pickUps = table_.pickUpsLeft;
        const double found = collect(option.square, prospect, pickUps);
        prospect.mayAct = true;
        return found + planner_.worth(prospect) - planner_.worth(planner_.now()) - 4.0;
    }

    double scorePrize(const Option& option) {
        switch (option.act) {
            case Act::Object:
                return worthOfObject(option.object) - spareWorth() + 0.5;
            case Act::Floo:
                return gainFromFloo();
            case Act::Portkey:
                return 2.0;
            case Act::Deck:
                return option.value == index(Deck::Book) ? 4.0 : 7.0;
            default:
                return 0.0;
        }
    }

    /// An object that is wanted again goes where the next trip leads; another, out of the way.
    double scoreReturn(int square) {
        if (worthOfObject(mind_.decision.object) == 0.0) return square == content_.cemetery ? 1 : 0;
        double sum = square == content_.cemetery ? -50.0 : 0.0;
        for (const int object : table_.objectsOn(square)) sum += worthOfObject(object);
        for (const int mission : mind_.view.held.missions[mind_.self().side])
            sum += content_.missions[mission].square == square ? 10.0 : 0.0;
        return sum;
    }

    const Mind& mind_;
    const Content& content_;
    const Table& table_;
    Planner planner_;
    std::array<std::optional<double>, kMostObjects> objectWorths_{};
    std::array<std::optional<double>, kMostSeats + kDeathEaters> meetings_{};
    std::optional<double> flooGain_;
    std::optional<double> spareWorth_;
    double bestWalk_ = kNever;
};

}  // namespace

Scores scoreInCup(const Mind& mind) {
    // The Death Eaters' towers are drawn by lot: the seat that picks them must pass them too.
    if (mind.self().deathEater) return Scores(mind.decision.options.size());
    Student student(mind);
    return mind.scoreEach([&](const Option& option) { return student.score(option); });
}

}  // namespace wc::year
