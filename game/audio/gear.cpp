#include "audio/gear.hpp"

#include <cmath>

#include "audio/materials.hpp"

namespace wc::audio::gear {
namespace {

/// Wood under strain slips in jerks, here at a rate that goes from `slow` to `quick` a second.
void addStrain(Clip& clip, float seconds, float hertz, float slow, float quick, float gain) {
    const float second = clip.about(2.1F);
    const float third = clip.about(3.7F);
    float at = 0.0F;
    while (at < seconds) {
        const float share = at / seconds;
        const float level = gain * clip.about(0.15F + swell(share, 0.7F), 0.4F);
        const float pitch = hertz * (1.0F + 0.2F * share);
        clip.mode(at, pitch, 0.05F, level);
        clip.mode(at, pitch * second, 0.03F, 0.7F * level);
        clip.mode(at, pitch * third, 0.015F, 0.4F * level);
        at += clip.about(1.0F / glide(slow, quick, share), 0.15F);
    }
}

}  // namespace

void creak(Clip& clip, float weight) {
    const float seconds = clip.about(0.42F);
    addStrain(clip, seconds, clip.about(glide(520.0F, 380.0F, weight)), 24.0F, 95.0F, 1.0F);
    // The shaft slides back over the fist.
    clip.noise(0.0F, seconds, 3.0F, [](float share) {
        return Band{glide(2000.0F, 3200.0F, share), 0.08F * swell(share, 0.5F)};
    });
}

void bowstring(Clip& clip, float weight) {
    const float string = clip.about(glide(135.0F, 100.0F, weight), 0.05F);
    for (int harmonic = 1; harmonic <= 14; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        // Drawn from its middle, a string has little of its even harmonics.
        clip.mode(0.0F, string * order, 0.6F / std::sqrt(order),
                  (harmonic % 2 == 1 ? 0.8F : 0.3F) / order);
    }
    addKnock(clip, 0.0F, clip.about(420.0F), 0.8F);
    clip.burst(0.0F, 2600.0F, 0.03F, 0.6F);
    // The arrow goes away with its fletching a-flutter.
    const float flutter = clip.about(110.0F);
    clip.noise(0.01F, 0.4F, 5.0F, [=](float share) {
        return Band{glide(4600.0F, 1900.0F, share),
                    0.3F * swell(share, 0.12F) * (1.0F + 0.4F * std::sin(flutter * share))};
    });
    clip.saturate(1.6F);
}

void fuse(Clip& clip, float /*weight*/) {
    constexpr float kSeconds = 0.55F;
    const float flare = clip.about(40.0F);
    clip.noise(0.0F, kSeconds, 1.8F, [=](float share) {
        return Band{glide(3200.0F, 5600.0F, share),
                    0.2F * swell(share, 0.75F) * (1.0F + 0.4F * std::sin(flare * share))};
    });
    addWhoosh(clip, 0.0F, 0.16F, 900.0F, 0.2F, 0.35F);
    float spit = 0.0F;
    while (spit < kSeconds) {
        clip.burst(spit, clip.between(1500.0F, 6000.0F), 0.012F, clip.between(0.1F, 0.7F));
        spit += clip.between(0.006F, 0.04F);
    }
}

void cannon(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 1900.0F, 1.5F);
    clip.burst(0.0F, 700.0F, 0.45F, 1.3F);
    clip.burst(0.0F, 190.0F, 0.9F, 1.3F);
    addThud(clip, 0.002F, clip.about(glide(58.0F, 44.0F, weight)), 1.0F, 1.6F);
    // The bronze rings on under the smoke.
    addSteel(clip, 0.004F, clip.about(165.0F), 1.6F, 0.22F);
    addRumble(clip, 0.03F, 2.2F, 105.0F, 0.5F);
    addRumble(clip, 0.02F, 1.0F, 1300.0F, 0.1F);
    clip.saturate(4.0F);
}

void wing(Clip& clip, float weight) {
    const float seconds = clip.about(0.3F);
    addWhoosh(clip, 0.0F, seconds, clip.about(glide(460.0F, 300.0F, weight)), 0.4F, 0.8F);
    // The air is slapped at the bottom of the stroke, and the stone feathers rattle.
    clip.noise(0.25F * seconds, 0.17F, 1.2F, [](float share) {
        return Band{glide(150.0F, 70.0F, share), 0.9F * swell(share, 0.25F)};
    });
    addGrains(clip, 0.02F, {seconds, 46, 1200.0F, 4200.0F, 0.3F, 0.45F});
}

void wheel(Clip& clip, float weight) {
    // Longer than the time between cues, so that they join into one roll.
    const float seconds = clip.about(0.7F);
    const float rim = glide(190.0F, 120.0F, weight);
    const float wobble = clip.about(34.0F);
    clip.noise(0.0F, seconds, 1.1F, [=](float share) {
        return Band{rim, 0.4F * swell(share, 0.3F) * (1.0F + 0.35F * std::sin(wobble * share))};
    });
    // The tyre drops into each joint of the floor.
    float at = clip.between(0.02F, 0.06F);
    while (at < 0.8F * seconds) {
        addKnock(clip, at, clip.about(rim * 1.8F, 0.25F),
                 clip.between(0.25F, 0.7F) * swell(at / seconds, 0.25F));
        at += clip.about(0.085F, 0.4F);
    }
    addGrains(clip, 0.0F, {seconds, 70, 700.0F, 3600.0F, 0.22F, 0.3F});
    addStrain(clip, 0.22F, clip.about(640.0F, 0.2F), 130.0F, 80.0F, 0.05F);
}

void chain(Clip& clip, float weight) {
    constexpr int kClinks = 18;
    const float seconds = clip.about(0.34F);
    const float link = glide(2100.0F, 1300.0F, weight);
    for (int i = 0; i < kClinks; ++i) {
        const float share = (static_cast<float>(i) + clip.between(0.0F, 1.0F)) / kClinks;
        const float level = clip.between(0.25F, 1.0F) * (0.15F + swell(share, 0.3F));
        const float hertz = clip.about(link, 0.3F);
        // A ring's modes, which its neighbours soon damp.
        for (const float ratio : {1.0F, 1.47F, 2.83F, 5.42F}) {
            clip.mode(seconds * share, clip.about(hertz * ratio, 0.04F), clip.between(0.05F, 0.2F),
                      level / std::sqrt(ratio));
        }
        clip.burst(seconds * share, 3800.0F, 0.01F, 0.6F * level);
    }
}

}  // namespace wc::audio::gear
