#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rules/types.hpp"

namespace wc {

/// An endless all-play-all. A match is two games, one with each colour.
class ScoreTable {
public:
    static constexpr int kGamesInMatch = 2;
    /// Two entrants, by side.
    using Pairing = std::array<int, 2>;

    struct Row {
        int entrant = 0;
        int wins = 0;
        int draws = 0;
        int losses = 0;

        int halfPoints() const { return 2 * wins + draws; }
        /// "0", "½", "2½".
        std::string points() const;
    };

    /// Two or more.
    explicit ScoreTable(int entrants);

    /// Games count from 0.
    Pairing pairing(int game) const;
    void record(const Pairing& pairing, std::optional<Side> winner);
    /// By points, then by fewer losses.
    std::vector<Row> standings() const;

private:
    std::vector<Row> rows_;
    std::vector<Pairing> matches_;
};

}  // namespace wc
