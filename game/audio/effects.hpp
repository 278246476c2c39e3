#pragma once

#include <cstddef>

#include "audio/clip.hpp"
#include "scene/sound.hpp"
#include "scene/soundscape.hpp"

namespace wc::audio {

constexpr std::size_t kSoundCount = static_cast<std::size_t>(scene::Sound::Button) + 1;

/// How one sound is made, and where it sits in the mix.
struct Effect {
    /// Makes one take, for a thing of a weight from 0 to 1.
    void (*make)(Clip& clip, float weight);
    int takes;
    float decibels;  ///< Its peak at full strength, close up.
    /// How far its pitch may stray. None for what must stay in tune with the score.
    float semitones;
    bool placed = true;
};

Effect effectOf(scene::Sound sound);
/// The same, but for what the score's own players sound.
Effect effectOf(scene::Sound sound, scene::Ensemble ensemble);

}  // namespace wc::audio
