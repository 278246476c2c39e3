#pragma once

// The players of Xiangqi's score, and their own check and endings. Notes are MIDI numbers.

#include "audio/clip.hpp"

namespace wc::audio::plucked {

/// What the left hand does to a ringing string.
struct Press {
    float from = 0.0F;     ///< Semitones from which it slides to the note.
    float vibrato = 0.0F;  ///< Semitones.
};

void addZither(Clip& clip, float at, float note, const Press& press, float gain);
/// A finger drawn across the zither's strings, up to the note.
void addSweep(Clip& clip, float at, float note, float gain);
/// One note of a lute, kept alive by a roll of the fingers.
void addLuteRoll(Clip& clip, float at, float note, float seconds, float gain);
void addWoodblock(Clip& clip, float at, float note, float gain);
void addGong(Clip& clip, float at, float note, float gain);

void check(Clip& clip, float weight);
void victory(Clip& clip, float weight);
void draw(Clip& clip, float weight);

}  // namespace wc::audio::plucked
