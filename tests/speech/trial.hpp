#pragma once

#include <cstdint>
#include <iosfwd>

namespace wc::test {

struct Tally {
    int said = 0;
    int right = 0;    ///< Done at once.
    int offered = 0;  ///< Asked about, with the right move among the choices.
    int wrong = 0;    ///< Something else was played, or taken back.
};

struct TrialResult {
    Tally legal;
    Tally others;
};

/// Says so many legal commands to the interpreter, and so many illegal or unrelated things, in
/// turn in each voice and variant. Writes a line for each, and then a table.
TrialResult runTrial(std::uint64_t seed, int legal, int others, std::ostream& report);

}  // namespace wc::test
