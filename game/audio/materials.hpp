#pragma once

// How stone, steel and air sound: the parts from which the effects are put together.

#include "audio/clip.hpp"

namespace wc::audio {

/// A run of small stony events.
struct Grains {
    float seconds;
    int count;
    float lowHertz;
    float highHertz;
    float gain;
    /// Where in the run they are thickest and loudest: 0 for a spray, 1 for a gathering.
    float peak = 0.0F;
};

/// A lump of stone struck once; `hertz` is its lowest mode.
void addKnock(Clip& clip, float at, float hertz, float gain);
/// A mass meeting the floor.
void addThud(Clip& clip, float at, float hertz, float decay, float gain);
/// A fracture running through stone.
void addCrack(Clip& clip, float at, float hertz, float gain);
void addGrains(Clip& clip, float at, const Grains& grains);
/// Stone sticking and slipping on stone.
void addGrind(Clip& clip, float at, float seconds, float hertz, float gain);
/// A blade struck once.
void addSteel(Clip& clip, float at, float hertz, float decay, float gain);
/// Air rushing past; it is loudest and highest at `peak`, a share of its time.
void addWhoosh(Clip& clip, float at, float seconds, float hertz, float peak, float gain);
/// Low noise that rolls as it dies away.
void addRumble(Clip& clip, float at, float seconds, float hertz, float gain);

}  // namespace wc::audio
