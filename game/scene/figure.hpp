#pragma once

// A model with all that the choreography needs to know of it, measured once. Any clip, bone or
// marker may be missing.

#include <memory>
#include <optional>
#include <vector>

#include "scene/camera.hpp"
#include "scene/outline.hpp"
#include "scene/staging.hpp"

namespace wc::scene {

struct Strike {
    const Clip* clip = nullptr;
    Blow blow = Blow::Cut;
    float swing = 0.0F;    ///< The wind-up ends.
    float release = 0.0F;  ///< The weapon lands, or the bolt leaves it.
    Marker point;          ///< Of the weapon, or its muzzle.
};

class Figure {
public:
    Figure(ModelPtr source, const Manner& itsManner);

    const Clip* clip(std::string_view name) const;
    /// As skinTransforms, but a plinth that has sunk is gone, so that a leap does not lift it.
    std::vector<Transform> skin(const Pose& pose) const;
    glm::vec3 locate(const Marker& marker, const Pose& pose) const;
    /// The points of its surface, without a plinth that has sunk.
    std::vector<glm::vec3> surface(const Pose& pose, const Transform& place = {}) const;
    /// How far the posed figure reaches from its origin in a direction, roughly: a little more.
    float reachAlong(const Pose& pose, const glm::vec3& direction) const;
    /// Turns a bone about its own joint, by a rotation given in model space.
    void turn(Pose& pose, std::optional<int> bone, const glm::quat& rotation) const;
    /// False for the pieces of a plinth that the figure steps off.
    bool isBody(const Shard& shard) const;

    /// How far along a ray, given in model space, the resting figure is met.
    std::optional<float> meet(const Ray& ray) const;
    /// The resting figure's radius from `level` up; 0 above its top.
    float radiusAbove(float level) const;

    ModelPtr model;
    Outline outline;
    Manner manner;
    Pose rest;
    Pose ready;
    Pose braced;
    std::optional<int> head;
    std::optional<int> chest;
    Marker heart;
    std::vector<Strike> strikes;
    /// The outermost points of each bone's stone: of a blade, a wing, a hem.
    std::vector<Marker> extremities;
    float height = 0.0F;
    /// The radius of the waking body, without what it holds out.
    float girth = 0.0F;

private:
    struct Slice {
        glm::vec3 low{1e9F};
        glm::vec3 high{-1e9F};
        float radius = 0.0F;
    };
    static constexpr int kSlices = 12;

    void measure();
    int sliceAt(float level) const;

    std::array<Slice, kSlices> slices_;
    std::optional<int> sinkingPlinth_;
    float sunkLevel_ = 0.0F;
};

using FigurePtr = std::shared_ptr<const Figure>;

const ClipEvent* findEvent(const Clip& clip, std::string_view name);

}  // namespace wc::scene
