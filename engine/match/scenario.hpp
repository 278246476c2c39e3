#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "script/folders.hpp"

namespace wc {

/// Someone who rides on a statue.
struct Rider {
    Square square = kNoSquare;
    bool isPlayer = false;
    bool mustSurvive = false;
    std::string falls;  ///< What is told when its mount is taken.
    std::string lost;   ///< What is told of a win that its fall has spoilt.

    std::string figure;
    std::array<float, 3> perch{};
    std::array<float, 3> colour{};
};

/// A position with a story, and terms on which alone it is won. docs/scenarios.md describes the
/// scripts.
struct Scenario {
    struct Tale {
        std::string heading;
        std::string text;
    };

    std::string id;
    std::string name;
    VariantPtr variant;
    std::string fen;
    Side side = Side::White;  ///< The player's.
    int level = 0;            ///< The computer's, off the composed line.
    std::vector<Move> line;
    std::vector<Rider> riders;

    std::string opening;
    std::string task;
    Tale won;
    std::string beaten;
    std::string drawn;

    /// The riders whose mounts these moves have taken, each with the number of moves until then.
    std::vector<std::pair<const Rider*, int>> unseated(const std::vector<Move>& moves) const;
    /// Those still mounted, on the squares that they have come to.
    std::vector<Rider> mounted(const std::vector<Move>& moves) const;
    bool isWon(const std::vector<Move>& moves, const Outcome& outcome) const;
    /// The ending, or what went wrong.
    Tale verdict(const std::vector<Move>& moves, const Outcome& outcome) const;
};

/// A built-in scenario or the player's (userData/scenarios/*.lua) by its id; or any by its path.
/// Throws an InputError.
Scenario loadScenario(const Folders& folders, const std::string& idOrPath);
/// Whether a script returns something with an `opening`, as only a scenario does.
bool isScenario(const std::filesystem::path& file, const Folders& folders);

struct ScenarioEntry {
    std::filesystem::path path;
    std::string name;  ///< Its id, if the script has a mistake.
};
std::vector<ScenarioEntry> listScenarios(const Folders& folders);

}  // namespace wc
