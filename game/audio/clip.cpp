#include "audio/clip.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <utility>

#include "audio/audio.hpp"

#include "audio/angles.hpp"

namespace wc::audio {
namespace {

constexpr float kRate = kSampleRate;
constexpr float kHighest = 17000.0F;
constexpr float kSixtyDecibels = 6.908F;  // In nepers.

std::size_t framesIn(float seconds) { return static_cast<std::size_t>(seconds * kRate); }

float ease(float share) { return share * share * (3.0F - 2.0F * share); }

}  // namespace

void Filter::tune(float hertz) {
    const float slope = std::tan(kPi * std::min(hertz, kHighest) / kRate);
    const float scale = 2.0F / (1.0F + slope * (slope + damping_));
    keep_ = scale - 1.0F;
    couple_ = scale * slope;
    feed_ = couple_ * slope;
}

float swell(float share, float peak) {
    return ease(share < peak ? share / peak : (1.0F - share) / (1.0F - peak));
}

float glide(float from, float to, float share) { return from * std::pow(to / from, share); }

float hertzOf(float note) { return 440.0F * std::exp2((note - 69.0F) / 12.0F); }

std::span<float> Clip::stretch(float at, float seconds) {
    const std::size_t first = framesIn(at);
    const std::size_t count = framesIn(seconds);
    samples_.resize(std::max(samples_.size(), first + count));
    return std::span(samples_).subspan(first, count);
}

void Clip::mode(float at, float hertz, float decay, float gain) {
    if (hertz > kHighest) return;
    // Each sample follows from those one and two strides before it, so the processor can work on a
    // whole stride at once.
    constexpr std::size_t kStride = 8;
    const std::complex<double> turn =
        std::exp(std::complex<double>(-kSixtyDecibels / decay, 2.0 * std::numbers::pi * hertz) /
                 double{kRate});
    std::array<float, kStride> now{};
    std::array<float, kStride> next{};
    std::complex<double> leap = 1.0;
    for (float& sample : now) {
        sample = gain * static_cast<float>(leap.imag());
        leap *= turn;
    }
    std::complex<double> ahead = leap;
    for (float& sample : next) {
        sample = gain * static_cast<float>(ahead.imag());
        ahead *= turn;
    }
    const auto first = static_cast<float>(2.0 * leap.real());
    const auto second = static_cast<float>(std::norm(leap));
    // On to 80 dB down, where stopping cannot be heard.
    const std::span<float> out = stretch(at, decay * 1.35F);
    for (std::size_t start = 0; start + kStride <= out.size(); start += kStride) {
        for (std::size_t i = 0; i < kStride; ++i) {
            out[start + i] += now[i];
            now[i] = std::exchange(next[i], first * next[i] - second * now[i]);
        }
    }
}

void Clip::softMode(float at, float hertz, float decay, float gain) {
    // A brief twin in antiphase cancels the corner at the start.
    mode(at, hertz, decay, gain);
    mode(at, hertz, 0.012F, -gain);
}

void Clip::noise(float at, float seconds, float sharpness,
                 const std::function<Band(float)>& shape) {
    const std::span<float> out = stretch(at, seconds);
    const std::size_t block = std::clamp<std::size_t>(out.size() / 64, 8, 128);
    // Two in series: one alone lets through a skirt of hiss.
    Filter first(1000.0F, sharpness);
    Filter second = first;
    float gain = 0.0F;
    for (std::size_t start = 0; start < out.size(); start += block) {
        const std::size_t end = std::min(start + block, out.size());
        const Band band = shape(static_cast<float>(end) / static_cast<float>(out.size()));
        first.tune(band.hertz);
        second.tune(band.hertz);
        // A narrow band holds little of the noise's power; make that up.
        const float wanted = band.gain * std::sqrt(0.3F * kRate * sharpness / band.hertz);
        const float target = end == out.size() ? 0.0F : wanted;
        const float step = (target - gain) / static_cast<float>(end - start);
        for (std::size_t i = start; i < end; ++i) {
            out[i] += gain * second.bandPass(first.bandPass(between(-1.0F, 1.0F)));
            gain += step;
        }
    }
}

void Clip::tone(float at, float seconds, const std::function<Band(float)>& shape) {
    constexpr std::size_t kBlock = 96;
    const std::span<float> out = stretch(at, seconds);
    float phase = 0.0F;
    float gain = 0.0F;
    for (std::size_t start = 0; start < out.size(); start += kBlock) {
        const std::size_t end = std::min(start + kBlock, out.size());
        const Band band = shape(static_cast<float>(end) / static_cast<float>(out.size()));
        const float target = end == out.size() || band.hertz > kHighest ? 0.0F : band.gain;
        const float step = (target - gain) / static_cast<float>(end - start);
        const float turn = 2.0F * kPi * band.hertz / kRate;
        const float twice = 2.0F * std::cos(turn);
        float last = std::sin(phase - turn);
        float now = std::sin(phase);
        for (std::size_t i = start; i < end; ++i) {
            out[i] += gain * now;
            last = std::exchange(now, twice * now - last);
            gain += step;
        }
        phase = std::fmod(phase + turn * static_cast<float>(end - start), 2.0F * kPi);
    }
}

void Clip::burst(float at, float hertz, float decay, float gain) {
    noise(at, decay * 1.2F, 0.6F, [=](float share) {
        return Band{hertz * (1.0F - 0.55F * share),
                    gain * std::exp(-1.2F * kSixtyDecibels * share)};
    });
}

void Clip::saturate(float drive) {
    normalise();
    for (float& sample : samples_) {
        const float driven = sample * drive;
        sample = driven / std::sqrt(1.0F + driven * driven);
    }
}

std::vector<float> Clip::once() && {
    removeInfrasound();
    const std::size_t rise = framesIn(0.0004F);
    for (std::size_t i = 0; i < rise; ++i) {
        samples_[i] *= ease(static_cast<float>(i) / static_cast<float>(rise));
    }
    normalise();
    // A tail too faint to hear would only hold a voice.
    while (std::abs(samples_.back()) < 5e-4F) samples_.pop_back();
    const std::size_t fall = samples_.size() / 8;
    for (std::size_t i = 0; i < fall; ++i) {
        samples_[samples_.size() - 1 - i] *= ease(static_cast<float>(i) / static_cast<float>(fall));
    }
    return std::move(samples_);
}

std::vector<float> Clip::looped(float seconds) && {
    removeInfrasound();
    const std::size_t length = framesIn(seconds);
    for (std::size_t i = length; i < samples_.size(); ++i) samples_[i % length] += samples_[i];
    samples_.resize(length);
    normalise();
    return std::move(samples_);
}

void Clip::removeInfrasound() {
    samples_.resize(samples_.size() + framesIn(0.05F));  // Room for the filter to settle.
    Filter filter(32.0F, 0.7F);
    for (float& sample : samples_) sample = filter.highPass(sample);
}

void Clip::normalise() {
    float peak = 0.0F;
    for (const float sample : samples_) peak = std::max(peak, std::abs(sample));
    const float scale = 1.0F / peak;
    for (float& sample : samples_) sample *= scale;
}

}  // namespace wc::audio
