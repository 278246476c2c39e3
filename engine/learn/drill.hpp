#pragma once

#include <deque>
#include <utility>

#include "learn/task.hpp"
#include "match/happening.hpp"

namespace wc::learn {

/// A task being done. A wrong move is played like any other, perhaps punished, and then taken back.
/// It has no clock: the caller calls advance() whenever the last move has been seen for long
/// enough.
class Drill {
public:
    explicit Drill(Task task);

    const Task& task() const { return task_; }
    const Position& position() const { return position_; }
    /// From the task's FEN on.
    const std::vector<Move>& moves() const { return moves_; }
    Side player() const { return player_; }
    /// Those that are still to be landed on.
    const SquareSet& stops() const { return stops_; }
    /// The right moves that the player has made.
    int rightMoves() const { return rightMoves_; }

    bool awaitsMove() const { return !solved_ && !hasMoreToShow(); }
    bool hasMoreToShow() const { return !toPlay_.empty() || toRetract_ > 0; }
    bool isDone() const { return solved_ && !hasMoreToShow(); }

    struct Slip {
        std::string text;
        bool foreseen = false;  ///< The words are the task's own.
    };
    /// Plays a legal move, while awaitsMove(). Gives what is wrong with it, if anything.
    std::optional<Slip> attempt(Move move);
    /// For a move that is illegal.
    Slip refusal(Square from, Square to) const;
    /// Plays the other side's next move, or takes a wrong one back.
    void advance();
    /// A right move, while awaitsMove().
    std::optional<Move> suggestion() const;

    std::vector<Happening> takeHappenings() { return std::exchange(happenings_, {}); }

private:
    std::optional<Slip> attemptTour(Move move);
    bool winsBy(Move move) const;
    Slip reject(Move move, const std::vector<Move>& punishment, Slip slip);
    void play(Move move);
    /// Passes take no time.
    void settle();

    Task task_;
    Position position_;
    std::vector<Move> moves_;
    Side player_;
    SquareSet stops_;
    std::optional<Square> piece_;
    std::size_t place_ = 0;  ///< In the line.
    int rightMoves_ = 0;
    bool solved_ = false;

    std::deque<Move> toPlay_;
    std::size_t toRetract_ = 0;
    std::vector<Happening> happenings_;
};

}  // namespace wc::learn
