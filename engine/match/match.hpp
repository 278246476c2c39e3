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
#include "rules/position.hpp"

namespace wc {

namespace ai {
class Thinker;
}

struct MatchSetup {
    VariantPtr variant;
    std::string fen{};          ///< Empty: the variant's start, drawn by the seed.
    std::vector<Move> moves{};  ///< Already on the board.
    std::array<Player, 2> players{};
    std::optional<TimeControl> clock{};
    std::uint64_t seed = 0;
};

/// One game being played. It has no clock of its own and never waits for the computer: the caller
/// passes time in through update(), and collects what happened through takeHappenings().
class Match {
public:
    /// Emits Placed, then Checked and Ended if so. Throws InputError for a bad FEN or move.
    explicit Match(MatchSetup setup);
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
    MatchSetup setup_;
    Position position_;
    std::vector<Move> moves_;
    std::vector<std::string> sanMoves_;
    std::optional<Outcome> outcome_;
    std::unique_ptr<ai::Thinker> thinker_;
};

}  // namespace wc
