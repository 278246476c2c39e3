#pragma once

// A mono sound in the making. Times are in seconds, and a decay is the time taken to fall 60 dB.
// Whatever is added starts and ends at rest, and the clip grows to hold it.

#include <functional>
#include <span>
#include <vector>

#include "rules/random.hpp"

namespace wc::audio {

/// A state-variable filter, which stays stable while it is retuned.
class Filter {
public:
    Filter(float hertz, float sharpness) : damping_(1.0F / sharpness) { tune(hertz); }

    void tune(float hertz);
    /// Unity gain at the centre.
    float bandPass(float input) { return step(input).band * damping_; }
    float lowPass(float input) { return step(input).low; }
    float highPass(float input) {
        const Taps taps = step(input);
        return input - damping_ * taps.band - taps.low;
    }

private:
    struct Taps {
        float band;
        float low;
    };

    Taps step(float input) {
        // Keeps the state out of the denormal range, where arithmetic is many times slower.
        stir_ = -stir_;
        const float drive = (input + stir_) - low_;
        const float band = keep_ * band_ + couple_ * drive;
        const float low = (low_ + couple_ * band_) + feed_ * drive;
        const Taps taps{0.5F * (band_ + band), 0.5F * (low_ + low)};
        band_ = band;
        low_ = low;
        return taps;
    }

    float damping_;
    float keep_ = 0.0F;
    float couple_ = 0.0F;
    float feed_ = 0.0F;
    float band_ = 0.0F;
    float low_ = 0.0F;
    float stir_ = 1e-15F;
};

struct Band {
    float hertz;
    float gain;
};

/// 0 at both ends of 0 to 1, and 1 at `peak`, without corners.
float swell(float share, float peak);
/// From one frequency to another by equal musical steps.
float glide(float from, float to, float share);
/// A MIDI note's frequency.
float hertzOf(float note);

class Clip {
public:
    explicit Clip(Random random) : random_(random) {}

    float between(float low, float high) { return random_.between(low, high); }
    float about(float value, float spread = 0.1F) {
        return value * between(1.0F - spread, 1.0F + spread);
    }

    /// The samples of a stretch of time, to add to. Valid until the next addition.
    std::span<float> stretch(float at, float seconds);
    /// One decaying resonance.
    void mode(float at, float hertz, float decay, float gain);
    /// The same, struck with felt.
    void softMode(float at, float hertz, float decay, float gain);
    /// A band of noise that moves as `shape` says, given the share of its time that has passed.
    void noise(float at, float seconds, float sharpness, const std::function<Band(float)>& shape);
    /// A pure tone that moves in the same way.
    void tone(float at, float seconds, const std::function<Band(float)>& shape);
    /// A band of noise that is struck and decays, darkening as it does.
    void burst(float at, float hertz, float decay, float gain);
    /// Rounds off the peaks so far, which gives a blow more body at the same height.
    void saturate(float drive);

    /// The finished sound, with a peak of 1.
    std::vector<float> once() &&;
    /// The same, with all that lies past `seconds` laid over the start, so that it has no seam.
    std::vector<float> looped(float seconds) &&;

private:
    void removeInfrasound();
    void normalise();

    Random random_;
    std::vector<float> samples_;
};

}  // namespace wc::audio
