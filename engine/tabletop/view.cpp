#include "tabletop/view.hpp"

namespace wc::year {

std::vector<int> Holdings::pooled(const Table& table, int side) const {
    std::vector<int> cards;
    for (const int pawn : table.members(side))
        cards.insert(cards.end(), hands[pawn].begin(), hands[pawn].end());
    return cards;
}

View viewOf(const Content& content, const State& state, int seat) {
    const Table& table = state.table;
    View view{&content, seat, table, {}};
    view.held.hands.resize(table.pawns.size());
    view.held.missions.resize(table.sides.size());
    for (int pawn = 0; pawn < count(table.pawns); ++pawn) {
        if (table.confides(pawn, seat)) view.held.hands[pawn] = state.held.hands[pawn];
    }
    if (seat != kNone && seat < table.setup.players) {
        const int side = table.pawns[seat].side;
        view.held.missions[side] = state.held.missions[side];
    }
    for (int team = 0; team < 2 && table.match; ++team) {
        const Match::Team& who = table.match->teams[team];
        if (who.seat == seat || (who.pawn != kNone && table.confides(who.pawn, seat)))
            view.held.raceCards[team] = state.held.raceCards[team];
    }
    return view;
}

}  // namespace wc::year
