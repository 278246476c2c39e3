#pragma once

#include <string>
#include <vector>

#include "tabletop/content.hpp"

namespace wc::year {

/// What an option does, with the fields that it uses. Saves hold these names: see keyOf.
enum class Act {
    Done,       ///< Nothing, or nothing more; to refuse.
    Character,  ///< value.
    Square,     ///< square, which in a match is a cell.
    Pawn,       ///< pawn; kNone is the computer's team.
    Object,     ///< object; when picking up, value is the one left in exchange.
    Card,       ///< card: to play, fetch or give up.
    Deck,       ///< value: to draw from, or to take a card of.
    Mission,    ///< value: to attempt, or to forget.
    Roll,       ///< The dice, whatever they are for.
    Wait,
    Walk,     ///< path, ending on square.
    Power,    ///< object.
    Travel,   ///< square: by Floo, or by Portkey to the Cemetery.
    Accept,   ///< A swap.
    Floo,     ///< As a prize.
    Portkey,  ///< As a prize.
    Destroy,  ///< object: a Horcrux.
    Ritual,
    House,  ///< value.
    Fly,    ///< value is the flier here and below; path, ending on square.
    Pass,   ///< square.
    Steal,  ///< square: the way out.
    Throw,  ///< square: the first of the line.
    Shoot,
};

struct Option {
    Act act = Act::Done;
    int square = kNone;
    int pawn = kNone;
    int object = kNone;
    int card = kNone;
    int value = kNone;
    std::vector<int> path{};

    bool operator==(const Option&) const = default;
};

/// A short text that tells an option from all others, whatever their order.
std::string keyOf(const Option& option);

enum class Ask {
    File,
    DeathEaterTower,
    Turn,
    Summon,
    Forget,
    Search,
    Move,
    PickUp,
    Enemy,
    CommonRoom,  ///< A deck, or an object to ask for.
    SwapFor,     ///< What to give for `object`.
    Swap,        ///< `other` offers `offered` for `object`.
    Onward,      ///< After a square's effect: a mission, a trip, a challenge.
    Stay,
    DeathEaterFile,
    Fight,
    Reroll,
    Defend,
    Flee,
    Prize,  ///< From `other`.
    Discard,
    GiveUp,
    Drop,
    Return,  ///< Where `object` goes.
    House,
    Keeper,
    Play,
    Restart,
    Race,
    Hide,  ///< Where `object` goes at Voldemort's return.
};

/// What the game waits for. Its options are for the eyes of `seat` alone.
struct Decision {
    Ask ask = Ask::Turn;
    int seat = kNone;
    int pawn = kNone;
    int other = kNone;
    int object = kNone;
    int offered = kNone;
    std::vector<Option> options{};
};

}  // namespace wc::year
