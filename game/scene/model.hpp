#pragma once

// A statue as plain data: what the sculptor bakes, assets/ loads, the scene poses and render/
// draws.

#include <array>
#include <cstdint>
#include <glm/vec4.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/space.hpp"

namespace wc::scene {

constexpr int kMaxBones = 128;
constexpr int kMaxShards = 64;
/// Begins the name of a model that is no piece, but appears in shows.
constexpr std::string_view kFigurePrefix = "figure_";

struct Vertex {
    glm::vec3 position{0.0F};  ///< In the bind pose, for shards too, so that the grain carries on.
    glm::vec3 normal{0.0F, 1.0F, 0.0F};
    /// x: openness (0 deep in a crease, 1 open). y: wear (0 hollow, 0.5 flat, 1 worn edge).
    /// z: 1 on metal (blades, crowns, trim). w: 1 on a broken face.
    glm::vec4 surface{1.0F, 0.5F, 0.0F, 0.0F};
    std::array<std::uint8_t, 4> bones{};
    glm::vec4 weights{1.0F, 0.0F, 0.0F, 0.0F};
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< Triangles, anticlockwise from outside.
};

struct Bone {
    std::string name;
    int parent = -1;  ///< Always before its children.
    Transform bind;   ///< Relative to the parent.
};

/// Each bone relative to its parent.
using Pose = std::vector<Transform>;

/// A point that rides on a bone, given in the model's bind pose.
struct Marker {
    int bone = 0;
    glm::vec3 position{0.0F};
};

struct ClipEvent {
    float time = 0.0F;
    std::string name;  ///< "step", "grind", "swing", "cast", "hit", "takeoff", "land", "drop".
    Marker at;         ///< The foot that lands, the point of the blade.
};

struct Clip {
    float duration = 0.0F;
    std::vector<Pose> frames;  ///< Evenly spaced from 0 to `duration`, both included.
    std::vector<ClipEvent> events;
    float stride = 0.0F;  ///< A walk: the ground that one cycle covers.
    std::string blow;     ///< A strike: "cut", "thrust", "crush", "bolt", "lightning", "missile".
};

/// A solid piece of the statue, which follows one bone until the statue breaks.
struct Shard {
    int bone = 0;
    glm::vec3 centre{0.0F};
    float volume = 0.0F;
    std::vector<glm::vec3> hull;  ///< At most 24 points, in the bind pose like the centre.
    std::array<Mesh, 2> details;  ///< Fine, coarse.
};

struct Model {
    std::string name;
    std::vector<Bone> bones;
    std::array<Mesh, 3> details;  ///< Fine, middling, coarse.
    std::vector<Shard> shards;
    std::map<std::string, Clip, std::less<>> clips;
    std::map<std::string, Marker, std::less<>> markers;
    float height = 0.0F;  ///< At rest.
    float radius = 0.0F;  ///< At rest, about the Y axis.
};

using ModelPtr = std::shared_ptr<const Model>;

std::optional<int> findBone(const Model& model, std::string_view name);
Pose bindPose(const Model& model);
/// Clamps `time` to the clip.
Pose sample(const Clip& clip, float time);
Pose mix(const Pose& from, const Pose& to, float share);
/// Each bone in model space.
std::vector<Transform> modelSpace(const Model& model, const Pose& pose);
/// For each bone, what takes a point from the bind pose to `pose`, in model space.
std::vector<Transform> skinTransforms(const Model& model, const Pose& pose);

}  // namespace wc::scene
