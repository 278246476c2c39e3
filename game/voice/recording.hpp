#pragma once

#include <cstdint>
#include <vector>

namespace wc::voice {

constexpr int kSampleRate = 16'000;
using Recording = std::vector<std::int16_t>;

/// The speech in it, at the loudness that the decoder is used to. Empty if there is none.
Recording speechIn(const Recording& recording);

/// Of its last moment, for a meter: from 0, silence, to 1.
float latestLoudness(const Recording& recording);

}  // namespace wc::voice
