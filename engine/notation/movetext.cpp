#include "notation/movetext.hpp"

#include <algorithm>
#include <utility>

#include "notation/algebraic.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn_symbols.hpp"
#include "notation/san.hpp"
#include "notation/xiangqi_moves.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

using Type = GameText::Token::Type;

constexpr int kMaxPlies = 20000;
constexpr int kMaxNesting = 256;
/// Bounds the search among the readings of a game, which double at each fork.
constexpr std::size_t kMostTokensReread = 200000;
constexpr std::size_t kMostForgiven = 1000;

/// A move that fits several pieces, and which of them one reading takes.
struct Fork {
    std::size_t taken;
    std::size_t ways;
    MoveFault doubt;
};

class LimitPassed : public InputError {
public:
    using InputError::InputError;
};

struct Manner {
    std::optional<int> firstRank;  ///< Given only on a Xiangqi board.
    bool forgivesVariations;
};

using Played = std::variant<PlayedGame, MoveFault>;

/// One pass through a game's tokens.
class Reading {
public:
    /// The pass follows `forks`, and adds those that it meets beyond them.
    Reading(const GameText& game, Position start, Manner manner, std::vector<Fork>& forks)
        : game_(game), position_(std::move(start)), manner_(manner), forks_(forks) {}

    Played play() {
        try {
            Line line;
            line.moves.reserve(std::min<std::size_t>(game_.tokens.size(), 256));
            playLine(line);
            return PlayedGame{std::move(line), std::move(forgiven_)};
        } catch (const AmbiguousMove& error) {
            MoveFault fault = faultHere(error.what());
            fault.ambiguous = true;
            return fault;
        } catch (const InputError& error) {
            return faultHere(error.what());
        }
    }
    /// Stands for the positions in which all the lines end.
    std::uint64_t endings() const { return endings_; }

private:
    MoveFault faultHere(std::string cause) const {
        return {at_,
                position_.moveNumber(),
                position_.variant().sideNames[index(position_.sideToMove())],
                std::move(cause),
                false,
                nesting_ > 0};
    }

    void playLine(Line& line) {
        std::vector<std::uint8_t> earlyMarks;
        for (; at_ < game_.tokens.size() && game_.tokens[at_].type != Type::Close; ++at_) {
            const GameText::Token& token = game_.tokens[at_];
            if (token.type == Type::Move) {
                const Move move = moveOf(game_.textOf(token));
                position_.make(move);
                line.moves.push_back({move, std::exchange(earlyMarks, {})});
            } else if (token.type == Type::Mark) {
                (line.moves.empty() ? earlyMarks : line.moves.back().marks).push_back(token.mark);
            } else if (token.type == Type::Comment) {
                commentsAtEndOf(line).emplace_back(game_.textOf(token));
            } else {
                playVariation(line);
            }
        }
        endings_ += position_.hash();
    }

    static std::vector<std::string>& commentsAtEndOf(Line& line) {
        if (line.moves.empty()) return line.commentsBefore;
        RecordedMove& last = line.moves.back();
        return last.variations.empty() ? last.comments : last.variations.back().commentsAfter;
    }

    void playVariation(Line& line) {
        if (++nesting_ > kMaxNesting) {
            throw LimitPassed(tr("variations nest deeper than the limit of {}", kMaxNesting));
        }
        const bool early = line.moves.empty();
        if (!early) position_.unmake();
        ++at_;
        Line variation;
        try {
            if (early) throw InputError(tr("a variation comes before any move"));
            playLine(variation);
        } catch (const LimitPassed&) {
            throw;
        } catch (const InputError& error) {
            if (!manner_.forgivesVariations) throw;
            // Exceptions are slow: a game that is mostly faults is not worth going on with.
            if (forgiven_.size() == kMostForgiven) throw LimitPassed(error.what());
            forgiven_.push_back(faultHere(error.what()));
            commentsAtEndOf(variation).push_back(quoteRestOfVariation());
        }
        --nesting_;
        for (std::size_t i = 0; i < variation.moves.size(); ++i) position_.unmake();
        if (!early) position_.make(line.moves.back().move);

        if (variation.moves.empty()) {
            std::ranges::move(variation.commentsBefore, std::back_inserter(commentsAtEndOf(line)));
        } else {
            line.moves.back().variations.push_back(std::move(variation));
        }
    }

    std::string quoteRestOfVariation() {
        std::string text = std::to_string(position_.moveNumber());
        text += position_.sideToMove() == Side::White ? "." : "...";
        for (int depth = 0; game_.tokens[at_].type != Type::Close || depth > 0; ++at_) {
            const GameText::Token& token = game_.tokens[at_];
            depth += (token.type == Type::Open) - (token.type == Type::Close);
            text += token.type == Type::Open    ? " ("
                    : token.type == Type::Close ? " )"
                    : token.type == Type::Mark  ? " $" + std::to_string(token.mark)
                                                : ' ' + std::string(game_.textOf(token));
        }
        return text;
    }

    Move moveOf(std::string_view text) {
        if (position_.plies() >= kMaxPlies) {
            throw LimitPassed(tr("the game is longer than the limit of 20,000 plies"));
        }
        if (isNullMove(text)) {
            if (position_.inCheck())
                throw InputError(tr("illegal move '{}': a pass in check", text));
            return Move::null();
        }
        if (!manner_.firstRank) return parseSan(position_, text);
        const auto written = parseXiangqiMove(text);
        if (!written) return parseAlgebraic(position_, text, *manner_.firstRank);

        const std::vector<Move> fitting = movesFitting(position_, *written);
        if (fitting.empty()) throw InputError(tr("illegal move '{}'", text));
        if (fitting.size() == 1) return fitting[0];
        if (manner_.forgivesVariations && nesting_ > 0)
            throw InputError(tr("ambiguous move '{}'", text));
        if (forksPassed_ == forks_.size()) {
            forks_.push_back({0, fitting.size(), faultHere(tr("ambiguous move '{}'", text))});
        }
        return fitting[forks_[forksPassed_++].taken];
    }

    const GameText& game_;
    Position position_;
    Manner manner_;
    std::vector<Fork>& forks_;
    std::size_t forksPassed_ = 0;
    std::vector<MoveFault> forgiven_;
    std::size_t at_ = 0;
    int nesting_ = 0;
    std::uint64_t endings_ = 0;
};

void keepFurthest(std::optional<MoveFault>& kept, MoveFault fault) {
    if (!kept || fault.token > kept->token) kept = std::move(fault);
}

/// Tries every way through the forks. Two that are legal and end differently settle nothing.
Played playEveryWay(const GameText& game, const Position& start, Manner manner) {
    std::vector<Fork> forks;
    std::optional<PlayedGame> legal;
    std::uint64_t legalEndings = 0;
    std::optional<MoveFault> fault;
    std::size_t partedAt = 0;  // The first fork at which this reading leaves the legal one.
    for (std::size_t reread = 0;; reread += game.tokens.size()) {
        Reading reading(game, start, manner, forks);
        auto played = reading.play();
        if (auto* failed = std::get_if<MoveFault>(&played)) {
            keepFurthest(fault, std::move(*failed));
        } else if (!legal) {
            legal = std::get<PlayedGame>(std::move(played));
            legalEndings = reading.endings();
            partedAt = forks.size();
        } else if (reading.endings() != legalEndings) {
            return forks[partedAt].doubt;
        }
        while (!forks.empty() && ++forks.back().taken == forks.back().ways) forks.pop_back();
        if (forks.empty()) break;
        partedAt = std::min(partedAt, forks.size() - 1);
        if (reread > kMostTokensReread) return forks.front().doubt;
    }
    if (legal) return std::move(*legal);
    return std::move(*fault);
}

Played playWithEitherRanks(const GameText& game, const Position& start, bool forgiving) {
    if (!hasXiangqiPieces(start.variant()))
        return playEveryWay(game, start, {std::nullopt, forgiving});
    if (!supports(start.variant(), Notation::Iccs))
        return playEveryWay(game, start, {1, forgiving});

    // Coordinates mostly count ranks from 0, and SAN from 1; only a Format tag makes sure.
    const std::optional<Notation> format = notationNamed(game.tag("Format"));
    const bool stated = format == Notation::Iccs || format == Notation::Uci;
    const bool fromZero = stated ? format == Notation::Iccs : isCoordinateMove(firstMoveOf(game));
    auto likely = playEveryWay(game, start, {fromZero ? 0 : 1, forgiving});
    const auto* fault = std::get_if<MoveFault>(&likely);
    if (!fault || stated) return likely;
    // With no later move to confirm it, the other way of counting would be a mere guess.
    const auto rest =
        game.tokens.begin() + static_cast<std::ptrdiff_t>(fault->token.value_or(0)) + 1;
    const auto isMove = [](const GameText::Token& token) { return token.type == Type::Move; };
    if (fault->ambiguous && std::none_of(rest, game.tokens.end(), isMove)) return likely;
    auto other = playEveryWay(game, start, {fromZero ? 1 : 0, forgiving});
    const auto* otherFault = std::get_if<MoveFault>(&other);
    return otherFault && otherFault->token <= fault->token ? std::move(likely) : std::move(other);
}

}  // namespace

std::string_view firstMoveOf(const GameText& game) {
    const auto found = std::ranges::find(game.tokens, Type::Move, &GameText::Token::type);
    return found == game.tokens.end() ? std::string_view() : game.textOf(*found);
}

Played playMovetext(const GameText& game, const Position& start) {
    // The strict pass comes first, since variations too help to tell which reading is right.
    Played played = playWithEitherRanks(game, start, false);
    const auto* fault = std::get_if<MoveFault>(&played);
    if (fault && fault->inVariation) return playWithEitherRanks(game, start, true);
    return played;
}

}  // namespace wc
