#include "app/learn/puzzling.hpp"

#include "rules/text.hpp"
#include "ui/learn/words.hpp"
#include "ui/phrases.hpp"

namespace wc::app {

Puzzling::Puzzling(Academy& academy, std::vector<learn::Puzzle> puzzles)
    : Practising(puzzles.front().variant, puzzles.front().task()),
      academy_(academy),
      puzzles_(std::move_iterator(puzzles.begin()), std::move_iterator(puzzles.end())),
      mates_(puzzle().endsInWin()) {}

void Puzzling::goBack() {
    mates_ = puzzle().endsInWin();
    begin(puzzle().variant, puzzle().task());
}

void Puzzling::goOn() {
    if (drill().isDone() && puzzles_.size() == 1) return leaveFor(input::Screen::Puzzles);
    if (!drill().isDone()) puzzles_.push_back(puzzle());
    puzzles_.pop_front();
    goBack();
}

void Puzzling::noteProgress() {
    if (misses() > 0 || hints() > 0) helped_.insert(puzzle().key());
    if (drill().isDone()) academy_.notePuzzle(puzzle(), !helped_.contains(puzzle().key()));
}

std::optional<Square> Puzzling::hintedPiece() const {
    const std::optional<Move> move = hints() == 1 ? drill().suggestion() : std::nullopt;
    return move ? std::optional(move->from()) : std::nullopt;
}

std::vector<scene::Mark> Puzzling::marks() const {
    std::vector<scene::Mark> marks = Practising::marks();
    if (const std::optional<Square> square = hintedPiece())
        marks.push_back({scene::Mark::Type::Hint, *square});
    return marks;
}

ui::CoachView Puzzling::coach() const {
    using Mood = ui::CoachView::Mood;
    const std::string side = ui::sideName(*variant(), drill().player());
    const int moves = puzzle().solverMoves();
    ui::CoachView coach{Mood::Asking, ui::gradeName(learn::gradeOf(puzzle().rating)),
                        tr("Left to solve: {}", puzzles_.size() - (isOver() ? 1 : 0)),
                        !mates_      ? tr("You play {}. Find the best move.", side)
                        : moves == 1 ? tr("You play {}. Give mate in one move.", side)
                                     : tr("You play {}. Give mate in {} moves.", side, moves)};
    coach.list = input::Screen::Puzzles;
    coach.canSkip = puzzles_.size() > 1;
    if (isOver()) {
        coach.mood = Mood::Done;
        coach.remark = helped_.contains(puzzle().key()) ? tr("Solved!") : tr("Solved, first time!");
        if (const std::string themes = ui::themeNames(puzzle().themes); !themes.empty())
            coach.remark += '\n' + themes;
        coach.onward = puzzles_.size() > 1 ? tr("Next puzzle (Enter)") : tr("More puzzles (Enter)");
    } else if (const std::optional<learn::Drill::Slip>& wrong = slip()) {
        coach.mood = Mood::Correcting;
        coach.remark = wrong->text;
    } else if (const std::optional<Square> square = hintedPiece()) {
        coach.words += '\n' + tr("Move the piece on {}.", variant()->board.name(*square));
    } else if (drill().rightMoves() > 0 && !drill().isDone()) {
        coach.mood = Mood::Encouraging;
        coach.remark = tr("That is the move. Keep going!");
    }
    return coach;
}

}  // namespace wc::app
