#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "match/clock.hpp"
#include "match/happening.hpp"
#include "match/player.hpp"
#include "match/thought.hpp"
#include "rules/position.hpp"

namespace wc {

namespace ai {
struct Choice;
}  // namespace ai
class Minds;

struct MatchSetup {
    VariantPtr variant;
    std::string fen{};          ///< Empty: the variant's start, drawn by the seed.
    std::vector<Move> moves{};  ///< Already on the board.
    std::array<Player, 2> players{};
    std::optional<TimeControl> clock{};
    std::uint64_t seed = 0;  ///< It also shuffles a deck that has not been dealt yet.
    /// From the FEN on: while the game follows this line, so does the computer.
    std::vector<Move> composed{};
};

/// What a game has come to that its moves do not tell.
struct MatchProgress {
    /// The clock as each move's turn began, and last as it stands. Empty without a clock.
    std::vector<ClockReading> clocks;
    /// By resignation, agreement, claim or time.
    std::optional<Outcome> ending;
};

/// One game being played. It has no clock of its own and never waits for the computer: the caller
/// passes time in through update(), and collects what happened through takeHappenings().
class Match {
public:
    /// Emits Placed, then Checked and Ended if so. Throws InputError for a bad FEN or move.
    explicit Match(MatchSetup setup);
    /// Resumes a game; `setup.moves` holds all its moves.
    Match(MatchSetup setup, const MatchProgress& progress);
    Match(Match&& other) noexcept;
    Match& operator=(Match&& other) noexcept;
    ~Match();

    /// With `fen` filled in.
    const MatchSetup& setup() const { return setup_; }
    const Position& position() const { return position_; }
    /// From the FEN on, those of the setup included.
    const std::vector<Move>& moves() const { return moves_; }
    const std::vector<std::string>& sanMoves() const { return sanMoves_; }
    const std::optional<Outcome>& outcome() const { return outcome_; }
    MatchProgress progress() const;
    /// In step with moves(). None for a person's move, or one made before this Match was.
    const std::vector<std::optional<Thought>>& thoughts() const { return thoughts_; }
    /// Of the latest move that has one.
    std::optional<Thought> lastThought() const;

    /// The game goes on, and a person is to move.
    bool awaitsHuman() const;
    /// The game goes on, and a computer is to move or is weighing a draw offer.
    bool thinking() const;

    /// Plays for the side to move. Throws InputError if the move is illegal or the game is over.
    void play(Move move);

    bool canTakeBack() const;
    /// Goes back to a person's previous turn, with one TakenBack a ply. Reopens an ended game and
    /// restores the clocks. Does nothing unless canTakeBack().
    void takeBack();

    /// These four do nothing once the game is over.
    void resign(Side side);
    /// A computer answers in a later update(), with Ended or DrawDeclined. To a person the offer
    /// stands until answerDraw() or a move.
    void offerDraw(Side side);
    void answerDraw(bool accept);
    /// Throws InputError unless position().claimableDraw().
    void claimDraw();
    /// The side whose offer awaits a person's answer.
    std::optional<Side> drawOfferBy() const;

    /// None without a clock.
    std::optional<Millis> timeLeft(Side side) const;

    /// Clocks run, and the computer's move is played, only while `boardReady`; the computer thinks
    /// regardless. Plays at most one move.
    void update(Millis elapsed, bool boardReady);

    std::vector<Happening> takeHappenings();

private:
    const Player& player(Side side) const { return setup_.players[index(side)]; }
    bool isComputer(Side side) const { return player(side).type != Player::Type::Human; }
    std::size_t pliesToTakeBack() const;

    void beginTurn();
    void end(Outcome outcome);
    void runClock(Millis elapsed);

    void startThinking();
    void reportTroubles();
    void act(const ai::Choice& choice, bool boardReady);
    void settleOffer(bool accept);

    MatchSetup setup_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<std::string> sanMoves_;
    std::vector<std::optional<Thought>> thoughts_;
    std::optional<Outcome> outcome_;
    std::optional<Side> offerBy_;

    ClockReading clock_;
    std::vector<ClockReading> clockBeforeMove_;
    ClockReading clockAtTurn_;

    std::vector<Happening> happenings_;
    std::unique_ptr<Minds> minds_;  ///< Null when only people play.
};

}  // namespace wc
