#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace wc::trainer {

struct Options {
    std::string variant = "chess";
    int games = 1000;
    std::uint64_t nodes = 3000;
    std::uint64_t seed = 0;
    int jobs = 1;

    // Of `tune`.
    std::vector<std::string> files{};
    int epochs = 40;
    float caution = 1;

    // Of `compare`: how the rival differs, and the time that replaces `nodes`.
    std::string without{};
    std::string rivalWeights{};  ///< A file, or "none" for those derived from the rules.
    int threads = 1;             ///< The rival has one.
    int moveTime = 0;
    int clock = 0;  ///< In milliseconds for the game, and a hundredth of that more each move.
};

/// Each writes its product to `out` and its progress to `log`, and throws an InputError.
void runPlay(const Options& options, std::ostream& out);
void runTune(const Options& options, std::ostream& out, std::ostream& log);
void runCompare(const Options& options, std::ostream& out);

}  // namespace wc::trainer
