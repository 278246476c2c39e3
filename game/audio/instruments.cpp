#include "audio/instruments.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "audio/audio.hpp"

#include "audio/angles.hpp"

namespace wc::audio {
namespace {

struct Partial {
    float ratio;
    float decay;
    float gain;
};

constexpr std::size_t kCycleSteps = 1024;
using Cycle = std::array<float, kCycleSteps + 1>;

/// How strongly a cello's body radiates a frequency: its air, its plates and its bridge.
float celloBody(float hertz) {
    const auto hill = [hertz](float centre, float octaves) {
        const float away = std::log2(hertz / centre) / octaves;
        return std::exp(-away * away);
    };
    const float hills = 0.35F + 0.5F * hill(105.0F, 0.3F) + 1.2F * hill(200.0F, 0.35F) +
                        1.1F * hill(420.0F, 0.35F) + 0.8F * hill(1500.0F, 0.5F);
    return hills / (1.0F + std::pow(hertz / 2200.0F, 3.0F));
}

/// One period of a bowed string's sawtooth, as heard through one instrument's body.
Cycle bowedCycle(Clip& clip, float hertz) {
    Cycle sine{};
    for (std::size_t i = 0; i < kCycleSteps; ++i) {
        sine[i] = std::sin(kTurn * static_cast<float>(i) / kCycleSteps);
    }
    Cycle cycle{};
    for (std::size_t harmonic = 1; static_cast<float>(harmonic) * hertz < 5500.0F; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        const float gain = clip.about(celloBody(order * hertz) / order, 0.4F);
        const auto phase = static_cast<std::size_t>(clip.between(0.0F, kCycleSteps));
        for (std::size_t i = 0; i <= kCycleSteps; ++i) {
            cycle[i] += gain * sine[(phase + harmonic * i) % kCycleSteps];
        }
    }
    return cycle;
}

class Cellist {
public:
    Cellist(Clip& clip, float note, float gain)
        : hertz_(hertzOf(note)),
          gain_(gain),
          cycle_(bowedCycle(clip, hertz_)),
          vibratoRate_(kTurn * clip.between(4.6F, 6.0F)),
          strokeRate_(kTurn * clip.between(10.0F, 12.5F)) {}

    /// Adds the next few samples, which end at `time`.
    void bow(std::span<float> out, float time, float force, float tremolo) {
        const float stroke = 1.0F - tremolo * (0.5F + 0.5F * std::sin(strokeRate_ * time));
        const float pitch = hertz_ * (1.0F + 0.005F * force * std::sin(vibratoRate_ * time));
        const auto stride = static_cast<std::uint32_t>(pitch / kSampleRate * 0x1p32F);
        float level = std::exchange(level_, gain_ * force * stroke);
        const float levelStep = (level_ - level) / static_cast<float>(out.size());
        constexpr std::uint32_t kStep = (std::uint64_t{1} << 32) / kCycleSteps;
        for (float& sample : out) {
            const std::uint32_t step = phase_ / kStep;
            const float between = static_cast<float>(phase_ % kStep) / kStep;
            sample += level * (cycle_[step] + (cycle_[step + 1] - cycle_[step]) * between);
            level += levelStep;
            phase_ += stride;
        }
    }

private:
    float hertz_;
    float gain_;
    Cycle cycle_;
    float vibratoRate_;
    float strokeRate_;
    float level_ = 0.0F;
    std::uint32_t phase_ = 0;  ///< Wraps once a period.
};

}  // namespace

void addCelesta(Clip& clip, float at, float note, float gain) {
    // The box under each bar favours its fundamental; the felt hammer mutes what lies far above.
    constexpr std::array<Partial, 6> kBar{{{1.0F, 2.4F, 0.8F},
                                           {1.0015F, 1.5F, 0.2F},
                                           {2.0F, 1.0F, 0.07F},
                                           {2.756F, 0.45F, 0.14F},
                                           {5.404F, 0.18F, 0.07F},
                                           {8.933F, 0.07F, 0.03F}}};
    const float hertz = hertzOf(note);
    for (const Partial& partial : kBar) {
        clip.softMode(at, hertz * partial.ratio, partial.decay, gain * partial.gain);
    }
    clip.burst(at, 420.0F, 0.05F, 0.12F * gain);
}

void addStrings(Clip& clip, float at, float note, const Bowing& bowing, float gain) {
    // One leads, so that the section's beating never cancels the note.
    std::array section{Cellist(clip, note, 0.4F),
                       Cellist(clip, note - clip.about(0.11F, 0.3F), 0.2F),
                       Cellist(clip, note + clip.about(0.06F, 0.3F), 0.2F),
                       Cellist(clip, note + clip.about(0.13F, 0.3F), 0.2F)};
    constexpr std::size_t kBlock = 128;
    const std::span<float> out = clip.stretch(at, bowing.seconds);
    Filter pressure(500.0F, 0.6F);
    for (std::size_t end = kBlock; end <= out.size(); end += kBlock) {
        const float time = static_cast<float>(end) / kSampleRate;
        const float force = swell(time / bowing.seconds, bowing.peak);
        std::array<float, kBlock> block{};
        for (float& rosin : block) rosin = 0.03F * force * clip.between(-1.0F, 1.0F);
        for (Cellist& cellist : section) cellist.bow(block, time, force, bowing.tremolo);
        pressure.tune(500.0F + 2600.0F * force * force);  // A harder bow is brighter.
        for (std::size_t i = 0; i < kBlock; ++i) {
            out[end - kBlock + i] += gain * pressure.lowPass(block[i]);
        }
    }
}

void addDrum(Clip& clip, float at, float gain) {
    // A round membrane's modes.
    constexpr std::array<Partial, 8> kSkin{{{1.0F, 1.1F, 0.8F},
                                            {1.594F, 0.9F, 0.55F},
                                            {2.136F, 0.7F, 0.45F},
                                            {2.296F, 0.4F, 0.3F},
                                            {2.653F, 0.55F, 0.3F},
                                            {3.156F, 0.4F, 0.25F},
                                            {3.6F, 0.3F, 0.2F},
                                            {4.6F, 0.25F, 0.15F}}};
    for (const Partial& partial : kSkin) {
        clip.softMode(at + clip.between(0.0F, 0.004F), hertzOf(38.0F) * partial.ratio,
                      partial.decay, gain * clip.about(0.6F * partial.gain, 0.25F));
    }
    clip.burst(at, 330.0F, 0.25F, 0.35F * gain);
    clip.burst(at, 1200.0F, 0.04F, 0.12F * gain);
}

void addBell(Clip& clip, float at, float note, float gain) {
    // Hum, prime, the minor third that makes a bell grave, quint, nominal and those above.
    constexpr std::array<Partial, 9> kBell{{{0.5F, 3.0F, 0.25F},
                                            {1.0F, 2.4F, 0.35F},
                                            {1.189F, 2.0F, 0.35F},
                                            {1.5F, 1.2F, 0.12F},
                                            {2.0F, 1.8F, 0.45F},
                                            {2.99F, 1.0F, 0.25F},
                                            {4.12F, 0.7F, 0.16F},
                                            {5.43F, 0.45F, 0.1F},
                                            {6.8F, 0.3F, 0.07F}}};
    for (const Partial& partial : kBell) {
        const float hertz = hertzOf(note) * partial.ratio;
        const float level = gain * clip.about(0.5F * partial.gain, 0.25F);
        clip.mode(at + clip.between(0.0F, 0.002F), hertz, partial.decay, level);
        clip.mode(at, hertz + clip.between(0.8F, 2.5F), partial.decay * 0.7F, 0.3F * level);
    }
    clip.burst(at, 2400.0F, 0.03F, 0.2F * gain);
}

}  // namespace wc::audio
