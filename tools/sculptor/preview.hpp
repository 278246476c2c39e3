#pragma once

#include <string>

#include "sculptor/canvas.hpp"

namespace wc::sculptor {

/// The first frame of a clip from all round, from the player's seat, and small in the lesser
/// details.
Canvas previewPose(const scene::Model& model, const std::string& clip);
/// The same from near by, round one bone.
Canvas previewClose(const scene::Model& model, const std::string& clip, const std::string& bone);
/// For each clip, a strip of frames from the statue's right and another from the front.
Canvas previewClips(const scene::Model& model, const std::vector<std::string>& clips);
/// The shards, drawn apart.
Canvas previewShards(const scene::Model& model);

}  // namespace wc::sculptor
