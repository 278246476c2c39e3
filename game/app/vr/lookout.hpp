#pragma once

#include "scene/frame.hpp"
#include "scene/immersion.hpp"

namespace wc::app::vr {

/// The board game at life size. From the ground its buildings would hide it, so the wearer stands
/// on a stone that floats over it; and while squares are lit, the roofs sink.
class Lookout {
public:
    /// It stays there while the wearer moves about on it. `head` is in the world.
    void placeUnder(const glm::vec3& head) { place_ = head; }
    void show(float height, float seconds, scene::Frame& frame, scene::Immersion& immersion);

private:
    glm::vec3 place_{0.0F};
    float sunk_ = 0.0F;
};

}  // namespace wc::app::vr
