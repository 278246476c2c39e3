#pragma once

#include "scene/camera.hpp"
#include "ui/layout.hpp"

namespace wc::app {

/// The player's own camera. Whatever the window's shape, it keeps the whole board in the part that
/// the interface leaves clear, unless the player zooms in.
class Seat {
public:
    /// At once, in the standard view.
    void sit(Side side);
    void flip();
    void toggleOverhead();
    void reset();
    void orbit(const glm::vec2& radians);
    void zoom(float steps);

    void advance(float seconds);
    void arrive() { now_ = wanted_; }
    bool moving() const { return !(now_ == wanted_); }
    bool overhead() const { return overhead_; }
    Side nearSide() const;

    scene::CameraRig rig(const Board& board, const ui::Layout& layout) const;

private:
    struct Stance {
        float yaw = 0.0F;
        float pitch = 0.87F;
        float zoom = 0.0F;  ///< The logarithm of how much nearer.
        float above = 0.0F;
        bool operator==(const Stance&) const = default;
    };

    Stance now_;
    Stance wanted_;
    bool overhead_ = false;
};

/// Over a rider's shoulder, towards the enemy's half unless it has been `turned`.
scene::CameraRig saddleCamera(const glm::vec3& rider, Side side, const glm::vec2& turned,
                              const ui::Layout& layout);
/// The slow drift among the statues behind the title.
scene::CameraRig titleCamera(const Board& board, const ui::Layout& layout, double time);

}  // namespace wc::app
