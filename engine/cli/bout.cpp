#include "cli/bout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/adjudicator.hpp"

namespace wc::cli {
namespace {

/// For a script whose rules would let a game go on for ever.
constexpr std::size_t kLongestGame = 3000;

const char* reasonFor(uci::EngineError::Cause cause) {
    if (cause == uci::EngineError::Cause::IllegalMove) return "illegal-move";
    return cause == uci::EngineError::Cause::Hung ? "engine-hung" : "engine-died";
}

class Referee {
public:
    Referee(const Position& start, std::vector<Move> moves, const BoutRules& rules)
        : start_(start), position_(start), moves_(std::move(moves)), rules_(rules) {
        bout_.record = Record::of(start, moves_);
        for (const Move move : moves_) position_.make(move);
        if (rules.clock) clock_ = ClockReading::atStart(*rules.clock);
    }

    Bout run(const std::array<Contestant*, 2>& players, std::uint64_t seed) {
        Side asked = Side::White;
        try {
            for (const Side side : {Side::White, Side::Black}) {
                asked = side;
                players[index(side)]->newGame(seed);
            }
            std::optional<Outcome> outcome = byTheRules();
            while (!outcome) {
                asked = position_.sideToMove();
                outcome = playTurn(*players[index(asked)]);
            }
            bout_.outcome = *outcome;
        } catch (const uci::EngineError& error) {
            bout_.outcome = {opponent(asked), reasonFor(error.cause)};
            bout_.fault = error.what();
        }
        return std::move(bout_);
    }

private:
    std::optional<Outcome> byTheRules() const {
        if (auto outcome = position_.outcome()) return outcome;
        if (auto claim = position_.claimableDraw()) return Outcome{std::nullopt, *claim};
        if (moves_.size() >= kLongestGame) return Outcome{std::nullopt, "too-long"};
        return std::nullopt;
    }

    std::optional<Outcome> playTurn(Contestant& player) {
        const Side side = position_.sideToMove();
        uci::Limits limits = rules_.limits;
        if (rules_.clock) {
            limits.left = {clock_.left[0], clock_.left[1]};
            limits.increment.fill(rules_.clock->increment + rules_.clock->delay);
        }
        const auto began = uci::WallClock::now();
        const ai::Choice choice = player.think(start_, moves_, limits);
        if (rules_.clock) {
            clock_.run(side, uci::since(began));
            if (clock_.flagged(side)) {
                const Side other = opponent(side);
                return Outcome{position_.canWin(other) ? std::optional(other) : std::nullopt,
                               "time"};
            }
            clock_.press(side, *rules_.clock);
        }

        make(choice);
        if (auto outcome = byTheRules()) return outcome;
        return rules_.adjudicate ? adjudicator_.hear(side, choice) : std::nullopt;
    }

    void make(const ai::Choice& choice) {
        Deeds& deeds = bout_.deeds[index(position_.sideToMove())];
        ++deeds.moves;
        deeds.depth += choice.depth;
        deeds.captures += position_.effectOf(choice.move).victim ? 1 : 0;
        position_.make(moves_.emplace_back(choice.move));
        deeds.checks += position_.inCheck() ? 1 : 0;

        RecordedMove& recorded = bout_.record.line.moves.emplace_back(RecordedMove{choice.move});
        if (choice.depth > 0) {
            recorded.comments.push_back(
                fmt::format("{}/{}", scoreText(choice.score), choice.depth));
        }
    }

    const Position& start_;
    Position position_;
    std::vector<Move> moves_;
    const BoutRules& rules_;
    ClockReading clock_;
    Adjudicator adjudicator_;
    Bout bout_;
};

/// PGN allows only a few values here.
const char* terminationOf(const Bout& bout) {
    const std::string& reason = bout.outcome.reason;
    if (!bout.fault.empty()) return reason == "illegal-move" ? "rules infraction" : "abandoned";
    if (reason == "time") return "time forfeit";
    const bool judged =
        reason == "adjudication" || reason == "too-long" || reason.starts_with("forgiven-");
    return judged ? "adjudication" : "normal";
}

}  // namespace

Bout playBout(const Position& start, std::vector<Move> moves,
              const std::array<Contestant*, 2>& players, const BoutRules& rules,
              std::uint64_t seed) {
    Bout bout = Referee(start, std::move(moves), rules).run(players, seed);
    Outcome& outcome = bout.outcome;
    if (outcome.winner && players[index(opponent(*outcome.winner))]->isOutside() &&
        std::ranges::count(rules.forgiven, outcome.reason) > 0) {
        outcome = {std::nullopt, "forgiven-" + outcome.reason};
    }

    bout.record.result = outcome.score();
    bout.record.setTag("White", players[index(Side::White)]->name());
    bout.record.setTag("Black", players[index(Side::Black)]->name());
    bout.record.setTag("Termination", terminationOf(bout));
    bout.record.setTag("Reason", outcome.reason);
    return bout;
}

}  // namespace wc::cli
