#include "cli/adjudicator.hpp"

#include <cstdlib>

namespace wc::cli {

std::optional<Outcome> Adjudicator::hear(Side mover, const ai::Choice& choice) {
    constexpr int kWon = 700;
    constexpr int kPliesToWin = 8;
    constexpr int kLevel = 20;
    constexpr int kPliesToDraw = 20;
    constexpr int kEarliestDraw = 80;

    ++plies_;
    const bool scored = choice.depth > 0;
    const Side leader = choice.score > 0 ? mover : opponent(mover);
    if (leader != leader_) wonPlies_ = 0;
    leader_ = leader;
    wonPlies_ = scored && std::abs(choice.score) >= kWon ? wonPlies_ + 1 : 0;
    levelPlies_ = scored && std::abs(choice.score) <= kLevel ? levelPlies_ + 1 : 0;

    if (wonPlies_ >= kPliesToWin) return Outcome{leader, "adjudication"};
    if (levelPlies_ >= kPliesToDraw && plies_ >= kEarliestDraw) {
        return Outcome{std::nullopt, "adjudication"};
    }
    return std::nullopt;
}

}  // namespace wc::cli
