#pragma once

#include <glm/mat4x4.hpp>
#include <limits>

#include "scene/camera.hpp"

namespace wc::render {

struct Box {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void include(const glm::vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    glm::vec3 centre() const { return 0.5F * (low + high); }
};

/// How clear of `obstacle` every line from `eye` to `subject` stays; negative when one meets it.
float clearance(const glm::vec3& eye, const Box& subject, const Box& obstacle);

/// Where all the lines of sight of a rig's eyes meet a plane that is one unit away. `facing` is
/// from the head.
Box tangentsOf(const scene::CameraRig& rig, const glm::quat& facing);

struct View {
    glm::mat4 view{1.0F};
    glm::mat4 projection{1.0F};
    glm::vec3 eye{0.0F};
    /// The size in pixels of one unit, one unit away.
    float focalLength = 1.0F;

    static View through(const scene::CameraRig& rig, const scene::Eye& eye, int pixelsHigh);
    /// Of a headset, whose head has the scale of a metre.
    static View throughLens(const scene::CameraRig& rig, const scene::Eye& eye, int pixelsHigh);
    /// From just behind a headset's eyes, and wide enough for all that they see.
    static View embracing(const scene::CameraRig& rig, int pixelsHigh);
    /// Parallel rays from the direction `toLight`, just covering `box`.
    static View alongLight(const glm::vec3& toLight, const Box& box);
    /// The same view, in the coordinates of a larger world that stands at `place`.
    View within(const scene::Transform& place) const;
    /// What the floor reflects. All that is below the floor is clipped.
    View mirrored() const;

    glm::mat4 viewProjection() const { return projection * view; }
    glm::vec3 right() const { return {view[0].x, view[1].x, view[2].x}; }
    glm::vec3 up() const { return {view[0].y, view[1].y, view[2].y}; }
    bool sees(const Box& box) const;
};

}  // namespace wc::render
