// The decisions of Voldemort Returns, outside its fights.

#include "bots/mind.hpp"
#include "bots/odds.hpp"

namespace wc::year {
namespace {

constexpr double kStep = 10.0;  ///< The worth of being one square nearer.
constexpr double kDecisive = 5000.0;

class Plotter {
public:
    explicit Plotter(const Mind& mind)
        : mind_(mind),
          content_(mind.content),
          table_(mind.table),
          harry_(harryOf(content_, table_)),
          stone_(content_.objectWith(Power::Stone)),
          wand_(content_.objectWith(Power::Wand)),
          horcruxes_(horcruxesLeft(content_, table_)) {}

    double score(const Option& option) const {
        switch (mind_.decision.ask) {
            case Ask::Move:
                return scoreWalk(option);
            case Ask::Hide:
                return scoreHidingPlace(option.square);
            case Ask::DeathEaterTower:
                return -content_.distance(option.square, standing(harry_));
            case Ask::Enemy:
                return -table_.pawns[option.pawn].life;
            case Ask::Search:
                return worthOf(content_.cards[option.card]);
            case Ask::Discard:
                return -worthOf(content_.cards[option.card]);
            case Ask::Onward:
                if (table_.returnedIn == 0 && mustRace())
                    return option.act == Act::Done ? 1.0 : 0.0;
                if (option.act == Act::Travel) return isMine(option.square) ? 1.0 : -1.0;
                return option.act == Act::Done ? 0.0 : 2.0;
            default:
                return option.act == Act::Card ? 2.0 : option.act == Act::Done ? 0.0 : 1.0;
        }
    }

private:
    int standing(int pawn) const {
        const Pawn& it = table_.pawns[pawn];
        return it.awayFrom != kNone ? it.awayFrom : it.square;
    }

    /// For a hero: no other is at work on it.
    bool isMine(int square) const {
        return std::ranges::none_of(table_.members(kHeroes), [&](int hero) {
            return hero != mind_.pawn && table_.pawns[hero].square == square;
        });
    }

    /// In steps, for a hero, who may need a token that it lacks.
    double wayTo(int pawn, int from, int square) const {
        constexpr double kNoWay = 500.0;
        const Pawn& hero = table_.pawns[pawn];
        if (content_.squares[square].region != Region::Far) return content_.distance(from, square);
        if (hero.square == square) return 0.0;
        if (square == content_.cemetery)
            return hero.portkeys > 0 ? content_.distance(from, content_.pitch) : kNoWay;
        return hero.floo == 0 ? kNoWay : content_.squares[from].tower ? 0.0 : 3.0;
    }

    /// The steps that Pettigrew has left, by the best order of the tokens.
    double ritualSteps(const Option& walk) const {
        std::vector<int> stops;
        for (const int token : content_.dark.ritual) {
            const int square = table_.objects[token].square;
            if (square != kNone && std::ranges::count(walk.path, square) == 0)
                stops.push_back(square);
        }
        std::ranges::sort(stops);
        int least = Content::kUnreachable;
        do {
            int steps = 0;
            int from = walk.square;
            for (const int stop : stops)
                steps += content_.distance(std::exchange(from, stop), stop);
            least = std::min(least, steps + content_.distance(from, content_.pitch));
        } while (std::ranges::next_permutation(stops).found);
        return least;
    }

    /// The heroes' chance, were Harry and Voldemort to meet.
    double heroesChance(bool stone, bool wand) const {
        if (stone != wand) return stone ? 1.0 : 0.0;
        return horcruxes_ == 0 ? 0.5 : 0.0;
    }

    bool has(int pawn, int token, const Option& walk) const {
        return table_.holds(pawn, token) ||
               (pawn == mind_.pawn &&
                std::ranges::count(walk.path, table_.objects[token].square) > 0);
    }

    /// For Harry or Voldemort, after the return.
    double scoreHunt(const Option& walk) const {
        const bool dark = mind_.pawn == kDarkSide;
        const int enemy = dark ? harry_ : kDarkSide;
        const bool stone = has(harry_, stone_, walk);
        const bool wand = has(kDarkSide, wand_, walk);
        const double chance = dark ? 1.0 - heroesChance(stone, wand) : heroesChance(stone, wand);
        const int apart = content_.distance(walk.square, standing(enemy));
        if ((stone || wand) && std::ranges::count(walk.path, table_.pawns[enemy].square) > 0)
            return chance >= 0.5 ? kDecisive : -kDecisive;
        const double danger = (dark ? stone : wand) && chance < 0.5 ? std::max(0, 11 - apart) : 0;
        if (!(dark ? wand : stone)) {
            const int token = table_.objects[dark ? wand_ : stone_].square;
            return -kStep * (content_.distance(walk.square, token) + 0.6 * danger);
        }
        if (chance >= 0.5) return 1000.0 - kStep * apart;
        return 1000.0 - kStep * danger + (dark ? 0.0 : scoreErrand(walk));
    }

    /// For a hero: a weapon, and then the Horcrux that it is best placed for.
    double scoreErrand(const Option& walk) const {
        double least = 1000.0;
        const bool armed =
            table_.armed || std::ranges::any_of(content_.dark.weapons, [&](int weapon) {
                return has(mind_.pawn, weapon, walk);
            });
        if (!armed) {
            for (const int weapon : content_.dark.weapons)
                least =
                    std::min(least, wayTo(mind_.pawn, walk.square, table_.objects[weapon].square));
            return -kStep * (least + 40.0);
        }
        for (const DarkContent::Horcrux& horcrux : content_.dark.horcruxes) {
            if (table_.objects[horcrux.object].square == kNone) continue;
            const double mine = wayTo(mind_.pawn, standing(mind_.pawn), horcrux.square);
            const bool anothers = std::ranges::any_of(table_.members(kHeroes), [&](int hero) {
                return wayTo(hero, standing(hero), horcrux.square) < mine;
            });
            const double steps = wayTo(mind_.pawn, walk.square, horcrux.square);
            least = std::min(least, steps + (steps > 0.0 ? 3.0 : 0.0) + (anothers ? 9.0 : 0.0));
        }
        return horcruxes_ == 0 ? 0.0 : -kStep * least;
    }

    double scoreSquare(const Option& walk) const {
        const std::vector<int> enemies = enemiesOn(content_, table_, mind_.pawn, walk.square);
        if (enemies.empty()) {
            const Square& square = content_.squares[walk.square];
            return 3.0 * (count(square.draws) + square.life);
        }
        if (mind_.self().deathEater) return enemies.front() == harry_ ? 80.0 : 40.0;
        if (!table_.pawns[enemies.front()].deathEater) return 0.0;
        const Opponent opponent = opponentOf(mind_.view, enemies.front(), mind_.pawn, 0);
        const Arsenal arsenal = arsenalOf(mind_.view, mind_.pawn, mind_.hand(), opponent, 3, 0);
        const double chance = bestTactic(arsenal, opponent).chance;
        return mind_.pawn == harry_ ? 70.0 * (chance - 1.0) : 90.0 * chance - 45.0;
    }

    double scoreWalk(const Option& walk) const {
        const double square = scoreSquare(walk);
        if (mind_.self().deathEater)
            return square - kStep * content_.distance(walk.square, standing(harry_));
        if (table_.returnedIn != 0 && (mind_.pawn == kDarkSide || mind_.pawn == harry_))
            return square + scoreHunt(walk);
        if (mind_.pawn == kDarkSide) return 0.1 * square - kStep * ritualSteps(walk);
        if (mustRace()) return square - kStep * remoteness(walk.square);
        return square + scoreErrand(walk);
    }

    /// Far from the one who needs it. The Wand goes near the Stone, where Harry can guard it.
    double scoreHidingPlace(int square) const {
        if (mind_.pawn == kDarkSide) return content_.distance(square, standing(harry_));
        return content_.distance(square, standing(kDarkSide)) -
               0.4 * content_.distance(square, table_.objects[stone_].square);
    }

    /// The Horcruxes cannot be finished in time, so Harry must win the race for the tokens.
    bool mustRace() const {
        const auto gathered = [&](int token) { return table_.holds(kDarkSide, token); };
        return mind_.pawn == harry_ && horcruxes_ > count(table_.members(kHeroes)) &&
               std::ranges::count_if(content_.dark.ritual, gathered) + 1 >=
                   count(content_.dark.ritual);
    }

    /// How far from here the Stone could be hidden.
    int remoteness(int square) const {
        int most = 0;
        for (int other = 0; other < count(content_.squares); ++other) {
            if (content_.squares[other].region != Region::Far)
                most = std::max(most, content_.distance(square, other));
        }
        return most;
    }

    const Mind& mind_;
    const Content& content_;
    const Table& table_;
    int harry_;
    int stone_;
    int wand_;
    int horcruxes_;
};

}  // namespace

Scores scoreInVoldemort(const Mind& mind) {
    const Plotter plotter(mind);
    return mind.scoreEach([&](const Option& option) { return plotter.score(option); });
}

}  // namespace wc::year
