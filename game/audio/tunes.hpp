#pragma once

#include "audio/clip.hpp"
#include "scene/tune.hpp"

namespace wc::audio {

/// Synthesises a sound that a script describes.
void addTune(Clip& clip, const scene::Tune& tune);

}  // namespace wc::audio
