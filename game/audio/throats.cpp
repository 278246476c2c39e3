#include "audio/throats.hpp"

#include <array>
#include <cmath>

#include "audio/audio.hpp"
#include "audio/materials.hpp"

namespace wc::audio::throats {
namespace {

/// Some throats that sing one vowel, each with its own pitch and its own moment.
struct Chorus {
    float seconds;
    int throats;
    float hertz;
    float bend;  ///< The pitch at the end, as a share of that at the peak.
    float peak;
    float rasp;  ///< How uneven each pulse is.
    std::array<float, 3> vowel;
};

/// The pulses of every throat go through one mouth, so a crowd costs little more than one voice.
void addChorus(Clip& clip, const Chorus& chorus, float gain) {
    const std::span<float> out = clip.stretch(0.0F, chorus.seconds);
    const auto length = static_cast<float>(out.size());
    std::vector<float> pulses(out.size() + 1);
    for (int throat = 0; throat < chorus.throats; ++throat) {
        const float spread = chorus.throats > 2 ? 0.45F : 0.04F;
        const float own = clip.about(chorus.hertz, spread);
        const float start = clip.between(0.0F, 0.35F * spread) * length;
        const float waver = clip.between(25.0F, 45.0F) * chorus.seconds;
        for (float at = start; at < length - 1.0F;) {
            const float share = (at - start) / (length - start);
            const float loud = swell(share, chorus.peak);
            const float level = loud * clip.about(1.0F, chorus.rasp);
            const auto whole = static_cast<std::size_t>(at);
            const float part = at - static_cast<float>(whole);
            pulses[whole] += level * (1.0F - part);
            pulses[whole + 1] += level * part;
            const float pitch = std::lerp(share < chorus.peak ? 0.75F : chorus.bend, 1.0F, loud) *
                                (1.0F + 0.02F * std::sin(waver * share));
            at += kSampleRate / clip.about(own * pitch, 0.25F * chorus.rasp);
        }
    }
    std::array mouth{Filter(chorus.vowel[0], 4.0F), Filter(chorus.vowel[1], 6.0F),
                     Filter(chorus.vowel[2], 7.0F)};
    Filter lips(2600.0F, 0.7F);
    const float level = 30.0F * gain / std::sqrt(static_cast<float>(chorus.throats));
    for (std::size_t i = 0; i < out.size(); ++i) {
        const float breath = lips.lowPass(pulses[i]);
        out[i] += level * (mouth[0].bandPass(breath) + 0.6F * mouth[1].bandPass(breath) +
                           0.25F * mouth[2].bandPass(breath));
    }
}

void addBreath(Clip& clip, float seconds, float hertz, float sharpness, float peak, float gain) {
    clip.noise(0.0F, seconds, sharpness, [=](float share) {
        const float loud = swell(share, peak);
        return Band{hertz * (0.75F + 0.25F * loud), gain * loud};
    });
}

}  // namespace

void roar(Clip& clip, float weight) {
    const float seconds = 0.6F + 0.7F * weight;
    const float size = glide(1.15F, 0.6F, weight);
    addChorus(clip,
              {seconds,
               2,
               glide(150.0F, 58.0F, weight),
               0.55F,
               0.25F,
               0.8F,
               {620.0F * size, 1150.0F * size, 2500.0F * size}},
              1.6F);
    addBreath(clip, seconds, 1300.0F * size, 1.5F, 0.25F, 0.14F);
    addRumble(clip, 0.0F, seconds, 120.0F, 0.3F * weight);
    clip.saturate(2.5F);
}

void hiss(Clip& clip, float weight) {
    const float seconds = 0.7F + 0.4F * weight;
    addBreath(clip, seconds, glide(6400.0F, 4600.0F, weight), 3.0F, 0.3F, 0.5F);
    addBreath(clip, seconds, glide(3000.0F, 1900.0F, weight), 6.0F, 0.15F, 0.3F);
    addChorus(clip, {seconds, 1, 34.0F, 0.7F, 0.3F, 0.6F, {500.0F, 1700.0F, 2800.0F}},
              0.5F * weight);
}

void chitter(Clip& clip, float weight) {
    const float shell = glide(2400.0F, 1000.0F, weight);
    float at = 0.0F;
    for (int run = 0; run < 4; ++run) {
        const float pitch = clip.about(shell, 0.2F);
        for (int click = 0; click < 6; ++click) {
            const float gain = 0.3F + swell(static_cast<float>(click) / 6.0F, 0.3F);
            clip.mode(at, pitch * (1.0F + 0.05F * static_cast<float>(click)), 0.025F, gain);
            clip.burst(at, 2.3F * pitch, 0.012F, 0.7F * gain);
            at += clip.about(0.019F, 0.2F);
        }
        at += clip.between(0.03F, 0.09F);
    }
}

void wail(Clip& clip, float weight) {
    constexpr float kSeconds = 1.3F;
    addChorus(
        clip,
        {kSeconds, 2, glide(420.0F, 170.0F, weight), 0.6F, 0.45F, 0.1F, {380.0F, 820.0F, 2400.0F}},
        0.5F);
    addBreath(clip, kSeconds, 900.0F, 9.0F, 0.6F, 0.2F);
    addBreath(clip, kSeconds, 2600.0F, 4.0F, 0.75F, 0.07F);
}

void cheer(Clip& clip, float weight) {
    const float seconds = 1.6F + weight;
    addChorus(clip, {seconds, 28, 340.0F, 0.8F, 0.2F, 0.15F, {820.0F, 1400.0F, 2900.0F}}, 0.6F);
    addBreath(clip, seconds, 1300.0F, 0.9F, 0.2F, 0.12F);
    for (int clap = 0; clap < 110; ++clap) {
        const float share = clip.between(0.1F, 1.0F);
        clip.burst(seconds * share, clip.between(900.0F, 2600.0F), 0.025F,
                   clip.between(0.15F, 0.5F) * swell(share, 0.45F));
    }
}

void groan(Clip& clip, float weight) {
    const float seconds = 1.1F + 0.4F * weight;
    addChorus(clip, {seconds, 24, 240.0F, 0.58F, 0.22F, 0.12F, {430.0F, 800.0F, 2600.0F}}, 0.8F);
    addBreath(clip, seconds, 600.0F, 1.2F, 0.22F, 0.08F);
}

}  // namespace wc::audio::throats
