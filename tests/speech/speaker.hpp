#pragma once

#include <array>
#include <string>

#include "voice/recording.hpp"

namespace wc::test {

struct Speaker {
    const char* program;
    const char* voice;
};

constexpr std::array<Speaker, 8> kSpeakers{{{"flite", "rms"},
                                            {"flite", "slt"},
                                            {"flite", "awb"},
                                            {"flite", "kal16"},
                                            {"espeak-ng", "en-us"},
                                            {"espeak-ng", "en-us+f3"},
                                            {"espeak-ng", "en-us+m3"},
                                            {"espeak-ng", "en-gb"}}};

/// Synthesised speech, with a pause before and after. Throws if the program is not installed.
voice::Recording say(const std::string& text, const Speaker& speaker = kSpeakers[0]);

}  // namespace wc::test
