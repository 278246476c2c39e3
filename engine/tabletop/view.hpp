#pragma once

#include "tabletop/table.hpp"

namespace wc::year {

/// The cards that are not face up.
struct Holdings {
    std::vector<std::vector<int>> hands;     ///< Of each pawn.
    std::vector<std::vector<int>> missions;  ///< Of each side.
    std::array<std::vector<int>, 2> raceCards;

    bool operator==(const Holdings&) const = default;
    /// All the hands of a side's seats.
    std::vector<int> pooled(const Table& table, int side) const;
};

/// The whole truth, which no seat sees.
struct State {
    Table table;
    Holdings held;
    std::array<std::vector<int>, kDecks> decks;  ///< The top card first.
    std::vector<int> missionDeck;
};

/// What one seat knows. Holdings that it may not see are empty.
struct View {
    const Content* content = nullptr;
    int seat = kNone;
    Table table;
    Holdings held;

    /// Null until somebody has attempted the mission.
    const Foe* foeOf(int mission) const {
        return table.attempted[mission] ? &content->missions[mission].foe : nullptr;
    }
};

/// kNone is an onlooker.
View viewOf(const Content& content, const State& state, int seat);

}  // namespace wc::year
