#include "app/learn/academy.hpp"

#include <algorithm>

#include "match/match.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::app {
namespace {

using Solved = learn::Progress::Solved;

constexpr std::size_t kMaxProgressBytes = 64 << 20;

std::optional<Solved> howSolved(const learn::Progress& progress, const learn::Puzzle& puzzle) {
    const auto found = progress.puzzles.find(puzzle.key());
    return found == progress.puzzles.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

Academy::Academy(Folders folders, bool keepsFiles) : folders_(std::move(folders)) {
    if (!keepsFiles) return;
    file_ = folders_.userData / "progress.json";
    catchUp();
}

void Academy::catchUp() {
    std::error_code unreachable;
    if (file_.empty() || unreadable_ || !std::filesystem::exists(file_, unreachable)) return;
    try {
        progress_.absorb(learn::Progress::fromJson(readWholeFile(file_, kMaxProgressBytes)));
    } catch (const InputError& error) {
        unreadable_ = true;
        messages_.push_back(
            tr("Your progress in {} cannot be read: {}.\n\nThe file is left as it is. Until it is "
               "mended or removed, new progress is not kept.",
               file_.string(), error.what()));
    }
}

void Academy::keep() {
    view_.reset();
    if (!file_.empty() && !unreadable_) writer_.write(file_, progress_.toJson());
}

std::vector<std::string> Academy::takeMessages() {
    for (const std::string& error : writer_.takeErrors()) {
        if (told_.insert(error).second) messages_.push_back(error);
    }
    return std::exchange(messages_, {});
}

void Academy::listLessons() {
    lessons_ = learn::listLessons(folders_);
    view_.reset();
}

const learn::LessonEntry* Academy::lessonAfter(const std::string& id) const {
    const auto lesson = std::ranges::find(lessons_, id, &learn::LessonEntry::id);
    if (lessons_.end() - lesson < 2 || lesson[1].course != lesson->course) return nullptr;
    return &lesson[1];
}

void Academy::shelveBuiltIn(const learn::PuzzleFile& file) {
    std::vector<PuzzleShelf> byGame;
    for (const learn::Puzzle& puzzle : file.puzzles) {
        if (byGame.empty() || byGame.back().file.name != puzzle.variant->name)
            byGame.push_back({{puzzle.variant->name}});
        byGame.back().file.puzzles.push_back(puzzle);
    }
    shelves_.insert(shelves_.begin(), byGame.begin(), byGame.end());
    // An opened file has moved along, and should stay the one in view.
    if (filesOpened_ > 0) ++filesOpened_;
    view_.reset();
}

void Academy::shelveOpened(learn::PuzzleFile file) {
    std::erase_if(shelves_, [](const PuzzleShelf& shelf) { return shelf.opened; });
    shelves_.push_back({std::move(file), true});
    ++filesOpened_;
    view_.reset();
}

std::vector<learn::Puzzle> Academy::puzzlesToDo(std::size_t shelf, int grade) const {
    if (shelf >= shelves_.size()) return {};
    std::map<std::optional<Solved>, std::vector<learn::Puzzle>> byState;
    for (const learn::Puzzle& puzzle : shelves_[shelf].file.puzzles) {
        if (learn::gradeOf(puzzle.rating) == grade)
            byState[howSolved(progress_, puzzle)].push_back(puzzle);
    }
    return byState.empty() ? std::vector<learn::Puzzle>() : std::move(byState.begin()->second);
}

void Academy::noteSteps(const std::string& lesson, int done) {
    catchUp();
    progress_.noteSteps(lesson, done);
    keep();
}

void Academy::notePuzzle(const learn::Puzzle& puzzle, bool unaided) {
    catchUp();
    progress_.notePuzzle(puzzle.key(), unaided ? Solved::Unaided : Solved::WithHelp);
    keep();
}

void Academy::noteGame(const Match& match) {
    const bool ends = match.outcome() && !std::exchange(gameCounted_, true);
    if (progress_.hasPlayed && !ends) return;
    catchUp();
    if (ends) progress_.noteResult(match);
    progress_.hasPlayed = true;
    keep();
}

ui::LearnView::Shelf Academy::summaryOf(const PuzzleShelf& shelf) const {
    const learn::PuzzleFile& file = shelf.file;
    ui::LearnView::Shelf summary{file.name, shelf.opened};
    summary.grades.resize(learn::kGrades);
    for (const learn::Puzzle& puzzle : file.puzzles) {
        ui::LearnView::Grade& grade = summary.grades[learn::gradeOf(puzzle.rating)];
        const std::optional<Solved> how = howSolved(progress_, puzzle);
        ++grade.puzzles;
        grade.solved += how ? 1 : 0;
        grade.unaided += how == Solved::Unaided ? 1 : 0;
    }
    if (file.cutShort) {
        summary.notes.push_back(
            tr("The file is long, so only its first {} rows were read.", learn::kMostPuzzleRows));
    }
    if (file.rowsLeftOut > 0)
        summary.notes.push_back(tr("Rows left out for a mistake: {}.", file.rowsLeftOut));
    summary.notes.insert(summary.notes.end(), file.faults.begin(), file.faults.end());
    return summary;
}

std::shared_ptr<const ui::LearnView> Academy::view(
    const std::vector<VariantEntry>& variants) const {
    if (view_) return view_;
    auto view = std::make_shared<ui::LearnView>();
    for (const learn::LessonEntry& lesson : lessons_) {
        if (view->courses.empty() || view->courses.back().name != lesson.course)
            view->courses.push_back({lesson.course, {}});
        view->courses.back().lessons.push_back({lesson.path, lesson.name, lesson.summary,
                                                lesson.steps, progress_.stepsDone(lesson.id)});
    }
    for (const PuzzleShelf& shelf : shelves_) view->shelves.push_back(summaryOf(shelf));
    view->filesOpened = filesOpened_;
    for (const auto& [id, tallies] : progress_.results) {
        const auto known = std::ranges::find(variants, id, &VariantEntry::id);
        ui::LearnView::Results& results = view->results.emplace_back();
        results.game = known != variants.end() && known->variant ? known->variant->name : id;
        for (const auto& [level, tally] : tallies)
            results.levels.push_back({level, tally.won, tally.drawn, tally.lost});
    }
    return view_ = std::move(view);
}

}  // namespace wc::app
