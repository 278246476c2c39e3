#pragma once

#include <array>
#include <map>
#include <string>

#include "cli/bout.hpp"

namespace wc::cli {

/// For the first player.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }
    /// From 0 to 1. There must be a game.
    double score() const;
    /// Half the width of the score's 95% interval.
    double margin() const;
    /// "+3 =1 -2".
    std::string text() const;
};

/// The difference in rating that a score stands for; infinite for 0 and for 1.
double eloOf(double score);

/// The results of a match so far.
class Standings {
public:
    void add(const Bout& bout, Side firstPlays);

    const Tally& tally() const { return tally_; }
    /// Lines for people to read; none before the first game.
    std::string summary(const std::array<std::string, 2>& names) const;

private:
    Tally tally_;
    std::map<std::string, Tally> byReason_;
    std::array<Deeds, 2> deeds_{};  ///< The first player's, and the second's.
    std::array<std::int64_t, 2> pliesOfWins_{};
    std::int64_t plies_ = 0;
};

}  // namespace wc::cli
