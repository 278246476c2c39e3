#pragma once

// The voices of the board game's creatures and crowds. Each makes one take, as Effect::make does.

#include "audio/clip.hpp"

namespace wc::audio::throats {

void roar(Clip& clip, float weight);
void hiss(Clip& clip, float weight);
void chitter(Clip& clip, float weight);
void wail(Clip& clip, float weight);
void cheer(Clip& clip, float weight);
void groan(Clip& clip, float weight);

}  // namespace wc::audio::throats
