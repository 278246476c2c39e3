#pragma once

// The sounds of what statues carry and move by. Each makes one take, as Effect::make does.

#include "audio/clip.hpp"

namespace wc::audio::gear {

void creak(Clip& clip, float weight);
void bowstring(Clip& clip, float weight);
void fuse(Clip& clip, float weight);
void cannon(Clip& clip, float weight);
void wing(Clip& clip, float weight);
void wheel(Clip& clip, float weight);
void chain(Clip& clip, float weight);

}  // namespace wc::audio::gear
