#include "match/scenario.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

struct Fate {
    Square square = kNoSquare;
    std::optional<int> fellAfter{};
};

std::vector<Fate> fatesOf(const Scenario& scenario, const std::vector<Move>& moves) {
    std::vector<Fate> fates;
    fates.reserve(scenario.riders.size());
    for (const Rider& rider : scenario.riders) fates.push_back({rider.square});
    Position position = parseFen(scenario.variant, scenario.fen);
    for (const Move move : moves) {
        const MoveEffect effect = position.effectOf(move);
        position.make(move);
        for (Fate& fate : fates) {
            if (fate.fellAfter) continue;
            if (effect.victim && effect.victim->square == fate.square) {
                fate.fellAfter = position.plies();
            } else if (effect.mover.from == fate.square) {
                fate.square = effect.mover.to;
            } else if (effect.companion && effect.companion->from == fate.square) {
                fate.square = effect.companion->to;
            }
        }
    }
    return fates;
}

const Rider* lostRider(const Scenario& scenario, const std::vector<Move>& moves) {
    for (const auto& [rider, plies] : scenario.unseated(moves)) {
        if (rider->mustSurvive) return rider;
    }
    return nullptr;
}

}  // namespace

std::vector<std::pair<const Rider*, int>> Scenario::unseated(const std::vector<Move>& moves) const {
    const std::vector<Fate> fates = fatesOf(*this, moves);
    std::vector<std::pair<const Rider*, int>> fallen;
    for (std::size_t at = 0; at < riders.size(); ++at) {
        if (const auto plies = fates[at].fellAfter) fallen.emplace_back(&riders[at], *plies);
    }
    return fallen;
}

std::vector<Rider> Scenario::mounted(const std::vector<Move>& moves) const {
    const std::vector<Fate> fates = fatesOf(*this, moves);
    std::vector<Rider> still;
    for (std::size_t at = 0; at < riders.size(); ++at) {
        if (!fates[at].fellAfter) still.emplace_back(riders[at]).square = fates[at].square;
    }
    return still;
}

bool Scenario::isWon(const std::vector<Move>& moves, const Outcome& outcome) const {
    return outcome.winner == side && lostRider(*this, moves) == nullptr;
}

Scenario::Tale Scenario::verdict(const std::vector<Move>& moves, const Outcome& outcome) const {
    if (isWon(moves, outcome)) return {tr(won.heading.c_str()), tr(won.text.c_str())};
    if (outcome.winner == side)
        return {tr("Too high a price"), tr(lostRider(*this, moves)->lost.c_str())};
    if (outcome.winner) return {tr("Defeat"), tr(beaten.c_str())};
    return {tr("No way through"), tr(drawn.c_str())};
}

}  // namespace wc
