#pragma once

#include <AL/al.h>

#include <vector>

namespace wc::audio {

/// One finished sound, handed to the OpenAL device in use.
class Take {
public:
    explicit Take(const std::vector<float>& samples);

    ALuint buffer() const { return buffer_; }
    /// The highest peak still to come, this far in.
    float peakAfter(float seconds) const;

private:
    ALuint buffer_ = 0;
    std::vector<float> peaks_;
};

}  // namespace wc::audio
