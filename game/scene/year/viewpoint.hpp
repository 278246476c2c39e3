#pragma once

#include "scene/year/places.hpp"

namespace wc::scene {

/// The camera over the table. It holds the arena within the part of the picture that no panel
/// covers, and glides from one arena to the next.
class Viewpoint {
public:
    /// `low` and `high` are corners of the free part, in picture coordinates.
    void frame(const glm::vec2& low, const glm::vec2& high, float aspect);
    /// Zooming closes in on `focus`. A close-up is taken whatever the player's zoom.
    void aim(Arena arena, const glm::vec3& focus, const std::optional<CloseUp>& closeUp = {});
    void orbit(const glm::vec2& radians);
    void zoom(float steps);
    void toggleOverhead();
    void reset();

    void advance(float seconds);
    void settle() { now_ = wanted(); }
    bool moving() const;
    CameraRig rig() const { return rigOf(now_); }

private:
    struct Shot {
        glm::vec3 target{0.0F};
        float distance = 30.0F;
        float yaw = 0.0F;
        float pitch = 0.9F;
    };
    Shot wanted() const;
    CameraRig rigOf(const Shot& shot) const;

    glm::vec2 low_{0.0F};
    glm::vec2 high_{1.0F};
    float aspect_ = 16.0F / 9.0F;
    Arena arena_ = Arena::Castle;
    glm::vec3 focus_{0.0F};
    std::optional<CloseUp> closeUp_;
    glm::vec2 turn_{0.0F};
    float closeness_ = 0.0F;
    Shot now_;
};

}  // namespace wc::scene
