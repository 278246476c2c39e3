#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "learn/task.hpp"
#include "script/folders.hpp"

namespace wc::learn {

/// The texts of a step and of a lesson are the script's: translate them when they are shown.
struct Step {
    Task task;
    std::string say;
    std::string tip;   ///< After a wrong move. May be empty.
    std::string well;  ///< When it is done.
    SquareSet marks;
    SquareSet dangers;
    bool showsTheWay = false;  ///< From the start, and not only as a hint.
};

/// docs/learning.md describes the scripts.
struct Lesson {
    std::string id;
    std::string name;
    VariantPtr variant;  ///< Whose board it is on. A step's own rules may lack the kings.
    std::vector<Step> steps;
};

struct LessonEntry {
    std::filesystem::path path;
    std::string id;      ///< Empty if the script has a mistake.
    std::string name;    ///< Then its file's.
    std::string course;  ///< May be empty.
    std::string summary{};
    int order = 0;
    int steps = 0;
};

/// The built-in lessons and the player's (userData/lessons/*.lua), course by course, in order.
std::vector<LessonEntry> listLessons(const Folders& folders);
/// By its id, or any by its path. Every step is checked to have a solution. Throws an InputError.
Lesson loadLesson(const Folders& folders, const std::string& idOrPath);
/// Whether a script returns something with `steps`, as only a lesson does.
bool isLesson(const std::filesystem::path& file, const Folders& folders);

}  // namespace wc::learn
