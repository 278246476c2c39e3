// Quidditch, one play at a time: shoot, win the Quaffle, carry it, and knock the others off.

#include "bots/mind.hpp"

namespace wc::year {
namespace {

class Captain {
public:
    Captain(const Match& match, int team) : match_(match), team_(team) {}

    double score(const Option& play) const {
        switch (play.act) {
            case Act::Shoot:
                return 900.0;
            case Act::Throw:
                return scoreThrow(play);
            case Act::Steal:
                return 700.0 - 10.0 * stepsToShoot(play.square);
            case Act::Pass:
                return scorePass(play);
            case Act::Fly:
                return positionOf(play.value) == Position::Chaser   ? scoreChaser(play)
                       : positionOf(play.value) == Position::Beater ? scoreBeater(play)
                                                                    : -100.0;
            default:
                return 0.0;
        }
    }

    /// With a Chaser if one is there, and else as near to ours and as far from theirs as may be.
    double scoreRestart(int cell) const {
        return nearestChaser(1 - team_, cell) - 2.0 * nearestChaser(team_, cell);
    }

private:
    int stepsToShoot(int from) const {
        int least = kCells;
        for (const int cell :
             {cellAt(1, 1), cellAt(1, 2), cellAt(1, 3), cellAt(2, 0), cellAt(2, 4)})
            least = std::min(least, stepsBetween(from, cellFor(1 - team_, cell)));
        return least;
    }

    int nearestChaser(int team, int cell) const {
        int least = kPitchLength;
        for (int flier = keeperOf(team); flier < keeperOf(team + 1); ++flier) {
            if (positionOf(flier) == Position::Chaser && match_.fliers[flier] != kNone)
                least = std::min(least, stepsBetween(match_.fliers[flier], cell));
        }
        return least;
    }

    /// The chance that a Bludger reaches an opponent, weighted by who that is.
    double aim(int from, int direction, int thrower) const {
        int cell = from;
        for (int range = 1; range <= 6 && (cell = cellBeside(cell, direction)) != kNone; ++range) {
            const int there = match_.flierAt(cell);
            if (there == kNone || there == thrower) continue;
            if (teamOf(there) == team_) break;
            return (7 - range) / 6.0 * (positionOf(there) == Position::Beater ? 0.6 : 1.0);
        }
        return 0.0;
    }

    double bestAim(int from, int thrower) const {
        double best = 0.0;
        for (int direction = 0; direction < kDirections; ++direction)
            best = std::max(best, aim(from, direction, thrower));
        return best;
    }

    double scoreThrow(const Option& play) const {
        const int from = match_.fliers[play.value];
        int direction = 0;
        while (cellBeside(from, direction) != play.square) ++direction;
        const double chance = aim(from, direction, play.value);
        if (chance >= 0.8) return 1000.0 + chance;
        return chance > 0.3 ? 20.0 * chance : -100.0;
    }

    double scorePass(const Option& play) const {
        if (match_.flierAt(play.square) == kNone) return -100.0;
        if (positionOf(play.value) == Position::Keeper) return 650.0 - stepsToShoot(play.square);
        return -100.0;
    }

    double scoreChaser(const Option& play) const {
        const int cost = count(play.path);
        const int holder = match_.quaffle.holder;
        const int from = match_.fliers[play.value];
        const int quaffle = match_.cellOf(match_.quaffle);
        if (holder == play.value) {
            const int left = stepsToShoot(play.square);
            if (left == 0 && stepsToShoot(from) > 0 && cost < match_.actions && !match_.hasShot)
                return 800.0 - cost;
            const int gained = stepsToShoot(from) - left;
            return gained > 0 ? 200.0 + 10.0 * gained + 4.0 * nearestChaser(1 - team_, play.square)
                              : -100.0;
        }
        if (holder == kNone && play.square == quaffle) return 600.0 - 10.0 * cost;
        const int near = stepsBetween(play.square, quaffle);
        if (holder != kNone && near == 1 && stepsBetween(from, quaffle) > 1) {
            const bool steals = teamOf(holder) != team_ && positionOf(holder) == Position::Chaser;
            if (steals && cost + 2 <= match_.actions) return 500.0 - 10.0 * cost;
            if (holder == keeperOf(team_) && cost < match_.actions) return 500.0 - 10.0 * cost;
        }
        // With actions to spare, the nearest closes in.
        const bool ours = holder != kNone && teamOf(holder) == team_;
        const int gained = nearestChaser(team_, quaffle) - near;
        return !ours && gained > 0 ? 60.0 + gained - cost : -100.0;
    }

    double scoreBeater(const Option& play) const {
        const int cost = count(play.path);
        if (match_.bludgerOf(play.value) != kNone) {
            const double gain =
                bestAim(play.square, play.value) - bestAim(match_.fliers[play.value], play.value);
            return gain > 0.0 ? 90.0 + 60.0 * gain - 6.0 * cost : -100.0;
        }
        const bool fetches = std::ranges::count(match_.bludgers, play.square, &Ball::cell) > 0;
        return fetches ? 110.0 - 8.0 * cost : -100.0;
    }

    const Match& match_;
    int team_;
};

}  // namespace

Scores scoreInMatch(const Mind& mind) {
    const Match& match = *mind.table.match;
    const Captain captain(match, match.teams[0].seat == mind.decision.seat ? 0 : 1);
    return mind.scoreEach([&](const Option& option) {
        switch (mind.decision.ask) {
            case Ask::House:
                return mind.pawn != kNone && mind.self().character != kNone &&
                               static_cast<int>(mind.fileOf(mind.pawn).house) == option.value
                           ? 1.0
                           : 0.0;
            case Ask::Restart:
                return captain.scoreRestart(option.square);
            case Ask::Race:
                if (option.act == Act::Done) return 0.0;
                return mind.content.cards[option.card].mean(Effect::Kind::Advance) +
                       std::min(mind.content.cards[option.card].mean(Effect::Kind::PushBack),
                                1.0 * match.teams[1 - match.toPlay].seeker);
            default:
                return captain.score(option);
        }
    });
}

}  // namespace wc::year
