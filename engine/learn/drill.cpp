#include "learn/drill.hpp"

#include <algorithm>

#include "learn/advice.hpp"
#include "learn/tour.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "rules/text.hpp"

namespace wc::learn {

Drill::Drill(Task task)
    : task_(std::move(task)),
      position_(parseFen(task_.rules, task_.fen)),
      moves_(task_.history),
      player_(task_.posed().sideToMove()),
      stops_(task_.stops),
      piece_(task_.piece),
      toPlay_(task_.lead.begin(), task_.lead.end()) {
    for (const Move move : moves_) position_.make(move);
    settle();
}

void Drill::play(Move move) {
    moves_.push_back(move);
    std::ranges::move(playMove(position_, move), std::back_inserter(happenings_));
}

void Drill::settle() {
    for (; !toPlay_.empty() && toPlay_.front() == Move::null(); toPlay_.pop_front())
        play(Move::null());
    // A board without kings is for practice, and has no endings.
    if (!isDone() || !task_.rules->rules.royal || task_.stops.any()) return;
    if (std::optional<Outcome> outcome = position_.outcome())
        happenings_.emplace_back(happening::Ended{std::move(*outcome)});
}

void Drill::advance() {
    if (!toPlay_.empty()) {
        play(toPlay_.front());
        toPlay_.pop_front();
        return settle();
    }
    for (; toRetract_ > 0; --toRetract_) {
        happenings_.push_back(takeBackMove(position_, moves_.back()));
        moves_.pop_back();
    }
}

bool Drill::winsBy(Move move) const {
    Position after = position_;
    after.make(move);
    return hasJustWon(after);
}

Drill::Slip Drill::reject(Move move, const std::vector<Move>& punishment, Slip slip) {
    play(move);
    toPlay_.assign(punishment.begin(), punishment.end());
    toRetract_ = 1 + punishment.size();
    return slip;
}

std::optional<Drill::Slip> Drill::attempt(Move move) {
    for (const Task::Mistake& mistake : task_.mistakes) {
        if (rightMoves_ > 0 || mistake.moves.empty() || mistake.moves.front() != move) continue;
        return reject(move, {mistake.moves.begin() + 1, mistake.moves.end()},
                      {tr(mistake.text.c_str()), true});
    }
    if (piece_ && move.from() != *piece_) {
        return reject(move, {},
                      {tr("For this one, use the piece on {}.", task_.rules->board.name(*piece_))});
    }
    if (task_.stops.any()) return attemptTour(move);

    const bool onLine = move == task_.line[place_];
    if (!onLine && std::ranges::count(task_.alternatives, move) == 0 &&
        !(task_.anyWinWillDo && winsBy(move))) {
        const Objection objection = objectionTo(position_, move, winsBy(task_.line[place_]));
        return reject(move, objection.reply ? std::vector{*objection.reply} : std::vector<Move>{},
                      {objection.text});
    }
    if (piece_) piece_ = position_.effectOf(move).mover.to;
    play(move);
    ++rightMoves_;
    place_ = onLine ? place_ + 1 : task_.line.size();
    if (place_ < task_.line.size()) toPlay_.push_back(task_.line[place_++]);
    solved_ = place_ == task_.line.size();
    settle();
    return std::nullopt;
}

std::optional<Drill::Slip> Drill::attemptTour(Move move) {
    const Square landing = position_.effectOf(move).mover.to;
    const SquareSet left = SquareSet(stops_).reset(landing);
    if (left.any()) {
        Position after = position_;
        after.make(move);
        if (after.inCheck())
            return reject(move, {}, {tr("That gives check. For now, find a way that does not.")});
        after.make(Move::null());
        if (findTour(after, landing, left).impossible)
            return reject(move, {}, {tr("From there you could not reach every ring.")});
        toPlay_.push_back(Move::null());
    }
    play(move);
    ++rightMoves_;
    piece_ = landing;
    stops_ = left;
    solved_ = left.none();
    settle();
    return std::nullopt;
}

Drill::Slip Drill::refusal(Square from, Square to) const {
    for (const Task::Mistake& mistake : task_.mistakes) {
        if (mistake.moves.empty() && mistake.from == from && mistake.to == to)
            return {tr(mistake.text.c_str()), true};
    }
    return {whyIllegal(position_, from, to)};
}

std::optional<Move> Drill::suggestion() const {
    if (!awaitsMove()) return std::nullopt;
    if (task_.stops.none() || !piece_) return task_.line[place_];
    const Tour tour = findTour(position_, *piece_, stops_);
    return tour.moves.empty() ? std::nullopt : std::optional(tour.moves.front());
}

}  // namespace wc::learn
