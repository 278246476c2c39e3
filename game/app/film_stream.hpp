#pragma once

// Raw pictures and sound as one Matroska stream, with no more in it than ffmpeg needs. Two streams
// would need two pipes, and could deadlock on the order in which ffmpeg chose to read them.

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <string>

namespace wc::app {

constexpr int kFilmFramesPerSecond = 30;

std::string filmStreamHeader(glm::ivec2 size);
/// RGBA rows from the top; and the stereo samples that are heard from then until the next frame.
std::string filmStreamFrame(std::int64_t frame, std::span<const std::uint8_t> pixels,
                            std::span<const float> sound);

}  // namespace wc::app
