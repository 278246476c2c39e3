#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"
#include "tabletop/wording.hpp"

namespace wc::year {
namespace {

using Type = Happening::Type;

class Chronicler {
public:
    Chronicler(const Content& content, const Happening& happening)
        : content_(content),
          table_(*happening.after),
          it_(happening),
          who_(it_.team != kNone ? nameOfTeam(content, table_, it_.team) : name(it_.pawn)) {}

    std::string line() const {
        if (it_.type >= Type::Struck) return ofTheEnd();
        if (it_.type >= Type::MatchBegan) return ofMatch();
        if (it_.type >= Type::FightBegan) return ofFight();
        return it_.type >= Type::Drew ? ofCardsAndCounters() : ofBoard();
    }

private:
    std::string name(int pawn) const { return nameOfPawn(content_, table_, pawn); }
    std::string place() const { return nameOfSquare(content_, it_.square); }
    std::string object() const { return mentionObject(content_, it_.object); }
    std::string card() const {
        if (it_.card != kNone) return translated(content_.cards[it_.card].name);
        return tr("a {}", nameOf(static_cast<Deck>(it_.value)));
    }

    std::string ofRoll() const {
        const std::string dice = fmt::to_string(fmt::join(it_.steps, ", "));
        switch (static_cast<Throw>(it_.value)) {
            case Throw::Attack:
                return tr("{} attacks with {}; each {} or more hits.", who_, dice,
                          resistanceFacing(content_, table_, it_.pawn));
            case Throw::Reroll:
                return tr("{} throws the lowest die again: {}.", who_, dice);
            case Throw::Defence:
                return tr("{} defends with {}.", who_, dice);
            case Throw::Range:
                return tr("{}'s Beater hurls a Bludger, with a range of {}.", who_, dice);
            case Throw::Dodge:
                return tr("{} needs 4 to dodge, and rolls {}.", who_, dice);
            case Throw::Contest:
                if (it_.steps.size() == 2)
                    return tr("{} rolls {} to see who begins.", who_,
                              fmt::to_string(fmt::join(it_.steps, " + ")));
                [[fallthrough]];
            default:
                return tr("{} rolls {}.", who_, fmt::to_string(fmt::join(it_.steps, " + ")));
        }
    }

    std::string ofLift() const {
        switch (static_cast<Lift>(it_.value)) {
            case Lift::Floo:
                return tr("{} takes the Floo to {}.", who_, place());
            case Lift::Portkey:
                return tr("{} is whirled away to {}.", who_, place());
            case Lift::Back:
                return tr("{} comes back to {}.", who_, place());
            case Lift::KnockOut:
                return tr("{} is knocked out, and wakes at {} with {} life.", who_, place(),
                          table_.pawns[it_.pawn].life);
            case Lift::Placed:
                return tr("{} lies in wait at {}.", who_, place());
            default:
                return tr("{} is sent to {}.", who_, place());
        }
    }

    std::string ofBoard() const {
        switch (it_.type) {
            case Type::FilePicked:
                return table_.pawns[it_.pawn].deathEater
                           ? tr("The Death Eater is {}.", who_)
                           : tr("Player {} is {}.", it_.pawn + 1, who_);
            case Type::TurnBegan:
                return tr("Round {}: {}", table_.round, who_);
            case Type::Rolled:
                return ofRoll();
            case Type::Walked:
                return tr("{} walks to {}.", who_, nameOfSquare(content_, it_.steps.back()));
            case Type::Lifted:
                return ofLift();
            case Type::Waited:
                return tr("{} waits for the team.", who_);
            case Type::Took:
                return it_.other == kNone
                           ? tr("{} takes {}.", who_, object())
                           : tr("{} gets {} from {}.", who_, object(), name(it_.other));
            case Type::Put:
                return tr("{} leaves {} at {}.", who_, object(), place());
            case Type::Refused:
                return tr("{} will not swap with {}.", who_, name(it_.other));
            default:
                return tr("{} uses {}. {}", who_, object(),
                          explain(content_.objects[it_.object].power));
        }
    }

    std::string ofCardsAndCounters() const {
        switch (it_.type) {
            case Type::Drew:
                return tr("{} draws {}.", who_, card());
            case Type::Discarded:
                return tr("{} discards {}.", who_, card());
            case Type::Robbed:
                return tr("{} takes {} from {}.", who_, card(), name(it_.other));
            case Type::Played: {
                const Card& face = content_.cards[it_.card];
                return face.deck == Deck::Action || face.deck == Deck::Event
                           ? tr("{} turns up “{}”. {}", who_, card(), explain(content_, face))
                           : tr("{} plays {}.", who_, card());
            }
            case Type::Examined:
                return tr("{} passes an exam with {}.", who_, card());
            case Type::Forgot:
                return tr("{} forgets a mission, and draws another.", who_);
            case Type::Points:
                return tr("{}: {:+} points, making {}.", who_, it_.value,
                          table_.sides[table_.pawns[it_.pawn].side].points);
            case Type::Life:
                return tr("{}: {:+} life, making {}.", who_, it_.value,
                          table_.pawns[it_.pawn].life);
            case Type::Floo:
                return it_.other == kNone ? tr("{} gains {} Floo.", who_, it_.value)
                                          : tr("{} takes a Floo from {}.", who_, name(it_.other));
            default:
                return it_.other == kNone
                           ? tr("{} gains {} Portkey.", who_, it_.value)
                           : tr("{} takes a Portkey from {}.", who_, name(it_.other));
        }
    }

    std::string ofVerdict() const {
        const Fight& fight = *table_.fight;
        const auto verdict = static_cast<Verdict>(it_.value);
        if (verdict == Verdict::Fled) return tr("The fight is broken off.");
        if (verdict == Verdict::Undecided) return tr("Nobody can win, and the fight ends.");
        const bool won = verdict == Verdict::Won;
        if (fight.kind == Fight::Kind::Mission)
            return won ? tr("{} is beaten.", name(kNone)) : tr("The mission fails.");
        if (fight.kind == Fight::Kind::Duel && !won)
            return tr("{} is down to 1 life, and loses the duel and three cards.", who_);
        return tr("{} beats {}.", won ? who_ : name(it_.other), won ? name(it_.other) : who_);
    }

    std::string ofFight() const {
        switch (it_.type) {
            case Type::FightBegan:
                return table_.fight->againstCard()
                           ? tr("{} faces {}. {}", who_, name(kNone), explain(table_.fight->foe))
                           : tr("{} fights {}.", who_, name(table_.fight->fighters[1].pawn));
            case Type::Hit:
                if (it_.value == 0) return tr("{} does no harm.", who_);
                return tr(
                    "{} hits {} for {}, leaving {}.", who_, name(it_.other), it_.value,
                    it_.other == kNone ? table_.fight->foeLife : table_.pawns[it_.other].life);
            case Type::Blocked:
                return tr("The shield of {} stops {}.", name(it_.other), who_);
            case Type::Immune:
                return tr("{} is immune to {}.", name(kNone), card());
            case Type::FightEnded:
                return ofVerdict();
            case Type::Completed:
                return tr("Mission complete: {}.", translated(content_.missions[it_.value].title));
            default:
                return tr("{} leaves the game.", who_);
        }
    }

    std::string ofMatch() const {
        const Match& match = *table_.match;
        const auto flier = [&] { return tr("{}'s {}", who_, nameOf(positionOf(it_.value))); };
        switch (it_.type) {
            case Type::MatchBegan:
                return tr("Quidditch: {} against {}.", nameOfTeam(content_, table_, 0),
                          nameOfTeam(content_, table_, 1));
            case Type::MatchTurn:
                return tr("{} has {} actions.", who_, match.actions);
            case Type::Passed:
                return tr("{} passes.", flier());
            case Type::Stole:
                return tr("{} steals the Quaffle.", flier());
            case Type::Threw:
                return match.flierAt(it_.square) == kNone
                           ? tr("It hits nobody.")
                           : tr("It reaches {}'s {}.",
                                nameOfTeam(content_, table_, teamOf(match.flierAt(it_.square))),
                                nameOf(positionOf(match.flierAt(it_.square))));
            case Type::Dodged:
                return tr("{} dodges.", flier());
            case Type::Unseated:
                return tr("{} is knocked out of the match.", flier());
            case Type::Shot:
                return it_.value == 0
                           ? tr("{} shoots, and the Keeper saves: only a higher die scores.", who_)
                           : tr("{} scores! {} to {}.", who_, match.teams[it_.team].goals,
                                match.teams[1 - it_.team].goals);
            case Type::Restarted:
                return tr("{} puts the Quaffle back into play.", who_);
            case Type::RaceBegan:
                return tr("The Snitch is out! {} won the first part, and starts the race.", who_);
            case Type::Raced:
                return tr("{}'s Seeker is at {} of {}.", who_, match.teams[it_.team].seeker, kLap);
            case Type::MatchEnded:
                return tr("{} catches the Snitch, and wins the match.", who_);
            default:
                return "";
        }
    }

    std::string ofTheEnd() const {
        switch (it_.type) {
            case Type::Struck:
                return it_.value == 0
                           ? tr("No harm comes to {}: the hero's die must be the higher.", object())
                           : tr("{} destroys {}. Horcruxes left: {}.", who_, object(),
                                horcruxesLeft(content_, table_));
            case Type::Returned:
                return tr("Voldemort has returned.");
            case Type::Confronted: {
                const bool stone =
                    table_.holds(harryOf(content_, table_), content_.objectWith(Power::Stone));
                const bool wand = table_.holds(kDarkSide, content_.objectWith(Power::Wand));
                return tr("Harry, {}, faces Voldemort, {}. Horcruxes left: {}.",
                          stone ? tr("with the Stone") : tr("without the Stone"),
                          wand ? tr("with the Wand") : tr("without the Wand"),
                          horcruxesLeft(content_, table_));
            }
            default:
                return tellOutcome(content_, table_);
        }
    }

    const Content& content_;
    const Table& table_;
    const Happening& it_;
    std::string who_;
};

}  // namespace

std::string tell(const Content& content, const Happening& happening) {
    return Chronicler(content, happening).line();
}

std::string tellOutcome(const Content& content, const Table& table) {
    const Outcome& outcome = *table.outcome;
    std::string text;
    if (outcome.winners.empty()) {
        text = tr("The year is lost.");
    } else if (table.setup.mode == Mode::Voldemort) {
        text =
            outcome.winners.front() == kHeroes ? tr("The heroes win.") : tr("The dark side wins.");
    } else {
        std::vector<std::string> names;
        names.reserve(outcome.winners.size());
        for (const int side : outcome.winners) names.push_back(nameOfSide(content, table, side));
        text = table.setup.houseCup()
                   ? tr("The House Cup goes to {}, with {} points.", listOf(names),
                        table.sides[outcome.winners.front()].points)
                   : tr("{} wins the match.", listOf(names));
    }
    return outcome.cause == Outcome::Cause::RoundCap ? tr("Time is up. {}", text) : text;
}

}  // namespace wc::year
