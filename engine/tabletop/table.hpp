#pragma once

// All that lies open on the table, for every seat to see.

#include <bitset>
#include <optional>

#include "tabletop/content.hpp"
#include "tabletop/pitch.hpp"
#include "tabletop/setup.hpp"

namespace wc::year {

constexpr int kMostLife = 15;
constexpr int kHandLimit = 10;
constexpr int kObjectLimit = 6;
constexpr int kPickUpsATurn = 2;
constexpr int kDarkSide = 0;
constexpr int kHeroes = 1;
constexpr int kRoundsToReturn = 60;
constexpr int kRoundsAfterReturn = 40;

/// Each seat's pawn has the seat's number; the Death Eaters follow.
struct Pawn {
    int character = kNone;  ///< A Death Eater of the House Cup has one only while it fights.
    int seat = kNone;       ///< Who decides for it.
    int side = kNone;
    bool deathEater = false;
    int square = kNone;    ///< kNone when it is out of the game.
    int awayFrom = kNone;  ///< The tower that it left for a distant place.
    int life = 0;
    int floo = 0;
    int portkeys = 0;
    bool retrying = false;  ///< It failed against the Horcrux on its square.
    std::array<int, kHandDecks> cards{};
    std::array<int, kMostSeats> truceThrough{};  ///< With each seat: its last round.

    int handSize() const { return cards[0] + cards[1] + cards[2]; }
};

struct Side {
    int points = 0;
    std::vector<int> completed{};
    int missionsHeld = 0;
    bool playedQuidditch = false;
    int nextChallenge = 0;  ///< The first round in which it may challenge.
};

/// Where an object is: on a square, with a pawn, or neither and out of the game.
struct Whereabouts {
    int square = kNone;
    int pawn = kNone;
};

struct Fighter {
    int pawn = kNone;
    std::array<int, 2> played{};  ///< Spells; Potions.
    int losses = 0;               ///< In an Underage scuffle.
    bool defended = false;        ///< In this step.
    bool shielded = false;
    bool sword = false;
    bool wand = false;
    bool hurt = false;
    bool beaten = false;
    bool fled = false;

    bool active() const { return !beaten && !fled; }
};

struct Fight {
    enum class Kind { Duel, Mission, Scuffle, Rivals, DeathEater };
    Kind kind = Kind::Duel;
    std::vector<Fighter> fighters{};  ///< In the order of their steps.
    int cardLimit = 0;
    bool defenceRolls = false;
    int mission = kNone;
    Foe foe{};  ///< Of a Duel or a mission.
    int foeLife = 0;
    std::vector<int> dice{};    ///< Of the attack under way.
    std::vector<int> played{};  ///< Every card so far.

    bool againstCard() const { return kind == Kind::Duel || kind == Kind::Mission; }
    /// Damage that leaves a fighter with no more than this beats them.
    int floor() const { return kind == Kind::Mission || kind == Kind::DeathEater ? 0 : 1; }
    int fighterOf(int pawn) const;
};

struct Outcome {
    enum class Cause { Targets, RoundCap, Defeat, Confrontation, Snitch };
    Cause cause = Cause::Targets;
    std::vector<int> winners{};  ///< Sides. None if a lone side lost.
};

struct Table {
    Setup setup;  ///< Without the seed.
    std::vector<Pawn> pawns;
    std::vector<Side> sides;
    std::vector<Whereabouts> objects;
    std::bitset<kMostMissions> attempted;
    std::vector<int> vanquished;  ///< The files of beaten Death Eaters.
    std::vector<int> faceUp;      ///< The cards being resolved.

    int round = 0;
    int turnSeat = 0;
    int pickUpsLeft = 0;
    int roll = 0;  ///< Of the move under way.
    bool unlocked = false;
    bool cloaked = false;
    bool mapped = false;

    bool armed = false;  ///< The heroes have a weapon.
    int returnedIn = 0;  ///< The round of Voldemort's return; 0 before it.
    std::optional<Fight> fight;
    std::optional<Match> match;
    std::optional<Outcome> outcome;

    std::vector<int> objectsOf(int pawn) const;
    std::vector<int> objectsOn(int square) const;
    bool holds(int pawn, int object) const {
        return object != kNone && objects[object].pawn == pawn;
    }
    /// The seats' pawns of a side.
    std::vector<int> members(int side) const;
    bool rivals(int pawn, int other) const;
    bool underTruce(int pawn, int other) const;
    /// Whether a seat may see the cards of a pawn.
    bool confides(int pawn, int seat) const;
    bool meetsTargets(int side) const;
};

Ability abilityOf(const Content& content, const Table& table, int pawn);
int factOf(const Table& table, int pawn, Fact fact);
/// An effect's size for a pawn, without its dice; nothing if its condition does not hold.
std::optional<int> amountOf(const Table& table, int pawn, const Effect& effect);
/// The mean size of a card's effects of this kind, if a pawn played it now.
double meanOf(const Table& table, int pawn, const Card& card, Effect::Kind kind);
/// What the dice of a pawn in the present fight must reach.
int resistanceFacing(const Content& content, const Table& table, int pawn);
/// The Horcrux that survives on a square, or kNone.
int horcruxOn(const Content& content, const Table& table, int square);
int horcruxesLeft(const Content& content, const Table& table);
int harryOf(const Content& content, const Table& table);
bool mayTake(const Content& content, const Table& table, int pawn, int object);
/// Those who would stop a pawn that entered a square: only the ones that take precedence.
std::vector<int> enemiesOn(const Content& content, const Table& table, int pawn, int square);
/// The needs that these cards leave open, one card for each.
std::vector<Need> unmetNeeds(const Content& content, std::vector<Need> needs,
                             std::vector<int> cards);

}  // namespace wc::year
