#include "cli/standings.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"

namespace wc::cli {
namespace {

std::string mean(std::int64_t sum, std::int64_t count) {
    if (count == 0) return "-";
    return fmt::format("{:.1f}", static_cast<double>(sum) / static_cast<double>(count));
}

}  // namespace

double Tally::score() const { return (wins + draws / 2.0) / games(); }

double Tally::margin() const {
    // One more win and loss go into the spread, or a few like results would look certain.
    const double mean = score();
    const double squares = (wins + 1) * std::pow(1.0 - mean, 2) + draws * std::pow(0.5 - mean, 2) +
                           (losses + 1) * std::pow(mean, 2);
    return 1.96 * std::sqrt(squares / (games() + 1) / games());
}

std::string Tally::text() const { return fmt::format("+{} ={} -{}", wins, draws, losses); }

double eloOf(double score) {
    score = std::clamp(score, 0.0, 1.0);
    return 400.0 * (std::log10(score) - std::log10(1.0 - score));
}

void Standings::add(const Bout& bout, Side firstPlays) {
    const std::optional<Side> winner = bout.outcome.winner;
    for (Tally* tally : {&tally_, &byReason_[bout.outcome.reason]}) {
        ++(!winner ? tally->draws : winner == firstPlays ? tally->wins : tally->losses);
    }
    const std::int64_t plies = std::ssize(bout.record.line.moves);
    plies_ += plies;
    for (const Side side : {Side::White, Side::Black}) {
        const std::size_t player = side == firstPlays ? 0 : 1;
        const Deeds& deeds = bout.deeds[index(side)];
        deeds_[player].moves += deeds.moves;
        deeds_[player].captures += deeds.captures;
        deeds_[player].checks += deeds.checks;
        deeds_[player].depth += deeds.depth;
        if (winner == side) pliesOfWins_[player] += plies;
    }
}

std::string Standings::summary(const std::array<std::string, 2>& names) const {
    const int games = tally_.games();
    if (games == 0) return "";
    const double score = tally_.score();
    const double margin = tally_.margin();
    std::string text = tr("{} against {}: {} games of {} plies on average\n", names[0], names[1],
                          games, mean(plies_, games));
    text += tr("Score {:.1f}% ± {:.1f}, Elo {:+.0f} ({:+.0f} to {:+.0f}), at 95%\n", score * 100,
               margin * 100, eloOf(score), eloOf(score - margin), eloOf(score + margin));

    constexpr const char* kReasonRow = "{:<28}{:>7}{:>7}{:>7}\n";
    text += fmt::format(kReasonRow, tr("Ended by"), tr("won"), tr("drawn"), tr("lost"));
    for (const auto& [reason, tally] : byReason_) {
        text += fmt::format(kReasonRow, "  " + reason, tally.wins, tally.draws, tally.losses);
    }

    constexpr const char* kPlayerRow = "{:<12}{:>9}{:>7}{:>7}{:>14}\n";
    text += fmt::format(kPlayerRow, tr("A game"), tr("captures"), tr("checks"), tr("depth"),
                        tr("plies to win"));
    for (const std::size_t player : {0, 1}) {
        const Deeds& deeds = deeds_[player];
        text += fmt::format(
            kPlayerRow, fmt::format("  {}", player == 0 ? tr("first") : tr("second")),
            mean(deeds.captures, games), mean(deeds.checks, games), mean(deeds.depth, deeds.moves),
            mean(pliesOfWins_[player], player == 0 ? tally_.wins : tally_.losses));
    }
    return text;
}

}  // namespace wc::cli
