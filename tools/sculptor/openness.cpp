#include "sculptor/openness.hpp"

#include "sculptor/raster.hpp"

namespace wc::sculptor {
namespace {

constexpr int kDirections = 48;
constexpr float kTexel = 0.007F;

struct Sample {
    vec3 point;
    vec3 normal;
    float seen = 0.0F;
    float sky = 1e-6F;

    float openness() const { return seen / sky; }
};

/// One value a vertex. It leans on the middles of the triangles round it, or the dark of a crease
/// would spread across a wide face.
std::vector<float> opennessOf(const scene::Mesh& mesh) {
    std::vector<Sample> samples;
    std::vector<float> areas;
    samples.reserve(mesh.vertices.size() + mesh.indices.size() / 3);
    for (const scene::Vertex& vertex : mesh.vertices)
        samples.push_back({vertex.position, vertex.normal});
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const vec3& a = mesh.vertices[mesh.indices[i]].position;
        const vec3& b = mesh.vertices[mesh.indices[i + 1]].position;
        const vec3& c = mesh.vertices[mesh.indices[i + 2]].position;
        const vec3 cross = glm::cross(b - a, c - a);
        samples.push_back({(a + b + c) / 3.0F, unitOr(cross, {0, 1, 0})});
        areas.push_back(glm::length(cross));
    }
    for (int i = 0; i < kDirections; ++i) {
        const vec3 direction = spreadDirection(i, kDirections);
        const ShadowMap shadows(mesh, direction, kTexel);
        for (Sample& sample : samples) {
            const float facing = glm::dot(sample.normal, direction);
            if (facing <= 0.0F) continue;
            sample.sky += facing;
            if (shadows.lit(sample.point, sample.normal)) sample.seen += facing;
        }
    }
    std::vector<vec2> sums(mesh.vertices.size(), vec2{0.0F, 1e-12F});
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const float open = samples[mesh.vertices.size() + i / 3].openness();
        // Buried triangles have little say, since nobody sees them.
        sums[mesh.indices[i]] += vec2{open, 1.0F} * areas[i / 3] * (open > 0.02F ? 1.0F : 0.2F);
    }
    std::vector<float> result;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        result.push_back(glm::mix(sums[i].x / sums[i].y, samples[i].openness(), 0.3F));
    }
    return result;
}

std::vector<float> opennessIn(const scene::Model& model, const scene::Mesh& mesh,
                              std::string_view clipName) {
    const auto clip = model.clips.find(clipName);
    if (clip == model.clips.end()) return opennessOf(mesh);
    return opennessOf(posed(mesh, scene::skinTransforms(model, clip->second.frames.front())));
}

}  // namespace

void bakeOpenness(scene::Model& model) {
    for (scene::Mesh& mesh : model.details) {
        const std::vector<float> rest = opennessIn(model, mesh, "rest");
        const std::vector<float> ready = opennessIn(model, mesh, "ready");
        for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
            // What is hidden at rest must not be left stained when the statue moves.
            mesh.vertices[i].surface.x = glm::mix(rest[i], std::max(rest[i], ready[i]), 0.6F);
        }
    }
    for (scene::Shard& shard : model.shards) {
        for (scene::Mesh& mesh : shard.details) {
            const std::vector<float> alone = opennessOf(mesh);
            // A little is taken off for the rest of the body, and later of the heap.
            for (std::size_t i = 0; i < alone.size(); ++i)
                mesh.vertices[i].surface.x = alone[i] * 0.85F;
        }
    }
}

}  // namespace wc::sculptor
