#include "match/match.hpp"

#include <algorithm>
#include <utility>

#include "match/minds.hpp"
#include "match/stepping.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "rules/deck.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

MatchSetup drawn(MatchSetup setup) {
    if (setup.variant->deck && !setup.variant->deck->seed)
        setup.variant = dealt(setup.variant, setup.seed);
    if (setup.fen.empty()) setup.fen = setup.variant->startFen(setup.seed);
    return setup;
}

/// A computer takes a draw when it stands worse; in a level game, only once that has been played.
bool welcomesDraw(const Position& position, int score) {
    constexpr int kWorse = -100;
    constexpr int kLevel = 20;
    constexpr int kPlayedOut = 25;
    const Position start = parseFen(position.sharedVariant(), position.variant().startFens.front());
    const bool playedOut = position.moveNumber() >= kPlayedOut ||
                           position.pieces().size() * 2 <= start.pieces().size();
    return score <= (playedOut ? kLevel : kWorse);
}

std::optional<Thought> thoughtOf(const ai::Choice& choice, Side by) {
    if (choice.depth == 0) return std::nullopt;
    return Thought{by, choice.score, uci::movesToMate(choice.score), choice.depth,
                   choice.lines.empty() ? std::vector{choice.move} : choice.lines.front().moves};
}

}  // namespace

Match::Match(MatchSetup setup) : Match(std::move(setup), {}) {}

Match::Match(MatchSetup setup, const MatchProgress& progress)
    : setup_(drawn(std::move(setup))),
      position_(parseFen(setup_.variant, setup_.fen)),
      moves_(setup_.moves),
      thoughts_(moves_.size()) {
    for (const Move move : moves_) {
        // A record may hold a pass, and a game may go on from there.
        if (move == Move::null() ? position_.inCheck() : !position_.isLegal(move)) {
            throw InputError(tr("ply {} is illegal", sanMoves_.size() + 1));
        }
        sanMoves_.push_back(toSan(position_, move));
        position_.make(move);
    }

    if (setup_.clock) clock_ = ClockReading::atStart(*setup_.clock);
    clockBeforeMove_ = progress.clocks;
    clockBeforeMove_.resize(moves_.size() + 1, clock_);
    clock_ = clockBeforeMove_.back();
    clockBeforeMove_.pop_back();

    if (isComputer(Side::White) || isComputer(Side::Black))
        minds_ = std::make_unique<Minds>(setup_);

    happenings_.emplace_back(placedAfter(position_, {}));
    if (const auto& deck = setup_.variant->deck) {
        for (const std::string& fault : deck->faults)
            happenings_.emplace_back(happening::CardFailed{fault});
    }
    if (auto check = checkIn(position_)) happenings_.emplace_back(std::move(*check));
    if (progress.ending) {
        end(*progress.ending);
    } else {
        beginTurn();
    }
}

Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

MatchProgress Match::progress() const {
    MatchProgress progress;
    if (setup_.clock) {
        progress.clocks = clockBeforeMove_;
        progress.clocks.push_back(clock_);
    }
    if (outcome_ && !position_.outcome()) progress.ending = outcome_;
    return progress;
}

std::optional<Thought> Match::lastThought() const {
    const auto last = std::find_if(thoughts_.rbegin(), thoughts_.rend(),
                                   [](const auto& thought) { return thought.has_value(); });
    return last == thoughts_.rend() ? std::nullopt : *last;
}

bool Match::awaitsHuman() const { return !outcome_ && !isComputer(position_.sideToMove()); }

bool Match::thinking() const {
    if (outcome_) return false;
    return isComputer(position_.sideToMove()) || (offerBy_ && isComputer(opponent(*offerBy_)));
}

void Match::play(Move move) {
    if (outcome_) throw InputError(tr("the game is over"));
    if (!position_.isLegal(move)) throw InputError(tr("that move is illegal"));

    if (setup_.clock) clock_.press(position_.sideToMove(), *setup_.clock);
    clockBeforeMove_.push_back(clockAtTurn_);
    if (drawOfferBy()) offerBy_.reset();

    std::vector<Happening> happenings = playMove(position_, move);
    moves_.push_back(move);
    thoughts_.emplace_back();
    sanMoves_.push_back(std::get<happening::Moved>(happenings.front()).san);
    std::ranges::move(happenings, std::back_inserter(happenings_));
    beginTurn();
}

std::size_t Match::pliesToTakeBack() const {
    const Side toMove = position_.sideToMove();
    if (!moves_.empty() && !isComputer(opponent(toMove))) return 1;
    return moves_.size() >= 2 && !isComputer(toMove) ? 2 : 0;
}

bool Match::canTakeBack() const { return pliesToTakeBack() > 0; }

void Match::takeBack() {
    if (!canTakeBack()) return;
    for (std::size_t plies = pliesToTakeBack(); plies > 0; --plies) {
        happenings_.push_back(takeBackMove(position_, moves_.back()));
        clock_ = clockBeforeMove_.back();
        moves_.pop_back();
        thoughts_.pop_back();
        sanMoves_.pop_back();
        clockBeforeMove_.pop_back();
    }
    outcome_.reset();
    offerBy_.reset();
    beginTurn();
}

void Match::resign(Side side) {
    if (!outcome_) end({opponent(side), "resignation"});
}

void Match::offerDraw(Side side) {
    if (outcome_ || offerBy_ == side) return;
    if (offerBy_) return settleOffer(true);

    offerBy_ = side;
    happenings_.emplace_back(happening::DrawOffered{side});
    // On its own turn a computer is already searching, and answers by what that finds.
    if (awaitsHuman()) startThinking();
}

void Match::answerDraw(bool accept) {
    if (drawOfferBy()) settleOffer(accept);
}

void Match::settleOffer(bool accept) {
    if (accept) return end({std::nullopt, "agreement"});
    happenings_.emplace_back(happening::DrawDeclined{opponent(*offerBy_)});
    offerBy_.reset();
}

void Match::claimDraw() {
    if (outcome_) return;
    const auto reason = position_.claimableDraw();
    if (!reason) throw InputError(tr("there is no draw to claim"));
    end({std::nullopt, *reason});
}

std::optional<Side> Match::drawOfferBy() const {
    return offerBy_ && !isComputer(opponent(*offerBy_)) ? offerBy_ : std::nullopt;
}

std::optional<Millis> Match::timeLeft(Side side) const {
    if (!setup_.clock) return std::nullopt;
    return clock_.left[index(side)];
}

void Match::update(Millis elapsed, bool boardReady) {
    if (minds_ && !outcome_) reportTroubles();
    if (!outcome_ && boardReady && setup_.clock) runClock(elapsed);
    if (!thinking()) return;
    if (const auto choice = minds_->answer()) act(*choice, boardReady);
}

std::vector<Happening> Match::takeHappenings() { return std::exchange(happenings_, {}); }

void Match::beginTurn() {
    clockAtTurn_ = clock_;
    if (auto outcome = position_.outcome()) return end(std::move(*outcome));
    if (minds_) minds_->abandon();
    startThinking();
}

void Match::end(Outcome outcome) {
    if (minds_) minds_->abandon();
    offerBy_.reset();
    outcome_ = outcome;
    happenings_.emplace_back(happening::Ended{std::move(outcome)});
}

void Match::runClock(Millis elapsed) {
    const Side side = position_.sideToMove();
    clock_.run(side, elapsed);
    if (clock_.flagged(side)) {
        const Side other = opponent(side);
        return end({position_.canWin(other) ? std::optional(other) : std::nullopt, "time"});
    }
    if (isComputer(side)) minds_->charge(elapsed);
}

void Match::startThinking() {
    if (!thinking()) return;
    if (isComputer(position_.sideToMove())) {
        minds_->chooseMove(position_, moves_, clock_);
    } else {
        minds_->weighOffer(position_);
    }
}

void Match::reportTroubles() {
    for (happening::EngineTrouble& trouble : minds_->takeTroubles()) {
        if (trouble.replaced && trouble.side == position_.sideToMove()) {
            clock_ = clockAtTurn_;  // The stand-in does not pay for the wait.
            startThinking();
        }
        happenings_.emplace_back(std::move(trouble));
    }
}

void Match::act(const ai::Choice& choice, bool boardReady) {
    const Side toMove = position_.sideToMove();
    if (offerBy_ && !drawOfferBy()) {
        settleOffer(welcomesDraw(position_, *offerBy_ == toMove ? -choice.score : choice.score));
    }
    if (outcome_ || !boardReady || !isComputer(toMove)) return;

    // As the laws allow, it claims on the position that stands or on the one that it brings about.
    const auto claimUnlessBetter = [&] {
        if (choice.score <= 0 && position_.claimableDraw()) claimDraw();
    };
    claimUnlessBetter();
    if (outcome_) return;
    play(choice.move);
    thoughts_.back() = thoughtOf(choice, toMove);
    claimUnlessBetter();
}

}  // namespace wc
