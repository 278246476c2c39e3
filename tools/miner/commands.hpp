#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

/// The commands of wizardchess-miner. Each prints a file of puzzles on `out`, and the rest on
/// `log`. They throw an InputError.
namespace wc::miner {

struct Options {
    std::vector<std::string> files;
    std::string variant = "chess";
    std::uint64_t nodes = 40'000;
    int each = 30;
    std::string engine;  ///< Empty for our own.
    int every = 1;
};

void runMine(const Options& options, std::ostream& out, std::ostream& log);
/// Prints the puzzles that hold, and gives the number of those that do not.
int runConfirm(const Options& options, std::ostream& out, std::ostream& log);
/// Joins files, with our own ratings and themes, game by game and from the easiest up.
void runGrade(const Options& options, std::ostream& out, std::ostream& log);

}  // namespace wc::miner
