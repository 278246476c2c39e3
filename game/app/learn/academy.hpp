#pragma once

#include <memory>
#include <set>

#include "learn/lesson.hpp"
#include "learn/progress.hpp"
#include "learn/puzzle_file.hpp"
#include "match/storage.hpp"
#include "script/variant_loader.hpp"
#include "ui/learn/view.hpp"

namespace wc::app {

/// The lessons and puzzles on offer, and the player's progress, which it keeps on disk.
class Academy {
public:
    /// Unless it `keepsFiles`, it reads no progress and writes none.
    Academy(Folders folders, bool keepsFiles);

    const Folders& folders() const { return folders_; }
    const learn::Progress& progress() const { return progress_; }
    /// The player has not yet played a game, a step or a puzzle.
    bool hasNewcomer() const { return progress_ == learn::Progress{} && !unreadable_; }

    /// Reads the folders again.
    void listLessons();
    /// In the same course; null after its last.
    const learn::LessonEntry* lessonAfter(const std::string& id) const;

    /// True once: the caller then reads the built-in puzzles, for shelveBuiltIn().
    bool takeNeedOfPuzzles() { return !std::exchange(puzzlesAskedFor_, true); }
    void shelveBuiltIn(const learn::PuzzleFile& file);
    /// In place of any file that was opened before.
    void shelveOpened(learn::PuzzleFile file);
    /// Those of a grade that are left to solve; or else to solve unaided; or else all.
    std::vector<learn::Puzzle> puzzlesToDo(std::size_t shelf, int grade) const;

    void noteSteps(const std::string& lesson, int done);
    void notePuzzle(const learn::Puzzle& puzzle, bool unaided);
    void beginGame() { gameCounted_ = false; }
    /// After each move. Only a game's first ending counts, whatever is then taken back.
    void noteGame(const Match& match);

    /// `variants` give the games their names.
    std::shared_ptr<const ui::LearnView> view(const std::vector<VariantEntry>& variants) const;
    /// What has gone wrong with the file of progress, each told once.
    std::vector<std::string> takeMessages();

private:
    struct PuzzleShelf {
        learn::PuzzleFile file;
        bool opened = false;
    };

    ui::LearnView::Shelf summaryOf(const PuzzleShelf& shelf) const;
    /// Reads the file, to which another copy of the game may have added.
    void catchUp();
    void keep();

    Folders folders_;
    std::filesystem::path file_;  ///< Empty if nothing is to be written.
    learn::Progress progress_;
    bool unreadable_ = false;
    bool gameCounted_ = false;

    std::vector<learn::LessonEntry> lessons_;
    std::vector<PuzzleShelf> shelves_;
    bool puzzlesAskedFor_ = false;
    int filesOpened_ = 0;
    mutable std::shared_ptr<const ui::LearnView> view_;  ///< Null after any change.

    std::vector<std::string> messages_;
    std::set<std::string> told_;
    BackgroundWriter writer_;
};

}  // namespace wc::app
