#pragma once

// What the sculptor and the loader agree on. A statue is an ordinary skinned GLB, whose top-level
// `extras` also hold, under "wizardchess":
//   version   1
//   details   the names of three mesh nodes, from fine to coarse
//   shards    [{ bone, centre, volume, hull, details: the names of two mesh nodes }]
//   clips     { name: { stride, blow, events: [{ time, name, bone, position }] } }
//   markers   { name: { bone, position } }
// In such a file, COLOR_0 holds scene::Vertex::surface.

#include <array>
#include <vector>

#include "scene/model.hpp"

namespace wc {

constexpr int kStatueFormatVersion = 1;
constexpr std::array<std::size_t, 3> kDetailTriangles{16000, 5000, 1100};
constexpr float kMaxClipSeconds = 60.0F;

/// When each frame of a clip falls.
std::vector<float> frameTimes(float duration);

/// Sets the model's height and radius.
void measureAtRest(scene::Model& model);

}  // namespace wc
