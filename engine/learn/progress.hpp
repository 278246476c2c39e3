#pragma once

#include <map>
#include <string>
#include <string_view>

namespace wc {
class Match;
}

namespace wc::learn {

/// What a player has done so far. It only ever grows.
struct Progress {
    enum class Solved { WithHelp, Unaided };
    struct Tally {
        int won = 0;
        int drawn = 0;
        int lost = 0;
        bool operator==(const Tally&) const = default;
    };

    bool hasPlayed = false;                 ///< Any game at all.
    std::map<std::string, int> lessons;     ///< By id: the steps that are done.
    std::map<std::string, Solved> puzzles;  ///< By Puzzle::key.
    /// Against the computer: by the variant's id, and then by level.
    std::map<std::string, std::map<int, Tally>> results;

    /// Throws an InputError if the text is damaged or comes from a newer version.
    static Progress fromJson(std::string_view text);
    std::string toJson() const;

    int stepsDone(const std::string& lesson) const;
    void noteSteps(const std::string& lesson, int done);
    void notePuzzle(const std::string& key, Solved how);
    /// Counts a finished game between a person and a level, if it began from the variant's start.
    void noteResult(const Match& match);
    /// Takes in whatever the other has done beyond this.
    void absorb(const Progress& other);

    bool operator==(const Progress&) const = default;
};

}  // namespace wc::learn
