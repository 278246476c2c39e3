#include "tabletop/pitch.hpp"

#include <algorithm>
#include <cstdlib>

#include "tabletop/decision.hpp"

namespace wc::year {
namespace {

bool mayEnter(const Match& match, int flier, int cell) {
    return cell != kNone && match.flierAt(cell) == kNone &&
           isGoal(cell) == (positionOf(flier) == Position::Keeper);
}

/// A shortest way to each cell in reach. Single steps are among them, so no play is left out.
void addFlights(const Match& match, int flier, std::vector<Option>& options) {
    std::array<bool, kCells> seen{};
    const auto extend = [&](int from, const std::vector<int>& path) {
        if (count(path) == match.actions) return;
        for (int direction = 0; direction < kDirections; ++direction) {
            const int cell = cellBeside(from, direction);
            if (cell == kNone || seen[cell] || !mayEnter(match, flier, cell)) continue;
            seen[cell] = true;
            options.push_back({.act = Act::Fly, .square = cell, .value = flier, .path = path});
            options.back().path.push_back(cell);
        }
    };
    std::size_t next = options.size();
    extend(match.fliers[flier], {});
    for (; next < options.size(); ++next) {
        const std::vector<int> path = options[next].path;
        extend(path.back(), path);
    }
}

void addQuafflePlays(const Match& match, int flier, std::vector<Option>& options) {
    const int team = teamOf(flier);
    if (!match.hasShot && onLineOf(1 - team, match.fliers[flier]))
        options.push_back({.act = Act::Shoot, .value = flier});
    for (int direction = 0; direction < kDirections; ++direction) {
        const int cell = cellBeside(match.fliers[flier], direction);
        if (cell == kNone || isGoal(cell)) continue;
        const int there = match.flierAt(cell);
        if (there == kNone || (teamOf(there) == team && positionOf(there) == Position::Chaser))
            options.push_back({.act = Act::Pass, .square = cell, .value = flier});
    }
}

void addSteals(const Match& match, int flier, std::vector<Option>& options) {
    const int victim = match.quaffle.holder;
    if (victim == kNone || teamOf(victim) == teamOf(flier) ||
        positionOf(victim) != Position::Chaser ||
        stepsBetween(match.fliers[flier], match.fliers[victim]) != 1) {
        return;
    }
    for (int direction = 0; direction < kDirections; ++direction) {
        const int exit = cellBeside(match.fliers[victim], direction);
        if (exit == match.fliers[flier] || mayEnter(match, flier, exit))
            options.push_back({.act = Act::Steal, .square = exit, .value = flier});
    }
}

}  // namespace

int cellBeside(int cell, int direction) {
    // Straight before slanting, so that the shortest ways look natural.
    constexpr std::array<int, kDirections> kAlong{1, -1, 0, 0, 1, 1, -1, -1};
    constexpr std::array<int, kDirections> kAcross{0, 0, 1, -1, 1, -1, 1, -1};
    const int x = xOf(cell) + kAlong[direction];
    const int y = yOf(cell) + kAcross[direction];
    return onPitch(x, y) ? cellAt(x, y) : kNone;
}

int stepsBetween(int from, int to) {
    return std::max(std::abs(xOf(from) - xOf(to)), std::abs(yOf(from) - yOf(to)));
}

Match Match::lineUp() {
    constexpr std::array kHome{cellAt(0, 2), cellAt(2, 0), cellAt(2, 4),
                               cellAt(4, 2), cellAt(4, 4), cellAt(2, 2)};
    Match match;
    for (int flier = 0; flier < 2 * kTeamSize; ++flier)
        match.fliers[flier] = cellFor(teamOf(flier), kHome[flier % kTeamSize]);
    match.quaffle.cell = cellAt(5, 2);
    match.bludgers[0].cell = cellAt(3, 0);
    match.bludgers[1].cell = cellAt(7, 4);
    return match;
}

int Match::flierAt(int cell) const {
    const auto* found = std::ranges::find(fliers, cell);
    return found == fliers.end() ? kNone : static_cast<int>(found - fliers.begin());
}

int Match::bludgerOf(int flier) const {
    return bludgers[0].holder == flier ? 0 : bludgers[1].holder == flier ? 1 : kNone;
}

int Match::chasers(int team) const {
    int left = 0;
    for (int flier = keeperOf(team); flier < keeperOf(team + 1); ++flier)
        left += positionOf(flier) == Position::Chaser && fliers[flier] != kNone ? 1 : 0;
    return left;
}

std::vector<Option> Match::plays() const {
    std::vector<Option> options;
    for (int flier = keeperOf(toPlay); flier < keeperOf(toPlay + 1); ++flier) {
        if (fliers[flier] == kNone) continue;
        if (actions >= 1 && quaffle.holder == flier) addQuafflePlays(*this, flier, options);
        if (actions >= 2 && positionOf(flier) == Position::Chaser) addSteals(*this, flier, options);
        for (int direction = 0; direction < kDirections && bludgerOf(flier) != kNone; ++direction) {
            if (const int cell = cellBeside(fliers[flier], direction); cell != kNone)
                options.push_back({.act = Act::Throw, .square = cell, .value = flier});
        }
        addFlights(*this, flier, options);
    }
    return options;
}

std::vector<int> Match::restarts(int team) const {
    std::vector<int> onLine;
    std::vector<int> anywhere;
    for (int cell = 0; cell < kCells; ++cell) {
        if (!onPitch(xOf(cell), yOf(cell)) || isGoal(cell)) continue;
        const int there = flierAt(cell);
        if (there == kNone) anywhere.push_back(cell);
        if (onLineOf(team, cell) &&
            (there == kNone || (teamOf(there) == team && positionOf(there) == Position::Chaser))) {
            onLine.push_back(cell);
        }
    }
    return onLine.empty() ? anywhere : onLine;
}

}  // namespace wc::year
