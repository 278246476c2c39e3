#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

/// A harness hands any bytes to one parser, and checks what comes out. None can start a program, or
/// open a file that its input names.
namespace wc::fuzz {

using Seeds = std::vector<std::string>;

struct Harness {
    const char* name;
    /// Whether the parser accepted the input. Any exception is a fault.
    bool (*feed)(std::string_view input);
    /// Good inputs, made from the project's own samples.
    Seeds (*seeds)();
};

extern const Harness kFen;
extern const Harness kMoves;
extern const Harness kXiangqi;
extern const Harness kPgn;
extern const Harness kUciEngine;
extern const Harness kUciClient;
extern const Harness kSaves;
extern const Harness kSettings;
extern const Harness kScripts;

inline constexpr std::array kHarnesses{&kFen,       &kMoves, &kXiangqi,  &kPgn,    &kUciEngine,
                                       &kUciClient, &kSaves, &kSettings, &kScripts};

}  // namespace wc::fuzz
