#include "voice/recording.hpp"

#include <algorithm>
#include <cmath>

#include "rules/random.hpp"

namespace wc::voice {
namespace {

constexpr int kSlice = kSampleRate / 100;
constexpr int kMargin = kSampleRate / 4;
constexpr int kFewestLoudSlices = 10;
constexpr float kFaintest = 60.0F;
constexpr float kLoudness = 6000.0F;
/// The model learnt from rooms, and is misled by the dead silence of a noise gate.
constexpr float kHiss = 70.0F;

std::vector<float> loudnessOfSlices(const Recording& recording) {
    std::vector<float> slices;
    for (std::size_t at = 0; at + kSlice <= recording.size(); at += kSlice) {
        double sum = 0.0;
        double squares = 0.0;
        for (std::size_t i = at; i < at + kSlice; ++i) {
            sum += recording[i];
            squares += recording[i] * recording[i];
        }
        // About the mean, since cheap microphones add a constant.
        const double variance = (squares - sum * sum / kSlice) / kSlice;
        slices.push_back(static_cast<float>(std::sqrt(std::max(variance, 0.0))));
    }
    return slices;
}

}  // namespace

Recording speechIn(const Recording& recording) {
    const std::vector<float> slices = loudnessOfSlices(recording);
    if (slices.size() < kFewestLoudSlices) return {};
    std::vector<float> sorted = slices;
    std::ranges::sort(sorted);
    // Not the very loudest, which may be the click of the key.
    const float peak = sorted[sorted.size() - 3];
    const float room = sorted[sorted.size() / 20];
    const float threshold = std::max({peak / 30, std::min(room * 3, peak / 2), kFaintest});
    const auto loud = [threshold](float slice) { return slice > threshold; };
    if (peak < room * 2 || std::ranges::count_if(slices, loud) < kFewestLoudSlices) return {};

    const auto first = std::ranges::find_if(slices, loud) - slices.begin();
    const auto last = slices.rend() - std::find_if(slices.rbegin(), slices.rend(), loud);
    Random random(0);
    Recording speech;
    for (auto at = first * kSlice - kMargin; at < last * kSlice + kMargin; ++at) {
        const bool recorded = at >= 0 && at < std::ssize(recording);
        const float sample = recorded ? static_cast<float>(recording[at]) * kLoudness / peak : 0.0F;
        speech.push_back(static_cast<std::int16_t>(
            std::clamp(sample + random.between(-kHiss, kHiss), -32767.0F, 32767.0F)));
    }
    return speech;
}

float latestLoudness(const Recording& recording) {
    const auto count = std::min<std::ptrdiff_t>(std::ssize(recording), kSampleRate / 10);
    float loudest = kFaintest;
    for (const float slice : loudnessOfSlices({recording.end() - count, recording.end()}))
        loudest = std::max(loudest, slice);
    return std::min(std::log(loudest / kFaintest) / std::log(kLoudness / kFaintest), 1.0F);
}

}  // namespace wc::voice
