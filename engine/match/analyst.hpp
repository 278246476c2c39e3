#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "match/appraisal.hpp"
#include "match/player.hpp"
#include "rules/position.hpp"

namespace wc {

/// About a quarter of a second's work.
constexpr std::uint64_t kAnalysisNodes = 250'000;

/// Enough for an analyst to see more than the strongest of these players, up to a second's work.
std::uint64_t nodesToJudge(std::span<const Player> players);

/// Appraises the positions of one game on a thread of its own. An appraisal depends only on the
/// game up to there and on `nodes`, never on timing. No call but finish() waits for a search.
class Analyst {
public:
    explicit Analyst(std::uint64_t nodes);
    ~Analyst();
    Analyst(const Analyst&) = delete;
    Analyst& operator=(const Analyst&) = delete;

    /// What is known of the part that this game shares with the last is kept.
    void follow(const Position& start, const std::vector<Move>& moves);
    /// Takes over what another analyst knows of the same game.
    void adopt(const Appraisals& known);
    /// First the position after `ply` moves; then, in order, all those from `allFrom` on.
    void want(std::optional<int> ply, std::optional<int> allFrom);

    /// Brings appraisals() up to date; true if they have changed.
    bool collect();
    /// Waits until all that is wanted can be collected.
    void finish();
    const Appraisals& appraisals() const { return appraisals_; }

private:
    struct Desk;

    Appraisals appraisals_;
    std::unique_ptr<Desk> desk_;
};

}  // namespace wc
