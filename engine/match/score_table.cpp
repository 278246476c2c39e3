#include "match/score_table.hpp"

#include <algorithm>
#include <numeric>

namespace wc {

std::string ScoreTable::Row::points() const {
    if (halfPoints() == 1) return "½";
    return std::to_string(halfPoints() / 2) + (halfPoints() % 2 == 1 ? "½" : "");
}

ScoreTable::ScoreTable(int entrants) {
    for (int entrant = 0; entrant < entrants; ++entrant) rows_.push_back({entrant});

    // The circle method, so that all have played before any plays again. An odd field has a bye.
    std::vector<int> circle(entrants + entrants % 2);
    std::iota(circle.begin(), circle.end(), 0);
    for (std::size_t round = 1; round < circle.size(); ++round) {
        for (std::size_t seat = 0; seat < circle.size() / 2; ++seat) {
            const Pairing match{circle[seat], circle[circle.size() - 1 - seat]};
            if (std::max(match[0], match[1]) < entrants) matches_.push_back(match);
        }
        std::rotate(circle.begin() + 1, circle.begin() + 2, circle.end());
    }
}

ScoreTable::Pairing ScoreTable::pairing(int game) const {
    const Pairing& match = matches_[game / kGamesInMatch % matches_.size()];
    return game % 2 == 0 ? match : Pairing{match[1], match[0]};
}

void ScoreTable::record(const Pairing& pairing, std::optional<Side> winner) {
    for (const Side side : {Side::White, Side::Black}) {
        Row& row = rows_[pairing[index(side)]];
        ++(!winner ? row.draws : *winner == side ? row.wins : row.losses);
    }
}

std::vector<ScoreTable::Row> ScoreTable::standings() const {
    std::vector<Row> rows = rows_;
    std::ranges::stable_sort(
        rows, {}, [](const Row& row) { return std::pair(-row.halfPoints(), row.losses); });
    return rows;
}

}  // namespace wc
