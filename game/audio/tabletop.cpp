#include "audio/tabletop.hpp"

#include <cmath>

#include "audio/instruments.hpp"
#include "audio/materials.hpp"

namespace wc::audio::tabletop {
namespace {

/// A board of the table or the tray, which has few modes and soon loses them.
void addPlank(Clip& clip, float at, float hertz, float gain) {
    for (const float ratio : {1.0F, 1.9F, 3.1F, 4.9F})
        clip.mode(at, clip.about(hertz * ratio), 0.11F / std::sqrt(ratio), gain / ratio);
}

void addGlass(Clip& clip, float at, float hertz, float decay, float gain) {
    for (const float ratio : {1.0F, 2.32F, 4.25F})
        clip.mode(at, clip.about(hertz * ratio, 0.02F), decay / ratio, gain / ratio);
}

/// A bubble's note rises as it nears the air.
void addBubble(Clip& clip, float at, float hertz, float gain) {
    clip.tone(at, 0.06F, [=](float share) {
        return Band{hertz * (1.0F + 0.7F * share), gain * swell(share, 0.1F)};
    });
}

}  // namespace

void die(Clip& clip, float weight) {
    // A corner lands, and then the face slaps down.
    const float ivory = clip.about(glide(2900.0F, 1700.0F, weight));
    for (const float at : {0.0F, clip.between(0.012F, 0.035F)}) {
        const float gain = at == 0.0F ? 1.0F : clip.between(0.25F, 0.6F);
        addGlass(clip, at, clip.about(ivory), 0.03F, 0.7F * gain);
        clip.burst(at, 3400.0F, 0.012F, 0.6F * gain);
        addPlank(clip, at, glide(420.0F, 300.0F, weight), 0.7F * gain);
    }
}

void pawn(Clip& clip, float weight) {
    // Pewter on felt.
    addPlank(clip, 0.0F, glide(300.0F, 190.0F, weight), 1.0F);
    clip.burst(0.0F, 900.0F, 0.035F, 0.5F);
    addGlass(clip, 0.002F, clip.about(1900.0F), 0.04F, 0.1F);
}

void card(Clip& clip, float weight) {
    const float slide = clip.about(0.16F + 0.08F * weight);
    clip.noise(0.0F, slide, 1.3F, [](float share) {
        return Band{glide(2200.0F, 5200.0F, share), 0.3F * swell(share, 0.75F)};
    });
    clip.burst(0.9F * slide, 2600.0F, 0.03F, 1.0F);
    addPlank(clip, 0.95F * slide, 260.0F, 0.3F);
}

void trinket(Clip& clip, float weight) {
    addSteel(clip, 0.0F, clip.about(glide(1700.0F, 1200.0F, weight)), 0.25F, 0.5F);
    addCelesta(clip, 0.03F, 81.0F, 0.4F);
    addCelesta(clip, clip.about(0.12F), 86.0F, 0.5F);
}

void gems(Clip& clip, float weight) {
    constexpr int kGems = 16;
    for (int gem = 0; gem < kGems; ++gem) {
        const float share = (static_cast<float>(gem) + clip.between(0.0F, 1.0F)) / kGems;
        addGlass(clip, 0.5F * share, clip.about(glide(3600.0F, 1500.0F, weight), 0.3F), 0.22F,
                 clip.between(0.3F, 1.0F) * (1.1F - share));
    }
}

void flames(Clip& clip, float weight) {
    const float seconds = 0.8F + 0.4F * weight;
    addWhoosh(clip, 0.0F, seconds, glide(700.0F, 420.0F, weight), 0.18F, 0.8F);
    addRumble(clip, 0.0F, seconds, 170.0F, 0.6F);
    for (int spark = 0; spark < 26; ++spark) {
        const float share = clip.between(0.05F, 1.0F);
        clip.burst(seconds * share, clip.between(1400.0F, 5000.0F), 0.012F, 0.7F * (1.1F - share));
    }
    clip.saturate(1.6F);
}

void portkey(Clip& clip, float weight) {
    // A wind that whirls faster and faster, and lets go.
    constexpr float kSeconds = 0.8F;
    for (const float hertz : {330.0F, 820.0F}) {
        clip.noise(0.0F, kSeconds, 5.0F, [=](float share) {
            const float whirl = std::sin(50.0F * share * share);
            return Band{hertz * glide(1.0F, 2.6F - weight, share) * (1.0F + 0.2F * whirl),
                        0.4F * swell(share, 0.85F) * (1.0F + 0.5F * whirl)};
        });
    }
    addBubble(clip, kSeconds - 0.03F, 320.0F, 0.9F);
    addPlank(clip, kSeconds, 180.0F, 0.7F);
}

void enGarde(Clip& clip, float weight) {
    // A ruff on the drum, and a fifth held under it.
    for (const float at : {0.0F, 0.09F, 0.18F}) addDrum(clip, at, 0.3F + at);
    addDrum(clip, 0.32F, 0.9F);
    for (const float note : {50.0F, weight < 0.5F ? 57.0F : 56.0F})
        addStrings(clip, 0.28F, note, {1.0F, 0.1F, 0.5F}, 0.35F);
}

void hex(Clip& clip, float weight) {
    addWhoosh(clip, 0.0F, 0.1F, 2400.0F, 0.5F, 0.5F);
    const float top = clip.about(glide(3400.0F, 1700.0F, weight));
    for (const float ratio : {1.0F, 1.52F}) {
        clip.noise(0.03F, 0.34F, 22.0F, [=](float share) {
            return Band{top * ratio * glide(1.0F, 0.2F, std::sqrt(share)),
                        0.6F * swell(share, 0.05F) * (1.0F + 0.4F * std::sin(90.0F * share))};
        });
    }
    for (int spark = 0; spark < 9; ++spark)
        addGlass(clip, clip.between(0.04F, 0.3F), clip.between(3000.0F, 6000.0F), 0.08F, 0.12F);
}

void sting(Clip& clip, float weight) {
    clip.burst(0.0F, 2400.0F, 0.06F, 1.2F);
    addThud(clip, 0.002F, clip.about(glide(150.0F, 80.0F, weight)), 0.18F + 0.2F * weight, 1.0F);
    clip.noise(0.01F, 0.35F, 2.0F, [](float share) {
        return Band{glide(5200.0F, 1800.0F, share), 0.22F * swell(share, 0.05F)};
    });
    clip.saturate(2.2F);
}

void ward(Clip& clip, float weight) {
    // A great glass bowl, struck with felt.
    clip.burst(0.0F, 3000.0F, 0.03F, 0.4F);
    for (const float note : {62.0F, 74.0F, 81.0F, 88.0F}) {
        const float hertz = hertzOf(note + (weight < 0.5F ? 7.0F : 0.0F));
        clip.softMode(0.0F, hertz, 1.1F, 0.4F);
        clip.softMode(0.0F, hertz + clip.between(4.0F, 8.0F), 0.9F, 0.3F);
    }
}

void heal(Clip& clip, float weight) {
    addWhoosh(clip, 0.0F, 0.6F, 1500.0F, 0.6F, 0.08F);
    float at = 0.0F;
    for (const float note : {69.0F, 74.0F, 77.0F, weight < 0.5F ? 86.0F : 81.0F}) {
        addCelesta(clip, at, note, 0.4F);
        at += clip.about(0.09F);
    }
}

void flask(Clip& clip, float weight) {
    clip.burst(0.0F, 4500.0F, 0.05F, 1.0F);
    for (int shard = 0; shard < 14; ++shard) {
        const float late = clip.between(0.0F, 1.0F);
        addGlass(clip, 0.3F * late * late, clip.between(2200.0F, 6000.0F), 0.14F,
                 0.6F - 0.4F * late);
        addBubble(clip, 0.08F + 0.5F * late, clip.about(glide(800.0F, 450.0F, weight), 0.5F), 0.2F);
    }
    addWhoosh(clip, 0.01F, 0.4F, 1100.0F, 0.1F, 0.35F);
}

void broom(Clip& clip, float weight) {
    const float seconds = clip.about(0.45F + 0.55F * weight);
    addWhoosh(clip, 0.0F, seconds, clip.about(760.0F), 0.4F, 0.7F);
    // The robe flaps, and the twigs sing lower as they pass.
    const float flaps = clip.about(130.0F) * seconds;
    clip.noise(0.0F, seconds, 1.2F, [=](float share) {
        return Band{260.0F, 0.3F * swell(share, 0.45F) * (1.0F + 0.8F * std::sin(flaps * share))};
    });
    clip.noise(0.0F, seconds, 14.0F, [](float share) {
        return Band{2100.0F - 350.0F * std::tanh(8.0F * (share - 0.4F)),
                    0.12F * swell(share, 0.4F)};
    });
}

void bludger(Clip& clip, float weight) {
    addPlank(clip, 0.0F, clip.about(glide(620.0F, 440.0F, weight)), 1.2F);
    clip.burst(0.0F, 1900.0F, 0.03F, 1.2F);
    addSteel(clip, 0.002F, clip.about(300.0F), 0.3F, 0.4F);
    clip.noise(0.03F, 0.4F, 6.0F, [](float share) {
        return Band{glide(420.0F, 190.0F, share),
                    0.3F * swell(share, 0.15F) * (1.0F + 0.7F * std::sin(75.0F * share))};
    });
    clip.saturate(2.0F);
}

void snitch(Clip& clip, float weight) {
    // Clockwork wings, in darts.
    constexpr float kSeconds = 0.8F;
    const float dart = clip.about(11.0F, 0.3F);
    for (float at = 0.0F; at < kSeconds;) {
        const float speed = 1.0F + 0.3F * std::sin(dart * at);
        const float gain = swell(at / kSeconds, 0.3F) * speed * speed;
        clip.burst(at, 3200.0F * speed, 0.012F, 0.5F * gain);
        clip.mode(at, glide(5200.0F, 4200.0F, weight), 0.03F, 0.15F * gain);
        at += 1.0F / (62.0F * speed);
    }
    addCelesta(clip, 0.05F, 93.0F, 0.12F);
}

void whistle(Clip& clip, float weight) {
    // The pea goes round, and makes the note flutter.
    const float seconds = 0.3F + 0.4F * weight;
    const auto note = [=](float share) {
        const float pea = std::sin(210.0F * seconds * share);
        return Band{2750.0F + 110.0F * pea, std::sqrt(swell(share, 0.3F)) * (0.75F + 0.25F * pea)};
    };
    clip.noise(0.0F, seconds, 9.0F, [=](float share) {
        return Band{note(share).hertz, 0.25F * note(share).gain};
    });
    clip.tone(0.0F, seconds, note);
}

}  // namespace wc::audio::tabletop
