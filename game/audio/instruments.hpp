#pragma once

// The players of the score, who also sound check and the endings. Notes are MIDI numbers.

#include "audio/clip.hpp"

namespace wc::audio {

struct Bowing {
    float seconds;
    float peak;            ///< The share of the stroke at which it is loudest.
    float tremolo = 0.0F;  ///< 0 to 1.
};

void addCelesta(Clip& clip, float at, float note, float gain);
/// A section of cellos in unison.
void addStrings(Clip& clip, float at, float note, const Bowing& bowing, float gain);
void addDrum(Clip& clip, float at, float gain);
void addBell(Clip& clip, float at, float note, float gain);

}  // namespace wc::audio
