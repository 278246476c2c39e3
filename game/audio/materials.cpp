#include "audio/materials.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "audio/audio.hpp"

namespace wc::audio {

void addKnock(Clip& clip, float at, float hertz, float gain) {
    // An irregular lump has crowded, unrelated modes, and stone damps them in a few dozen cycles.
    float partial = hertz;
    float level = 0.42F * gain;
    for (int i = 0; i < 10; ++i) {
        const float decay = clip.about(0.95F, 0.35F) / std::sqrt(partial) * 1.7F;
        clip.mode(at + clip.between(0.0F, 0.0008F), partial, decay, clip.about(level, 0.6F));
        partial *= clip.between(1.12F, 1.45F);
        level *= 0.88F;
    }
    clip.burst(at, hertz * 1.6F, 2.0F / std::sqrt(hertz), 0.6F * gain);
    clip.burst(at, 2200.0F + hertz, 0.014F, 0.4F * gain);
}

void addThud(Clip& clip, float at, float hertz, float decay, float gain) {
    // The pitch drops as the contact relaxes.
    const float keep = std::exp(-6.9F / (decay * kSampleRate));
    const float relax = std::exp(-1.0F / (0.012F * kSampleRate));
    const float turn = 2.0F * std::numbers::pi_v<float> * hertz / kSampleRate;
    float level = gain;
    float tight = 0.9F;
    float phase = 0.0F;
    for (float& sample : clip.stretch(at, decay * 1.3F)) {
        sample += level * std::sin(phase);
        phase += turn * (1.0F + tight);
        level *= keep;
        tight = tight * relax + 1e-9F;
    }
    // The slab's own modes carry the weight on speakers too small for the fundamental.
    for (const float ratio : {1.7F, 2.6F, 3.7F, 5.1F}) {
        clip.mode(at, clip.about(hertz * ratio), decay * 1.1F / std::sqrt(ratio), gain / ratio);
    }
    clip.burst(at, hertz * 3.0F, decay * 0.8F, 0.6F * gain);
}

void addCrack(Clip& clip, float at, float hertz, float gain) {
    for (int i = 0; i < 6; ++i) {
        clip.burst(at, hertz * clip.between(0.6F, 1.7F), clip.between(0.012F, 0.04F), gain);
        at += clip.between(0.002F, 0.011F);
        gain *= clip.between(0.55F, 0.9F);
    }
}

void addGrains(Clip& clip, float at, const Grains& grains) {
    for (int i = 0; i < grains.count; ++i) {
        const float away = clip.between(0.0F, 1.0F) * clip.between(0.2F, 1.0F);
        const float edge = clip.between(0.0F, 1.0F) < grains.peak ? 0.0F : 1.0F;
        const float when = at + grains.seconds * std::lerp(grains.peak, edge, away);
        // Many are faint and a few are loud, as in any breakage.
        const float size = clip.between(0.25F, 1.0F);
        const float gain = grains.gain * size * size * size * (1.0F - away) * (1.0F - away);
        float hertz = glide(grains.lowHertz, grains.highHertz, clip.between(0.0F, 1.0F));
        for (int partial = 0; partial < 4; ++partial) {
            const float decay = clip.about(0.75F, 0.5F) / std::sqrt(hertz);
            // Stone swallows the top octave; left in, it sounds like glass.
            const float dull = 1.0F + hertz * hertz / (5000.0F * 5000.0F);
            clip.mode(when, hertz, decay, gain * clip.between(-0.7F, 0.7F) / dull);
            hertz *= clip.between(1.15F, 1.6F);
        }
    }
}

void addGrind(Clip& clip, float at, float seconds, float hertz, float gain) {
    const auto resonance = [&](float ratio) { return Filter(clip.about(hertz * ratio), 5.0F); };
    std::array body{resonance(1.0F), resonance(1.8F), resonance(3.1F), resonance(5.2F),
                    resonance(8.5F)};
    Filter dull(hertz * 14.0F, 0.7F);
    const std::span<float> out = clip.stretch(at, seconds);
    float slip = 0.0F;
    float untilSlip = 0.0F;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const float speed = swell(static_cast<float>(i) / static_cast<float>(out.size()), 0.25F);
        untilSlip -= (25.0F + 55.0F * speed) / kSampleRate;
        if (untilSlip <= 0.0F) {
            untilSlip = clip.between(0.25F, 1.75F);
            slip = clip.between(0.3F, 1.0F);
        }
        slip = 0.1F + (slip - 0.1F) * 0.995F;
        const float rub = dull.lowPass(slip * clip.between(-1.0F, 1.0F));
        float sum = 0.2F * rub;
        float level = 3.0F;
        for (Filter& filter : body) {
            sum += level * filter.bandPass(rub);
            level *= 0.7F;
        }
        out[i] += 3.0F * gain * speed * sum;
    }
    addGrains(clip, at,
              {seconds, static_cast<int>(seconds * 170.0F), 900.0F, 4500.0F, 0.4F * gain, 0.3F});
}

void addSteel(Clip& clip, float at, float hertz, float decay, float gain) {
    // A free bar bends in this series, both across its flat and, higher, across its edge.
    for (const float plane : {1.0F, clip.between(1.5F, 1.9F)}) {
        for (const float ratio : {1.0F, 2.756F, 5.404F, 8.933F, 13.34F, 18.64F}) {
            const float partial = clip.about(hertz * plane * ratio, 0.03F);
            const float ring = clip.about(decay, 0.3F) / std::pow(ratio, 0.3F);
            const float level =
                clip.about(ratio > 1.0F ? 0.3F : 0.1F, 0.5F) * gain / (1.0F + partial / 5000.0F);
            clip.mode(at + clip.between(0.0F, 0.0005F), partial, ring, level);
            // A twin, slightly apart, makes it shimmer.
            clip.mode(at, partial + clip.between(3.0F, 11.0F), ring * 0.7F, level * -0.45F);
        }
    }
    clip.burst(at, 4500.0F, 0.04F, 0.7F * gain);
}

void addWhoosh(Clip& clip, float at, float seconds, float hertz, float peak, float gain) {
    // The wake is broad; the eddies that the edge sheds sing above it.
    const auto layer = [&](float ratio, float sharpness, float level) {
        clip.noise(at, seconds, sharpness, [=](float share) {
            const float speed = swell(share, peak);
            return Band{hertz * ratio * (0.35F + 0.65F * speed), gain * level * speed * speed};
        });
    };
    layer(0.5F, 1.0F, 0.8F);
    layer(1.0F, 4.0F, 0.7F);
    layer(2.6F, 1.6F, 0.25F);
}

void addRumble(Clip& clip, float at, float seconds, float hertz, float gain) {
    const float slow = clip.between(14.0F, 22.0F) * seconds;
    const float quick = clip.between(37.0F, 55.0F) * seconds;
    clip.noise(at, seconds, 0.6F, [=](float share) {
        const float roll = 1.0F + 0.35F * std::sin(slow * share) + 0.25F * std::sin(quick * share);
        return Band{hertz * (1.0F - 0.55F * share),
                    gain * roll * swell(share, 0.03F) * std::exp(-2.5F * share)};
    });
}

}  // namespace wc::audio
