#pragma once

// A Quidditch match as everyone sees it. Team 0 is Home, and defends the goals at x = 0.

#include <array>
#include <vector>

#include "tabletop/content.hpp"

namespace wc::year {

struct Option;

constexpr int kPitchLength = 11;
constexpr int kPitchWidth = 5;
constexpr int kCells = kPitchLength * kPitchWidth;
constexpr int kLap = 24;
constexpr int kTurnsOfPlay = 12;

constexpr int cellAt(int x, int y) { return y * kPitchLength + x; }
constexpr int xOf(int cell) { return cell % kPitchLength; }
constexpr int yOf(int cell) { return cell / kPitchLength; }
/// Home's cell, or the same one for Away.
constexpr int cellFor(int team, int cell) { return team == 0 ? cell : kCells - 1 - cell; }
constexpr bool onPitch(int x, int y) {
    const int margin = x < 2 || x > 8 ? 1 : 0;
    return x >= 0 && x < kPitchLength && y >= margin && y < kPitchWidth - margin;
}
constexpr bool isGoal(int cell) { return xOf(cell) == 0 || xOf(cell) == kPitchLength - 1; }
/// The line before this team's goals, from which the other team shoots.
constexpr bool onLineOf(int team, int cell) {
    const int home = cellFor(team, cell);
    return xOf(home) == 1 || home == cellAt(2, 0) || home == cellAt(2, 4);
}
constexpr int kDirections = 8;
/// kNone past the edge.
int cellBeside(int cell, int direction);
/// In steps, over an empty pitch.
int stepsBetween(int from, int to);

/// Each team has a Keeper, two Beaters and three Chasers, numbered in that order, Home's first.
enum class Position { Keeper, Beater, Chaser };
constexpr int kTeamSize = 6;
constexpr int teamOf(int flier) { return flier / kTeamSize; }
constexpr int keeperOf(int team) { return team * kTeamSize; }
constexpr Position positionOf(int flier) {
    const int number = flier % kTeamSize;
    return number == 0 ? Position::Keeper : number < 3 ? Position::Beater : Position::Chaser;
}

struct Ball {
    int cell = kNone;  ///< kNone while it is held.
    int holder = kNone;
};

struct Match {
    struct Team {
        int seat = kNone;
        int pawn = kNone;  ///< kNone for the computer's seat.
        int house = kNone;
        int goals = 0;
        int cards = 0;
        int seeker = 0;  ///< Squares of the lap.
    };
    std::array<Team, 2> teams{};
    std::array<int, 2 * kTeamSize> fliers{};  ///< Their cells; kNone once out of the match.
    Ball quaffle;
    std::array<Ball, 2> bludgers{};
    bool racing = false;
    int toPlay = 0;
    int turn = 0;  ///< From 1, counted for each team.
    int actions = 0;
    bool hasShot = false;

    /// With the Keepers in the middle of their goals.
    static Match lineUp();
    int flierAt(int cell) const;
    int cellOf(const Ball& ball) const {
        return ball.holder == kNone ? ball.cell : fliers[ball.holder];
    }
    int bludgerOf(int flier) const;
    int chasers(int team) const;
    /// All that the team to play may do, apart from ending its turn.
    std::vector<Option> plays() const;
    /// Where a team may put the Quaffle back into play.
    std::vector<int> restarts(int team) const;
};

}  // namespace wc::year
