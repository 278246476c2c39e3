#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace wc::trainer {

struct Options {
    std::string variant = "chess";
    int games = 1000;
    std::uint64_t nodes = 3000;
    std::uint64_t seed = 0;
    int jobs = 1;
    std::optional<int> depth{};  ///< Of `play`, in place of `nodes`.

    // Of `tune` and `network`.
    std::vector<std::string> files{};
    std::optional<int> epochs{};
    float caution = 1;

    // Of `network`.
    bool onward = false;  ///< From the network in use.
    bool stages = false;  ///< One for each stage of a game, whatever the network in use.
    std::optional<float> rate{};

    /// Of `compare`: a file; or empty, for the weights that the rules alone give.
    std::string rivalWeights{};
};

/// Each writes its product to `out` and its progress to `log`, and throws an InputError.
void runPlay(const Options& options, std::ostream& out);
void runTune(const Options& options, std::ostream& out, std::ostream& log);
void runNetwork(const Options& options, std::ostream& out, std::ostream& log);
void runCompare(const Options& options, std::ostream& out);

}  // namespace wc::trainer
