#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "input/intent.hpp"

namespace wc::ui {

/// Stands in place of the players and the moves, during a lesson or a puzzle.
struct CoachView {
    enum class Mood { Asking, Encouraging, Correcting, Done };
    Mood mood = Mood::Asking;
    std::string title;
    std::string place;  ///< "Step 2 of 4".
    std::string words;  ///< What to do.
    std::string remark{};
    std::string onward{};  ///< What comes next, once it is done.
    bool canHint = false;
    bool canSkip = false;
    input::Screen list = input::Screen::Lessons;
};

/// What there is to learn, and how far the player has come. It outlasts a frame, so the scripts'
/// texts in it are not yet translated.
struct LearnView {
    struct Lesson {
        std::filesystem::path script;
        std::string name;
        std::string summary;
        int steps = 0;  ///< None if the script has a mistake.
        int stepsDone = 0;

        bool isDone() const { return steps > 0 && stepsDone >= steps; }
    };
    struct Course {
        std::string name;  ///< Empty for the lessons that name none.
        std::vector<Lesson> lessons;
    };

    struct Grade {
        int puzzles = 0;
        int solved = 0;
        int unaided = 0;
    };
    struct Shelf {
        std::string name;
        bool isFile = false;
        std::vector<Grade> grades{};
        std::vector<std::string> notes{};  ///< On what a file's reader left out.
    };

    struct Level {
        int level = 0;
        int won = 0;
        int drawn = 0;
        int lost = 0;
    };
    struct Results {
        std::string game;
        std::vector<Level> levels;
    };

    std::vector<Course> courses;
    std::vector<Shelf> shelves;  ///< An opened file is the last.
    int filesOpened = 0;
    std::vector<Results> results;
};

}  // namespace wc::ui
