#include "audio/plucked.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "audio/instruments.hpp"

namespace wc::audio::plucked {
namespace {

/// How strongly a wooden box radiates a frequency.
float soundboard(float hertz) {
    const auto hill = [hertz](float centre, float octaves) {
        const float away = std::log2(hertz / centre) / octaves;
        return std::exp(-away * away);
    };
    return 0.4F + hill(260.0F, 0.6F) + 0.8F * hill(900.0F, 0.5F) + 0.6F * hill(2600.0F, 0.5F);
}

/// A string plucked near its end. `bend` gives its pitch, as a factor, at each time.
void addString(Clip& clip, float at, float note, float decay,
               const std::function<float(float)>& bend, float gain) {
    const float hertz = hertzOf(note);
    const float place = clip.about(0.14F, 0.15F);
    for (int harmonic = 1; static_cast<float>(harmonic) * hertz < 6500.0F; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        // A stiff string's overtones are a little sharp, and die the sooner the higher they are.
        const float own = hertz * order * std::sqrt(1.0F + 6e-5F * order * order);
        const float life = decay / (1.0F + 0.12F * order + own * own / 4e6F);
        const float level = gain * soundboard(own) * std::sin(kPi * order * place) / order;
        if (!bend) {
            clip.mode(at, own, life, level);
            continue;
        }
        clip.tone(at, life, [&](float share) {
            return Band{own * bend(share * life), level * std::pow(1e-3F, share)};
        });
    }
    clip.burst(at, 3200.0F, 0.012F, 0.1F * gain);
    clip.mode(at, clip.about(170.0F), 0.08F, 0.12F * gain);
}

}  // namespace

void addZither(Clip& clip, float at, float note, const Press& press, float gain) {
    const float decay = std::clamp(6.5F - 0.11F * (note - 38.0F), 2.0F, 6.5F);
    if (press.from == 0.0F && press.vibrato == 0.0F)
        return addString(clip, at, note, decay, {}, gain);
    const auto bend = [&](float time) {
        const float slid = swell(std::clamp((time - 0.09F) / 0.17F, 0.0F, 1.0F) / 2, 0.5F);
        const float shaken = std::clamp(2.0F * (time - 0.35F), 0.0F, 1.0F);
        const float semitones =
            press.from * (1.0F - slid) + press.vibrato * shaken * std::sin(2 * kPi * 4.8F * time);
        return std::exp2(semitones / 12.0F);
    };
    addString(clip, at, note, decay, bend, gain);
}

void addSweep(Clip& clip, float at, float note, float gain) {
    constexpr std::array kStrings{-19.0F, -17.0F, -14.0F, -12.0F, -9.0F, -7.0F, -5.0F, -2.0F};
    float force = 0.3F;
    for (const float below : kStrings) {
        addString(clip, at, note + below, 1.8F, {}, gain * force);
        at += clip.about(0.05F, 0.15F);
        force += 0.04F;
    }
    addZither(clip, at + 0.03F, note, {.vibrato = 0.25F}, gain);
}

void addLuteRoll(Clip& clip, float at, float note, float seconds, float gain) {
    const int strokes = static_cast<int>(seconds * 13.0F);
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const float share = (static_cast<float>(stroke) + 0.5F) / static_cast<float>(strokes);
        // Each finger stops the string before it plucks it again.
        addString(clip, at + seconds * share + clip.between(0.0F, 0.008F),
                  note + clip.between(-0.04F, 0.04F), stroke + 1 < strokes ? 0.45F : 1.5F, {},
                  gain * clip.about(0.25F + 0.75F * swell(share, 0.55F), 0.2F));
    }
}

void addWoodblock(Clip& clip, float at, float note, float gain) {
    const float hertz = hertzOf(note);
    clip.mode(at, hertz, 0.16F, gain);
    clip.mode(at, hertz * 1.58F, 0.07F, 0.4F * gain);
    clip.mode(at, hertz * 2.71F, 0.04F, 0.25F * gain);
    clip.burst(at, 2500.0F, 0.01F, 0.3F * gain);
}

void addGong(Clip& clip, float at, float note, float gain) {
    // Its pitch sinks as it rings, and its shimmer comes after the stroke.
    const float hertz = hertzOf(note);
    for (const float ratio : {1.0F, 1.52F, 2.03F, 2.44F, 2.98F, 3.61F, 4.27F, 5.4F, 6.9F, 8.7F}) {
        const float own = hertz * clip.about(ratio, ratio > 1.0F ? 0.02F : 0.0F);
        const float bloom = 0.004F + 0.012F * (ratio - 1.0F);
        clip.tone(at, 4.5F / std::pow(ratio, 0.3F), [=](float share) {
            return Band{own * (1.0F + 0.05F * std::exp(-14.0F * share)),
                        gain / ratio * std::min(share / bloom, 1.0F) * std::pow(1e-3F, share)};
        });
    }
    clip.noise(at, 2.2F, 2.0F, [=](float share) {
        return Band{glide(2600.0F, 1500.0F, share), 0.03F * gain * swell(share, 0.12F)};
    });
    clip.burst(at, 240.0F, 0.1F, 0.3F * gain);
}

void check(Clip& clip, float /*weight*/) {
    addGong(clip, 0.0F, 50.0F, 1.0F);
    addWoodblock(clip, 0.0F, 81.0F, 0.5F);
    // All four strings of the lute at once, and out of tune with each other.
    float at = 0.0F;
    for (const float note : {45.0F, 50.0F, 52.0F, 63.0F}) {
        addString(clip, at, note, 1.6F, {}, 0.45F);
        at += 0.012F;
    }
}

void victory(Clip& clip, float /*weight*/) {
    // The clapper hurries into the major mode, which the score withholds all game.
    constexpr float kArrival = 0.55F;
    for (const float at : {0.0F, 0.18F, 0.31F, 0.4F, 0.47F}) addWoodblock(clip, at, 81.0F, 0.3F);
    addDrum(clip, kArrival, 0.9F);
    addGong(clip, kArrival, 50.0F, 0.6F);
    addLuteRoll(clip, kArrival, 69.0F, 2.2F, 0.2F);
    float at = kArrival;
    for (const float note : {50.0F, 62.0F, 64.0F, 66.0F, 69.0F, 71.0F, 74.0F, 78.0F}) {
        addZither(clip, at, note, {}, 0.4F);
        at += clip.about(0.12F, 0.08F);
    }
    addZither(clip, at + 0.2F, 74.0F, {-3.0F, 0.3F}, 0.55F);
}

void draw(Clip& clip, float /*weight*/) {
    addGong(clip, 0.0F, 43.0F, 0.35F);
    addZither(clip, 0.0F, 50.0F, {}, 0.6F);
    addZither(clip, 0.45F, 69.0F, {-2.0F, 0.2F}, 0.5F);
    addZither(clip, 1.05F, 62.0F, {}, 0.45F);
    addZither(clip, 1.6F, 67.0F, {2.0F, 0.3F}, 0.45F);
}

}  // namespace wc::audio::plucked
