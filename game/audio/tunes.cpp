#include "audio/tunes.hpp"

#include <cmath>

#include "audio/audio.hpp"
#include "audio/instruments.hpp"
#include "audio/materials.hpp"

#include "audio/angles.hpp"

namespace wc::audio {
namespace {

using scene::TunePart;

/// A gliding voice, reedier the lower it is.
void addTone(Clip& clip, const TunePart& part) {
    constexpr float kVibratoHertz = 6.5F;
    const std::span<float> samples = clip.stretch(part.at, part.seconds);
    const float reed = std::min(160.0F / part.hertz, 0.8F);
    float phase = 0.0F;
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const float share = static_cast<float>(at) / static_cast<float>(samples.size());
        const float waver =
            part.waver / 12.0F * std::sin(kTurn * kVibratoHertz * share * part.seconds);
        phase += kTurn * glide(part.hertz, part.lastHertz, share) * std::exp2(waver) / kSampleRate;
        if (phase > kTurn) phase -= kTurn;
        samples[at] +=
            0.5F * part.gain * swell(share, 0.2F) * std::sin(phase + 3.0F * reed * std::sin(phase));
    }
}

void addPart(Clip& clip, const TunePart& part) {
    using enum TunePart::Voice;
    const auto [voice, at, seconds, hertz, lastHertz, waver, gain] = part;
    const float note = 69.0F + 12.0F * std::log2(hertz / 440.0F);
    switch (voice) {
        case Tone:
            return addTone(clip, part);
        case Noise:
            return clip.noise(at, seconds, 3.0F, [&part](float share) {
                return Band{glide(part.hertz, part.lastHertz, share),
                            0.3F * part.gain * swell(share, 0.5F)};
            });
        case Bell:
            return addBell(clip, at, note, gain);
        case Celesta:
            return addCelesta(clip, at, note, gain);
        case Strings:
            return addStrings(clip, at, note, {seconds, 0.5F}, gain);
        case Drum:
            return addDrum(clip, at, gain);
        case Thud:
            return addThud(clip, at, hertz, seconds, gain);
        case Knock:
            return addKnock(clip, at, hertz, gain);
        case Crack:
            return addCrack(clip, at, hertz, gain);
        case Steel:
            return addSteel(clip, at, hertz, seconds, gain);
        case Grind:
            return addGrind(clip, at, seconds, hertz, gain);
        case Rumble:
            return addRumble(clip, at, seconds, hertz, gain);
        case Whoosh:
            return addWhoosh(clip, at, seconds, hertz, 0.6F, gain);
        case Grains:
            return addGrains(
                clip, at,
                {seconds, 4 + static_cast<int>(70.0F * seconds), hertz, lastHertz, 0.4F * gain});
    }
}

}  // namespace

void addTune(Clip& clip, const scene::Tune& tune) {
    for (const TunePart& part : tune.parts) addPart(clip, part);
}

}  // namespace wc::audio
