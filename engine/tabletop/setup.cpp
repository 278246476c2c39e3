#include "tabletop/setup.hpp"

#include <algorithm>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::year {

int fewestPlayers(Mode mode) { return mode == Mode::Solo ? 1 : 2; }

int mostPlayers(Mode mode) {
    if (mode == Mode::Solo) return 1;
    if (mode == Mode::Quidditch) return 2;
    return mode == Mode::Voldemort ? 4 : kMostSeats;
}

std::vector<int> Setup::sides() const {
    int teams = players;
    if (mode == Mode::Team) teams = oneTeam ? 1 : teamsOfThree ? (players + 2) / 3 : players / 2;
    std::vector<int> bySeat(players);
    for (int seat = 0; seat < players; ++seat)
        bySeat[seat] = mode == Mode::Voldemort ? std::min(seat, 1) : seat % teams;
    return bySeat;
}

void Setup::check() const {
    const int fewest = fewestPlayers(mode);
    const int most = mostPlayers(mode);
    if (players >= fewest && players <= most) return;
    const std::string_view name = kModeNames[static_cast<int>(mode)];
    throw InputError(fewest == most
                         ? tr("the {} game is for {}, not {}", name, most, players)
                         : tr("the {} game is for {} to {}, not {}", name, fewest, most, players));
}

}  // namespace wc::year
