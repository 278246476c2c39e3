#pragma once

// The sounds of the board game's things and spells. Each makes one take, as Effect::make does.

#include "audio/clip.hpp"

namespace wc::audio::tabletop {

void die(Clip& clip, float weight);
void pawn(Clip& clip, float weight);
void card(Clip& clip, float weight);
void trinket(Clip& clip, float weight);
void gems(Clip& clip, float weight);
void flames(Clip& clip, float weight);
void portkey(Clip& clip, float weight);
void enGarde(Clip& clip, float weight);
void hex(Clip& clip, float weight);
void sting(Clip& clip, float weight);
void ward(Clip& clip, float weight);
void heal(Clip& clip, float weight);
void flask(Clip& clip, float weight);
void broom(Clip& clip, float weight);
void bludger(Clip& clip, float weight);
void snitch(Clip& clip, float weight);
void whistle(Clip& clip, float weight);

}  // namespace wc::audio::tabletop
