#pragma once

// The rules. Only Game and the tests use this; everything else sees views, decisions and
// happenings. Comments cite the rules by their numbers in docs/year.md.

#include <deque>

#include "rules/random.hpp"
#include "tabletop/decision.hpp"
#include "tabletop/flow.hpp"
#include "tabletop/happening.hpp"
#include "tabletop/routes.hpp"
#include "tabletop/view.hpp"

namespace wc::year {

class Referee {
public:
    /// Lays out the pawns and the unshuffled decks.
    Referee(const Content& box, const Setup& chosen, bool recording);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// Runs a flow up to its first decision.
    void start(Flow<> flow);
    /// Null when the flow has ended.
    const Decision* pending() const { return waiting_ ? &decision_ : nullptr; }
    void answer(std::size_t option);

    // rules_game.cpp
    Flow<> playGame();
    Flow<> playTurn(int seat);
    /// Ends the House Cup if it is over.
    void judgeCup(bool roundEnds);
    /// Ends Voldemort Returns if its rounds have run out.
    void judgeDarkRound();

    const Content& content;
    State state;
    Table& table = state.table;
    const Setup& setup = state.table.setup;
    std::vector<Happening> happenings;
    /// Thrown before any that the seed gives.
    std::deque<int> loadedDice;

private:
    using Type = Happening::Type;

    // referee.cpp: what every rule is made of.
    struct Question {
        Referee* referee;
        bool await_ready() const;
        void await_suspend(std::coroutine_handle<> rule) const { referee->waiting_ = rule; }
        Option await_resume() const;
    };
    /// Adds an option to the next question, unless it has the same one.
    void offer(Option option);
    void offerCard(int card);
    /// Asks whoever decides for the pawn. A question with one answer is mostly not put.
    Question ask(Ask what, int pawn);
    Question askSeat(Ask what, int seat, int pawn);
    void tell(Happening happening);
    unsigned confidants(int pawn) const;
    std::vector<int> roll(int dice, Throw purpose, int pawn, int team = kNone);
    int rollSum(int dice, Throw purpose, int pawn, int team = kNone);
    void shuffle(std::vector<int>& items);
    int takeTop(Deck deck);
    void putUnder(int card);
    void addToHand(int pawn, int card);
    /// Gives the copy that it took.
    int takeFromHand(int pawn, int design);
    int randomCardOf(int pawn, std::optional<Deck> deck);
    void draw(int pawn, Deck deck);
    void discard(int pawn, int design);
    void discardAll(int pawn, bool booksToo);
    Flow<> discardDownTo(int pawn, int size);
    void takeFile(int pawn, int character);
    void dealCards(int pawn);
    void score(int pawn, int points);
    void changeLife(int pawn, int change);
    void lift(int pawn, int square, Lift why);
    void takeObject(int pawn, int object);
    void putObject(int pawn, int object, int square);
    Flow<> returnObject(int decider, int object);
    Flow<> usePower(int pawn, int object);
    void finish(Outcome::Cause cause, std::vector<int> winners);

    // rules_game.cpp
    Flow<> setUpCup();
    void scatterObjects();
    Flow<> placeDeathEaters(int seat, bool withFiles);
    Flow<> beginTurn(int pawn);

    // rules_movement.cpp
    Flow<> move(int pawn, int dice);
    Walk walkFor(int pawn) const;
    ObjectSet objectsOwed(int pawn, int square, ObjectSet passed) const;
    /// Gives whether the pawn met an enemy.
    Flow<bool> follow(int pawn, const Route& route);
    std::vector<Option> pickUps(int pawn, ObjectSet owed) const;
    Flow<> pickUp(int pawn, ObjectSet owed);
    Flow<> meet(int pawn);
    Flow<> flee(int pawn);

    // rules_squares.cpp
    Flow<> land(int pawn);
    void sitExams(int pawn);
    Flow<> visitCommonRoom(int pawn);
    Flow<> goOnward(int pawn);
    Flow<> travel(int pawn, int place);
    bool awaitsTeam(int pawn) const;

    // rules_cards.cpp
    bool playableAtTurnStart(int pawn, const Card& card) const;
    std::vector<int> summonable(int pawn) const;
    std::vector<Option> forgettable(int pawn) const;
    /// Gives the damage that it would deal.
    Flow<int> playCard(int pawn, int design);
    Flow<> drawAndResolve(int pawn, Deck deck);
    Flow<int> resolve(int pawn, int card);
    int sizeOf(const Effect& effect, int pawn, int team = kNone);
    void applyAtOnce(int pawn, const Effect& effect, int size);
    Flow<> search(int pawn, Deck deck);
    Flow<> summon(int pawn);
    Flow<> forget(int pawn);

    // rules_missions.cpp
    bool holdsCardsFor(int side, int mission) const;
    ObjectSet objectsLacking(int side, int mission) const;
    void offerMissions(int pawn);
    Flow<> attempt(int pawn, int mission);
    Flow<> giveUpCards(int pawn, const std::vector<Need>& needs);
    void knockOut(int pawn);

    // rules_fights.cpp
    Fight& beginFight(Fight::Kind kind, const std::vector<int>& pawns, int cardLimit);
    void endFight(Verdict verdict);
    Flow<Verdict> fightCard();
    Flow<Verdict> fightPawn();
    Flow<Verdict> scuffle();
    Flow<> takeStep(int fighter);
    void offerStep(int fighter);
    Flow<> attackWithDice(int fighter);
    void strike(int fighter, int damage);
    bool blocked(int attacker, int fighter);
    void wound(int attacker, int fighter, int damage, int card);
    int targetOf(int fighter) const;

    // rules_encounters.cpp
    Flow<> duel(int pawn);
    Flow<> fightRival(int pawn, int rival);
    Flow<> takePrize(int winner, int loser);
    Flow<> fightDeathEater(int pawn, int deathEater);
    void vanquish(int deathEater);
    Flow<> skirmish(int pawn, int enemy);

    // rules_quidditch.cpp
    Flow<> challenge(int pawn, int rival);
    /// Gives the team that won.
    Flow<int> playMatch(int home, int away);
    Question askTeam(Ask what, int team);
    Flow<int> playQuaffle();
    Flow<> playMatchTurn();
    void fly(const Option& flight);
    Flow<> throwBludger(int flier, int towards);
    Flow<> shoot(int flier);
    void dropQuaffle(int cell);
    Flow<> restart(int team);
    Flow<int> race(int first);
    void moveSeeker(int team, int squares);

    // rules_voldemort.cpp
    Flow<> setUpVoldemort();
    Flow<> playDarkTurn();
    void offerDarkOnward(int pawn);
    void strikeHorcrux(int pawn);
    Flow<> performRitual();
    Flow<> hideToken(int pawn, Power power);
    void confront(int mover, Outcome::Cause cause);

    Random random_;
    bool recording_;
    Decision decision_;
    std::size_t answer_ = 0;
    std::coroutine_handle<> waiting_;
    std::optional<Flow<>> flow_;
};

/// After this many ties running, a roll-off is settled by rule (Z3).
constexpr int kMostTies = 20;

}  // namespace wc::year
