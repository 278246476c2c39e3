#pragma once

#include <optional>
#include <string>
#include <vector>

#include "script/node.hpp"
#include "sculptor/shape.hpp"

namespace wc::sculptor {

/// A bone as the script declares it: in model space, and unturned.
struct Joint {
    std::string name;
    int parent = -1;
    vec3 at{0.0F};
    vec3 handle{0.0F};  ///< The point that a pose's `at` places: the sole, the middle of a fist.
    std::optional<vec3> pole;  ///< On the end of a limb: where its knee or elbow points.
    vec3 hinge{0.0F};          ///< Where the knee or elbow points in the bind pose.
    int follows = -1;  ///< An earlier bone, whose swing it half shares: a plate over a joint.
    int twin = 0;      ///< "arm.R" for "arm.L"; itself if it has no other side.
};

struct Skeleton {
    std::vector<Joint> joints;

    /// Blames `place` if there is no such bone.
    int find(const std::string& name, const script::Node& place) const;
    int find(const script::Node& name) const { return find(name.string(), name); }
    std::vector<scene::Bone> bones() const;
};

Skeleton readSkeleton(const script::Node& list);

/// Reads `{ "bone", { x, y, z } }`.
scene::Marker readMarker(const script::Node& node, const Skeleton& skeleton);

}  // namespace wc::sculptor
