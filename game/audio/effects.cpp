#include "audio/effects.hpp"

#include <cmath>
#include <stdexcept>

#include "audio/gear.hpp"
#include "audio/instruments.hpp"
#include "audio/materials.hpp"
#include "audio/plucked.hpp"
#include "audio/tabletop.hpp"
#include "audio/throats.hpp"

namespace wc::audio {
namespace {

void wake(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 2600.0F, 0.7F);
    for (const float at : {0.09F, 0.2F, 0.29F}) {
        const float when = clip.about(at, 0.25F);
        addCrack(clip, when, clip.between(1300.0F, 3200.0F), clip.between(0.3F, 0.7F));
        addKnock(clip, when, clip.about(glide(420.0F, 220.0F, weight), 0.3F), 0.35F);
    }
    addGrind(clip, 0.05F, 0.7F, glide(170.0F, 100.0F, weight), 0.45F);
    addGrains(clip, 0.25F, {0.7F, 70, 2000.0F, 7000.0F, 0.2F});
}

void grind(Clip& clip, float weight) {
    const float seconds = clip.about(0.75F);
    addGrind(clip, 0.0F, seconds, glide(210.0F, 110.0F, weight), 1.0F);
    clip.noise(0.0F, seconds, 0.8F, [](float share) {
        return Band{80.0F, 0.3F * swell(share, 0.3F)};
    });
}

void step(Clip& clip, float weight) {
    addThud(clip, 0.0F, clip.about(glide(105.0F, 62.0F, weight)), 0.17F + 0.17F * weight, 0.8F);
    const float foot = glide(380.0F, 190.0F, weight);
    addKnock(clip, 0.0F, clip.about(foot), 0.7F);
    addKnock(clip, clip.between(0.03F, 0.06F), clip.about(foot * 1.4F), 0.3F);  // The toe.
    addGrains(clip, 0.005F, {0.2F, 26, 1400.0F, 5500.0F, 0.25F});
    clip.saturate(1.8F);
}

void hoof(Clip& clip, float weight) {
    // The rim lands and then the sole, and the hollow between them gives the clop.
    const float hollow = clip.about(glide(720.0F, 470.0F, weight));
    const float sole = clip.between(0.018F, 0.034F);
    addKnock(clip, 0.0F, hollow * 1.5F, 0.55F);
    addKnock(clip, sole, hollow * 0.7F, 0.8F);
    clip.mode(sole, hollow, 0.09F, 0.8F);
    addThud(clip, 0.0F, clip.about(100.0F), 0.16F, 0.5F);
    addGrains(clip, sole, {0.14F, 14, 1800.0F, 6000.0F, 0.15F});
    clip.saturate(1.3F);
}

void land(Clip& clip, float weight) {
    addThud(clip, 0.0F, clip.about(glide(75.0F, 50.0F, weight)), 0.55F, 1.0F);
    addKnock(clip, 0.0F, clip.about(180.0F), 0.9F);
    addKnock(clip, clip.between(0.05F, 0.09F), clip.about(260.0F), 0.5F);
    addCrack(clip, 0.0F, 1500.0F, 0.4F);
    addRumble(clip, 0.0F, 0.8F, 130.0F, 0.3F);
    addGrains(clip, 0.02F, {0.6F, 70, 900.0F, 5500.0F, 0.25F});
    clip.saturate(1.8F);
}

void swing(Clip& clip, float weight) {
    addWhoosh(clip, 0.0F, clip.about(0.3F + 0.14F * weight),
              clip.about(glide(1150.0F, 480.0F, weight)), 0.5F, 1.0F);
}

void parry(Clip& clip, float weight) {
    const float blade = glide(520.0F, 330.0F, weight);
    addSteel(clip, 0.0F, clip.about(blade), 2.2F, 1.0F);
    addSteel(clip, 0.003F, clip.about(blade * 1.3F), 1.1F, 0.6F);
    addThud(clip, 0.0F, 130.0F, 0.12F, 0.45F);
    // One edge slides off the other, in sparks.
    clip.noise(0.01F, 0.24F, 7.0F, [](float share) {
        return Band{glide(3600.0F, 7000.0F, share), 0.18F * swell(share, 0.15F)};
    });
    addGrains(clip, 0.01F, {0.35F, 30, 5000.0F, 9000.0F, 0.3F});
    clip.saturate(1.4F);
}

void blowCut(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 3400.0F, 1.5F);
    addSteel(clip, 0.0F, clip.about(glide(560.0F, 380.0F, weight)), 0.8F, 0.55F);
    addKnock(clip, 0.002F, clip.about(330.0F), 1.1F);
    addThud(clip, 0.004F, clip.about(glide(88.0F, 62.0F, weight)), 0.45F, 1.0F);
    clip.noise(0.005F, 0.22F, 1.6F, [](float share) {
        return Band{glide(4800.0F, 1100.0F, share), 0.3F * swell(share, 0.06F)};
    });
    addRumble(clip, 0.01F, 0.9F, 170.0F, 0.22F);
    addGrains(clip, 0.02F, {0.8F, 120, 1100.0F, 7000.0F, 0.4F});
    clip.saturate(3.4F);
}

void blowCrush(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 2100.0F, 1.6F);
    addCrack(clip, clip.about(0.035F), 1000.0F, 0.9F);
    addKnock(clip, 0.0F, clip.about(170.0F), 1.2F);
    addKnock(clip, 0.012F, clip.about(310.0F), 0.9F);
    addThud(clip, 0.003F, clip.about(glide(66.0F, 47.0F, weight)), 0.8F, 1.2F);
    addGrains(clip, 0.0F, {0.25F, 90, 350.0F, 2200.0F, 0.8F});
    addRumble(clip, 0.01F, 1.3F, 140.0F, 0.35F);
    addGrains(clip, 0.05F, {1.0F, 120, 900.0F, 6000.0F, 0.35F});
    clip.saturate(3.6F);
}

void blowSear(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 3000.0F, 1.5F);
    addKnock(clip, 0.0F, clip.about(260.0F), 0.9F);
    addThud(clip, 0.003F, clip.about(glide(92.0F, 66.0F, weight)), 0.4F, 0.9F);
    // The stone spits and whines as the light bores in.
    clip.noise(0.005F, 0.5F, 8.0F, [](float share) {
        return Band{glide(1400.0F, 3400.0F, share), 0.25F * swell(share, 0.1F)};
    });
    addGrains(clip, 0.0F, {0.6F, 220, 1600.0F, 7500.0F, 0.55F});
    addRumble(clip, 0.01F, 0.7F, 200.0F, 0.2F);
    clip.saturate(3.0F);
}

/// Glassy grains on the notes of the score's home chord, running from one octave to another.
void sparkle(Clip& clip, float at, float seconds, float fromOctave, float toOctave, float gain) {
    constexpr int kGrains = 36;
    constexpr float kNotes[] = {74.0F, 76.0F, 77.0F, 81.0F};
    for (int i = 0; i < kGrains; ++i) {
        const float share = (static_cast<float>(i) + clip.between(0.0F, 1.0F)) / kGrains;
        const float octave = std::lerp(fromOctave, toOctave, share);
        const int rung = static_cast<int>(4.0F * octave + clip.between(0.0F, 3.9F));
        const int octavesUp = rung / 4;
        const float hertz = hertzOf(kNotes[rung % 4] + static_cast<float>(12 * octavesUp));
        const float level = gain * clip.about(0.2F + swell(share, 0.7F), 0.5F);
        clip.softMode(at + seconds * share, clip.about(hertz, 0.004F), 0.45F, level);
        clip.softMode(at + seconds * share, hertz * 2.756F, 0.12F, 0.3F * level);
    }
}

void cast(Clip& clip, float weight) {
    const float seconds = clip.about(0.85F);
    const float root = glide(330.0F, 220.0F, weight);
    for (const float ratio : {1.0F, 1.5F, 2.52F, 4.0F}) {
        clip.noise(0.0F, seconds, 16.0F, [=](float share) {
            return Band{root * ratio * glide(1.0F, 2.0F, share), 0.3F * swell(share, 0.75F)};
        });
    }
    addWhoosh(clip, 0.0F, seconds, 330.0F, 0.75F, 0.35F);
    sparkle(clip, 0.0F, seconds * 0.85F, 0.0F, 2.0F, 0.15F);
}

void bolt(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 4200.0F, 0.6F);
    addThud(clip, 0.0F, clip.about(glide(120.0F, 80.0F, weight)), 0.3F, 0.7F);
    for (const float from : {1500.0F, 2900.0F, 5200.0F}) {
        const float hertz = clip.about(from);
        clip.noise(0.0F, 0.6F, 9.0F, [=](float share) {
            return Band{hertz * glide(1.0F, 0.22F, std::sqrt(share)),
                        0.45F * swell(share, 0.03F) * (1.0F - share)};
        });
    }
    addWhoosh(clip, 0.0F, 0.55F, 800.0F, 0.12F, 0.55F);
    sparkle(clip, 0.02F, 0.35F, 2.0F, 1.0F, 0.05F);
    clip.saturate(1.5F);
}

void lightning(Clip& clip, float weight) {
    // The stroke and its return strokes, an arc that spits between them, and then the thunder.
    for (const float at : {0.0F, 0.07F, 0.19F}) {
        const float when = clip.about(at, 0.25F);
        addCrack(clip, when, 4200.0F, 1.6F - 4.0F * at);
        clip.burst(when, 1100.0F, 0.25F, 0.8F - 2.0F * at);
    }
    float spit = 0.0F;
    while (spit < 0.5F) {
        clip.burst(spit, clip.between(2000.0F, 7000.0F), 0.012F, clip.about(0.55F - spit, 0.8F));
        spit += clip.about(0.009F, 0.4F);
    }
    addThud(clip, 0.01F, glide(70.0F, 52.0F, weight), 0.7F, 0.8F);
    addRumble(clip, 0.03F, 2.2F, 120.0F, 0.55F);
    addRumble(clip, 0.06F, 1.3F, 420.0F, 0.25F);
    clip.saturate(2.4F);
}

void shatter(Clip& clip, float weight) {
    addCrack(clip, 0.0F, 2800.0F, 1.2F);
    addThud(clip, 0.012F, clip.about(glide(85.0F, 58.0F, weight)), 0.45F, 0.6F);
    // The great pieces part first, then the lesser, then grit and dust.
    for (int i = 0; i < 16; ++i) {
        const float late = clip.between(0.0F, 1.0F);
        const float at = 0.5F * late * late;
        const float hertz = glide(330.0F, 190.0F, weight) * clip.between(1.0F, 4.0F);
        addKnock(clip, at, hertz, 0.8F - 0.55F * late);
        if (i % 4 == 0) addCrack(clip, at, 2000.0F, 0.8F - 0.6F * late);
    }
    addGrains(clip, 0.0F, {0.9F, 200, 450.0F, 2800.0F, 0.7F});
    addGrains(clip, 0.04F, {1.7F, 380, 1400.0F, 6000.0F, 0.3F});
    addRumble(clip, 0.0F, 1.3F, 190.0F, 0.25F);
    addRumble(clip, 0.05F, 1.6F, 3200.0F, 0.035F);
    clip.saturate(2.2F);
}

void rubble(Clip& clip, float weight) {
    const float hertz = clip.about(glide(2300.0F, 190.0F, weight), 0.15F);
    addKnock(clip, 0.0F, hertz, 1.0F);
    // A shard never lands flat: a second corner follows the first.
    addKnock(clip, clip.between(0.012F, 0.05F), clip.about(hertz, 0.2F), clip.between(0.15F, 0.5F));
    addThud(clip, 0.0F, clip.about(glide(190.0F, 80.0F, weight)), 0.08F + 0.14F * weight,
            0.7F * weight * weight);
    addGrains(
        clip, 0.004F,
        {0.1F + 0.15F * weight, 5 + static_cast<int>(16.0F * weight), 1800.0F, 7000.0F, 0.2F});
    clip.saturate(1.4F);
}

void sweep(Clip& clip, float weight) {
    addGrind(clip, 0.0F, 1.1F, glide(330.0F, 220.0F, weight), 0.35F);
    addGrains(clip, 0.0F, {1.2F, 240, 500.0F, 4500.0F, 0.6F, 0.4F});
    addWhoosh(clip, 0.0F, 1.2F, 520.0F, 0.4F, 0.18F);
}

void mend(Clip& clip, float weight) {
    // A ruin run backwards: the pieces gather, and lock.
    const float lock = clip.about(0.7F, 0.04F);
    addGrains(clip, 0.0F, {lock, 190, 600.0F, 5500.0F, 0.55F, 1.0F});
    addWhoosh(clip, 0.0F, lock + 0.06F, 850.0F, 0.88F, 0.3F);
    sparkle(clip, 0.0F, lock, 0.0F, 1.0F, 0.06F);
    addKnock(clip, lock, clip.about(glide(340.0F, 200.0F, weight)), 0.7F);
    addThud(clip, lock, 85.0F, 0.3F, 0.5F);
}

void promote(Clip& clip, float /*weight*/) {
    addCrack(clip, 0.0F, 2500.0F, 0.7F);
    addDrum(clip, 0.0F, 0.5F);
    addGrains(clip, 0.0F, {0.7F, 70, 900.0F, 6000.0F, 0.3F});
    sparkle(clip, 0.1F, 0.8F, 0.0F, 2.0F, 0.1F);
    addStrings(clip, 0.0F, 50.0F, {2.0F, 0.45F}, 0.35F);
    addStrings(clip, 0.1F, 57.0F, {1.9F, 0.45F}, 0.3F);
    float at = 0.85F;
    for (const float note : {74.0F, 81.0F, 86.0F, 88.0F}) {
        addCelesta(clip, at, note, 0.28F);
        at += clip.about(0.05F, 0.3F);
    }
}

void swordDrop(Clip& clip, float weight) {
    // Hilt and point strike in turn, ever sooner and softer, until the blade lies flat.
    const float blade = clip.about(glide(340.0F, 240.0F, weight));
    addThud(clip, 0.0F, 95.0F, 0.25F, 0.6F);
    float at = 0.0F;
    float gap = clip.about(0.26F);
    float gain = 1.0F;
    for (int bounce = 0; bounce < 7; ++bounce) {
        addSteel(clip, at, blade, bounce == 0 ? 2.0F : 0.4F + 0.9F * gain, gain);
        addKnock(clip, at, clip.between(400.0F, 900.0F), 0.5F * gain);
        at += clip.about(gap, 0.2F);
        gap *= 0.66F;
        gain *= clip.between(0.6F, 0.82F);
    }
    clip.saturate(1.3F);
}

void check(Clip& clip, float /*weight*/) {
    addBell(clip, 0.0F, 62.0F, 1.0F);
    addDrum(clip, 0.0F, 0.6F);
    addStrings(clip, 0.0F, 50.0F, {1.6F, 0.12F, 0.6F}, 0.3F);
    addStrings(clip, 0.0F, 51.0F, {1.6F, 0.2F, 0.6F}, 0.22F);
}

void victory(Clip& clip, float /*weight*/) {
    // A roll into the major chord that the score withholds all game.
    constexpr float kArrival = 0.5F;
    for (const float at : {0.0F, 0.14F, 0.26F, 0.38F}) addDrum(clip, at, 0.25F + 0.6F * at);
    addDrum(clip, kArrival, 0.9F);
    addBell(clip, kArrival, 74.0F, 0.15F);
    for (const float note : {38.0F, 50.0F, 57.0F, 66.0F}) {
        addStrings(clip, 0.15F, note, {3.8F, 0.17F}, 0.4F);
    }
    float at = kArrival;
    for (const float note : {74.0F, 81.0F, 78.0F, 86.0F, 88.0F, 90.0F}) {
        addCelesta(clip, at, note, 0.35F);
        at += clip.about(0.17F, 0.06F);
    }
}

void draw(Clip& clip, float /*weight*/) {
    // Bare fifths: neither major nor minor.
    addDrum(clip, 0.0F, 0.45F);
    for (const float note : {43.0F, 50.0F, 57.0F})
        addStrings(clip, 0.0F, note, {3.2F, 0.25F}, 0.35F);
    float at = 0.1F;
    for (const float note : {81.0F, 74.0F, 76.0F}) {
        addCelesta(clip, at, note, 0.4F);
        at += clip.about(0.45F, 0.06F);
    }
}

void choose(Clip& clip, float /*weight*/) {
    addKnock(clip, 0.0F, clip.about(760.0F), 0.8F);
    addCelesta(clip, 0.004F, 81.0F, 0.16F);
    addGrains(clip, 0.0F, {0.1F, 8, 2500.0F, 6000.0F, 0.15F});
}

void refuse(Clip& clip, float /*weight*/) {
    // Two dull knocks, falling: a statue that will not budge.
    addKnock(clip, 0.0F, clip.about(270.0F, 0.04F), 0.8F);
    addThud(clip, 0.0F, 125.0F, 0.12F, 0.5F);
    addKnock(clip, 0.11F, clip.about(200.0F, 0.04F), 0.8F);
    addThud(clip, 0.11F, 98.0F, 0.18F, 0.6F);
}

void button(Clip& clip, float /*weight*/) {
    // A brass catch in wood.
    addKnock(clip, 0.0F, clip.about(520.0F, 0.05F), 1.0F);
    addSteel(clip, 0.016F, clip.about(1050.0F, 0.02F), 0.14F, 0.25F);
}

}  // namespace

Effect effectOf(scene::Sound sound) {
    using enum scene::Sound;
    using namespace gear;
    // clang-format off
    switch (sound) {
        case Wake:      return {wake,       4,  -9.0F, 1.5F};
        case Grind:     return {grind,      5, -10.0F, 1.5F};
        case Step:      return {step,       9,  -8.0F, 1.2F};
        case Hoof:      return {hoof,       8,  -9.0F, 1.2F};
        case Land:      return {land,       4,  -6.0F, 1.2F};
        case Swing:     return {swing,      6, -12.0F, 1.5F};
        case Parry:     return {parry,      4,  -9.0F, 1.5F};
        case BlowCut:   return {blowCut,    4,  -7.0F, 1.5F};
        case BlowCrush: return {blowCrush,  4,  -7.0F, 1.5F};
        case BlowSear:  return {blowSear,   3,  -8.5F, 1.5F};
        case Cast:      return {cast,       3, -12.0F, 0.0F};
        case Bolt:      return {bolt,       3, -10.0F, 1.5F};
        case Lightning: return {lightning,  3,  -7.0F, 1.5F};
        case Shatter:   return {shatter,    4, -11.0F, 1.5F};
        case Rubble:    return {rubble,    30,  -9.0F, 2.5F};
        case Sweep:     return {sweep,      3, -13.0F, 1.5F};
        case Mend:      return {mend,       3,  -9.0F, 0.0F};
        case Promote:   return {promote,    2, -12.0F, 0.0F};
        case SwordDrop: return {swordDrop,  2,  -7.0F, 1.0F};
        case Creak:     return {creak,      3, -17.0F, 1.0F};
        case Bowstring: return {bowstring,  3,  -9.0F, 1.0F};
        case Fuse:      return {fuse,       2, -16.0F, 1.0F};
        case Cannon:    return {cannon,     3,  -7.0F, 1.0F};
        case Wing:      return {wing,       4,  -9.0F, 1.5F};
        case Wheel:     return {wheel,      4, -11.0F, 1.5F};
        case Chain:     return {chain,      4, -16.0F, 1.5F};
        case Check:     return {check,      3,  -9.0F, 0.0F};
        case Victory:   return {victory,    2,  -8.0F, 0.0F};
        case Draw:      return {draw,       2, -11.0F, 0.0F};
        case Die:       return {tabletop::die,      8,  -9.0F, 1.5F};
        case Pawn:      return {tabletop::pawn,     6, -12.0F, 1.0F};
        case Card:      return {tabletop::card,     4, -14.0F, 1.5F};
        case Trinket:   return {tabletop::trinket,  3, -14.0F, 0.0F};
        case Gems:      return {tabletop::gems,     3, -14.0F, 1.0F};
        case Flames:    return {tabletop::flames,   2,  -9.0F, 1.5F};
        case Portkey:   return {tabletop::portkey,  2, -12.0F, 1.0F};
        case EnGarde:   return {tabletop::enGarde,  2, -10.0F, 0.0F};
        case Hex:       return {tabletop::hex,      5, -11.0F, 2.0F};
        case Sting:     return {tabletop::sting,    4,  -9.0F, 1.5F};
        case Ward:      return {tabletop::ward,     2, -12.0F, 0.0F};
        case Heal:      return {tabletop::heal,     2, -14.0F, 0.0F};
        case Flask:     return {tabletop::flask,    3, -11.0F, 1.5F};
        case Roar:      return {throats::roar,      4,  -8.0F, 2.0F};
        case Hiss:      return {throats::hiss,      2, -14.0F, 1.5F};
        case Chitter:   return {throats::chitter,   2, -13.0F, 2.0F};
        case Wail:      return {throats::wail,      2, -13.0F, 2.0F};
        case Broom:     return {tabletop::broom,    4, -13.0F, 2.0F};
        case Bludger:   return {tabletop::bludger,  3,  -8.0F, 1.5F};
        case Snitch:    return {tabletop::snitch,   3, -16.0F, 1.0F};
        case Whistle:   return {tabletop::whistle,  2, -18.0F, 0.4F};
        case Cheer:     return {throats::cheer,     2, -10.0F, 0.7F};
        case Groan:     return {throats::groan,     2, -13.0F, 0.7F};
        case Choose:    return {choose,     3, -13.0F, 0.0F, false};
        case Refuse:    return {refuse,     3, -10.0F, 0.4F, false};
        case Button:    return {button,     4, -12.0F, 0.4F, false};
    }
    // clang-format on
    throw std::logic_error("a sound has no effect");
}

Effect effectOf(scene::Sound sound, scene::Ensemble ensemble) {
    Effect effect = effectOf(sound);
    if (ensemble == scene::Ensemble::Bowed) return effect;
    if (sound == scene::Sound::Check) effect.make = plucked::check;
    if (sound == scene::Sound::Victory) effect.make = plucked::victory;
    if (sound == scene::Sound::Draw) effect.make = plucked::draw;
    return effect;
}

}  // namespace wc::audio
