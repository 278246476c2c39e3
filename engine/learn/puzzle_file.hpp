#pragma once

#include <filesystem>
#include <string_view>

#include "learn/puzzle.hpp"
#include "script/folders.hpp"

/// Puzzles as lichess publishes them. Our own are in the same form, with a line that gives the
/// version and a column that names the variant.
namespace wc::learn {

/// Reading stops after so many rows: the whole of lichess's file has millions.
constexpr std::size_t kMostPuzzleRows = 20'000;

struct PuzzleFile {
    std::string name;
    std::vector<Puzzle> puzzles{};
    std::size_t rowsLeftOut = 0;
    std::vector<std::string> faults{};  ///< Of the first few of those, each as "file:line: cause".
    bool cutShort = false;              ///< It goes on past kMostPuzzleRows.
};

/// Throws an InputError unless there is at least one good puzzle.
PuzzleFile readPuzzles(const std::filesystem::path& file, const Folders& folders);
/// By its name, or by the text that it begins with.
bool looksLikePuzzles(const std::filesystem::path& file, std::string_view beginning);
std::filesystem::path builtInPuzzles(const Folders& folders);

/// The lines that begin a file of ours.
std::string puzzleHeader();
/// Without a line feed.
std::string toRow(const Puzzle& puzzle);

}  // namespace wc::learn
