#include "assets/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <limits>
#include <set>

#include "assets/statue_format.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::assets {
namespace {

constexpr float kWidestRadius = 0.44F;
constexpr int kShardTiers = 5;
constexpr int kShardsPerTier = 4;

/// Moves the whole model by `shift`, and then scales it about the origin.
void reframe(scene::Model& model, const glm::vec3& shift, float scale) {
    const auto moveBone = [&](scene::Transform& place, const scene::Bone& bone) {
        place.position = (place.position + (bone.parent < 0 ? shift : glm::vec3(0.0F))) * scale;
    };
    for (scene::Mesh& mesh : model.details) {
        for (scene::Vertex& vertex : mesh.vertices)
            vertex.position = (vertex.position + shift) * scale;
    }
    for (scene::Bone& bone : model.bones) moveBone(bone.bind, bone);
    for (auto& [name, clip] : model.clips) {
        for (scene::Pose& pose : clip.frames) {
            for (std::size_t i = 0; i < pose.size(); ++i) moveBone(pose[i], model.bones[i]);
        }
    }
    measureAtRest(model);
}

void addTriangle(scene::Mesh& mesh, const std::array<scene::Vertex, 3>& corners) {
    for (scene::Vertex corner : corners) {
        corner.bones = {};
        corner.weights = {1.0F, 0.0F, 0.0F, 0.0F};
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back(corner);
    }
}

/// Makes a solid of a patch of surface, by broken faces from its rim to a point within.
void closePatch(scene::Mesh& patch, const glm::vec3& within) {
    using Edge = std::array<float, 6>;
    std::set<Edge> rim;
    for (std::size_t i = 0; i < patch.vertices.size(); ++i) {
        const glm::vec3 a = patch.vertices[i].position;
        const glm::vec3 b = patch.vertices[i - i % 3 + (i + 1) % 3].position;
        if (rim.erase({b.x, b.y, b.z, a.x, a.y, a.z}) == 0)
            rim.insert({a.x, a.y, a.z, b.x, b.y, b.z});
    }
    for (const Edge& edge : rim) {
        const glm::vec3 a(edge[0], edge[1], edge[2]);
        const glm::vec3 b(edge[3], edge[4], edge[5]);
        const glm::vec3 across = glm::cross(a - b, within - b);
        if (!std::isnormal(glm::length(across))) continue;
        const glm::vec3 normal = glm::normalize(across);
        const glm::vec4 broken(1.0F, 0.5F, 0.0F, 1.0F);
        addTriangle(patch, {{{b, normal, broken}, {a, normal, broken}, {within, normal, broken}}});
    }
}

void measureShard(scene::Shard& shard) {
    const std::vector<scene::Vertex>& vertices = shard.details[0].vertices;
    glm::vec3 low = vertices.front().position;
    glm::vec3 high = low;
    // Its furthest points towards the faces and the corners of a cube.
    for (int i = 0; i < 27; ++i) {
        const glm::vec3 towards(glm::ivec3(i % 3, i / 3 % 3, i / 9) - 1);
        if (static_cast<int>(glm::dot(towards, towards)) % 2 == 0) continue;
        const auto reach = [&](const scene::Vertex& at) { return glm::dot(at.position, towards); };
        const glm::vec3 point = std::ranges::max_element(vertices, {}, reach)->position;
        if (std::ranges::count(shard.hull, point) == 0) shard.hull.push_back(point);
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    for (const glm::vec3& point : shard.hull)
        shard.centre += point / static_cast<float>(shard.hull.size());
    const glm::vec3 size = glm::max(high - low, 0.03F);
    shard.volume = size.x * size.y * size.z / 3.0F;
}

/// Into quarters about its axis, tier by tier.
void cutShards(scene::Model& model, float height) {
    std::vector<scene::Shard> shards(std::size_t{kShardTiers} * kShardsPerTier);
    for (std::size_t detail = 0; detail < 2; ++detail) {
        const auto& [vertices, indices] = model.details[detail + 1];
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::array corners{vertices[indices[i]], vertices[indices[i + 1]],
                                     vertices[indices[i + 2]]};
            const glm::vec3 at =
                (corners[0].position + corners[1].position + corners[2].position) / 3.0F;
            const int tier =
                std::clamp(static_cast<int>(at.y / height * kShardTiers), 0, kShardTiers - 1);
            const int quarter = (at.x > 0.0F ? 1 : 0) + (at.z > 0.0F ? 2 : 0);
            addTriangle(shards[tier * kShardsPerTier + quarter].details[detail], corners);
        }
    }
    for (scene::Shard& shard : shards) {
        auto& [fine, coarse] = shard.details;
        if (fine.vertices.empty()) continue;
        if (coarse.vertices.empty()) coarse = fine;
        glm::vec3 within(0.0F);
        for (const scene::Vertex& vertex : fine.vertices) within += vertex.position;
        within *= glm::vec3(0.3F, 1.0F, 0.3F) / static_cast<float>(fine.vertices.size());
        for (scene::Mesh& mesh : shard.details) closePatch(mesh, within);
        measureShard(shard);
        model.shards.push_back(std::move(shard));
    }
}

}  // namespace

void fitToSquare(scene::Model& model, float height) {
    if (!model.shards.empty()) return;
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const scene::Vertex& vertex : model.details.front().vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    reframe(model, {-(low.x + high.x) / 2, -low.y, -(low.z + high.z) / 2}, 1.0F);
    const float tallness = high.y - low.y;
    const float scale = std::min(height / tallness, kWidestRadius / model.radius);
    if (!std::isnormal(scale) || tallness * scale < 0.01F) throw InputError(tr("it is flat"));
    reframe(model, glm::vec3(0.0F), scale);
    cutShards(model, tallness * scale);
}

}  // namespace wc::assets
