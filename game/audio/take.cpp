#include "audio/take.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "audio/audio.hpp"

namespace wc::audio {
namespace {

constexpr std::size_t kFramesPerPeak = 512;

}  // namespace

Take::Take(const std::vector<float>& samples) : peaks_(samples.size() / kFramesPerPeak + 1) {
    std::vector<std::int16_t> packed(samples.size());
    float peak = 0.0F;
    for (std::size_t i = samples.size(); i-- > 0;) {
        packed[i] = static_cast<std::int16_t>(samples[i] * 32767.0F);
        peak = std::max(peak, std::abs(samples[i]));
        peaks_[i / kFramesPerPeak] = peak;
    }
    alGenBuffers(1, &buffer_);
    alBufferData(buffer_, AL_FORMAT_MONO16, packed.data(),
                 static_cast<ALsizei>(packed.size() * sizeof(std::int16_t)), kSampleRate);
}

float Take::peakAfter(float seconds) const {
    const std::size_t index = static_cast<std::size_t>(seconds * kSampleRate) / kFramesPerPeak;
    return index < peaks_.size() ? peaks_[index] : 0.0F;
}

}  // namespace wc::audio
