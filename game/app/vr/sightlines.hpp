#pragma once

#include "scene/frame.hpp"

namespace wc::app::vr {

/// Stages a duel for someone who stands among the statues, and whom no director may move: those
/// in the way sink into the floor, and a trail of light leads a gaze that is elsewhere.
class Sightlines {
public:
    /// `head` is in the world.
    void clear(scene::Frame& frame, const scene::Transform& head, float seconds);

private:
    void sink(scene::Frame& frame, const glm::vec3& eyes) const;
    void lead(scene::Frame& frame, const scene::Transform& head) const;

    std::vector<glm::vec3> duellists_;  ///< As last seen.
    float strength_ = 0.0F;
    float firstGaze_ = 0.0F;  ///< A heading, when the duel began.
};

/// 1 for eyes that are inside a statue, and 0 for eyes that are clear of all.
float buriedIn(const scene::Frame& frame, const glm::vec3& eyes);
/// The point itself, or the nearest corner of the squares if a statue stands there.
glm::vec3 freePlaceNear(const scene::Frame& frame, const glm::vec3& point);

}  // namespace wc::app::vr
