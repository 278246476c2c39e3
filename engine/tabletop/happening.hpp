#pragma once

#include <memory>

#include "tabletop/table.hpp"

namespace wc::year {

/// What a throw of the dice is for.
enum class Throw { Move, Attack, Reroll, Defence, Contest, Effect, Actions, Range, Dodge, Race };
/// Why a pawn was lifted and set down elsewhere.
enum class Lift { Floo, Portkey, Back, Event, KnockOut, Placed };
enum class Verdict { Won, Lost, Fled, Undecided };

/// Something that happened, with the fields that it uses. In a fight, kNone is the card's foe; in a
/// match, `team` tells who acts.
struct Happening {
    enum class Type {
        FilePicked,  ///< pawn.
        TurnBegan,   ///< pawn.
        Rolled,      ///< pawn or team; steps are the dice; value is a Throw.
        Walked,      ///< pawn; steps, from square.
        Lifted,      ///< pawn to square; value is a Lift.
        Waited,      ///< pawn.
        Took,        ///< pawn, object; from square or from other.
        Put,         ///< pawn, object, square.
        Refused,     ///< pawn would not swap with other.
        UsedPower,   ///< pawn, object.
        Drew,        ///< pawn or team; value is the Deck; card is secret.
        Discarded,   ///< The same.
        Robbed,      ///< pawn took a card from other; value is the Deck; card is secret.
        Played,      ///< pawn or team; card.
        Examined,    ///< pawn, card.
        Forgot,      ///< pawn changed a mission.
        Points,      ///< pawn; value is the change, here and in the next three.
        Life,
        Floo,
        Portkeys,
        FightBegan,  ///< pawn.
        Hit,         ///< pawn hit other for value, with card if any.
        Blocked,     ///< other's shield stopped pawn.
        Immune,      ///< The foe shrugged off pawn's card.
        FightEnded,  ///< value is a Verdict, for pawn, against other.
        Completed,   ///< pawn; value is the mission.
        Vanquished,  ///< pawn, a Death Eater.
        MatchBegan,
        MatchTurn,   ///< team.
        Flew,        ///< value is the flier; steps, from square.
        Passed,      ///< value is the flier; to square.
        Stole,       ///< value is the flier; steps, from square.
        Threw,       ///< value is the flier; to square; object is the Bludger.
        Dodged,      ///< value is the flier.
        Unseated,    ///< value is the flier, who was on square.
        Shot,        ///< team; value is 1 for a goal; from square.
        Restarted,   ///< team put the Quaffle on square.
        RaceBegan,   ///< team won the first part.
        Raced,       ///< team's Seeker moved by value.
        MatchEnded,  ///< team won.
        Struck,      ///< pawn, at the Horcrux object on square; value is 1 if it was destroyed.
        Returned,
        Confronted,
        Ended,
    };
    Type type = Type::TurnBegan;
    int pawn = kNone;
    int other = kNone;
    int team = kNone;
    int square = kNone;
    int object = kNone;
    int card = kNone;
    int value = 0;
    std::vector<int> steps{};
    /// A bit for each seat that may know `card`, if it is secret.
    std::optional<unsigned> knownTo{};
    /// The table just after it.
    std::shared_ptr<const Table> after{};
};

}  // namespace wc::year
