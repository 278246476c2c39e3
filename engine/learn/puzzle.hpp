#pragma once

#include <string>
#include <vector>

#include "learn/task.hpp"

namespace wc::learn {

constexpr int kGrades = 5;
/// From 0, the easiest. A puzzle without a rating is of the middle grade.
int gradeOf(std::optional<int> rating);

struct Puzzle {
    std::string id;
    VariantPtr variant;
    std::string fen;
    /// First the other side's mistake; then the solver's moves and the replies in turn.
    std::vector<Move> moves;
    std::optional<int> rating{};
    std::vector<std::string> themes{};  ///< As lichess tags them: "fork", "mateIn2".

    int solverMoves() const { return static_cast<int>(moves.size()) / 2; }
    Task task() const;
    bool endsInWin() const { return hasJustWon(task().solved()); }
    /// Of the rules, the position and the moves, so that progress holds from file to file.
    std::string key() const;
};

}  // namespace wc::learn
