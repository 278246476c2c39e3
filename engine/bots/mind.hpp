#pragma once

// What the parts of a bot share. Each part gives a score to every option of a decision. Scores are
// roughly House Cup points.

#include <algorithm>
#include <utility>

#include "bots/bot.hpp"

namespace wc::year {

using Scores = std::vector<double>;

struct Mind {
    const View& view;
    const Decision& decision;
    int level;
    const Content& content = *view.content;
    const Table& table = view.table;
    int pawn = decision.pawn;

    const Pawn& self() const { return table.pawns[pawn]; }
    const std::vector<int>& hand() const { return view.held.hands[pawn]; }
    const Character& fileOf(int any) const {
        return content.characters[table.pawns[any].character];
    }

    template <typename Judge>
    Scores scoreEach(const Judge& judge) const {
        Scores scores;
        scores.reserve(decision.options.size());
        for (const Option& option : decision.options) scores.push_back(judge(option));
        return scores;
    }
};

Scores scoreInCup(const Mind& mind);
Scores scoreInVoldemort(const Mind& mind);
Scores scoreInFight(const Mind& mind);
Scores scoreInMatch(const Mind& mind);

/// What a card is worth in a hand, missions apart.
double worthOf(const Card& card);

}  // namespace wc::year
