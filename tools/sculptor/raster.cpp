#include "sculptor/raster.hpp"

namespace wc::sculptor {

ShadowMap::ShadowMap(const scene::Mesh& mesh, const vec3& towardsLight, float texel)
    : texel_(texel) {
    const vec3 right = unitOr(glm::cross(vec3{0, 1, 0}, towardsLight), {1, 0, 0});
    toLight_ =
        glm::transpose(glm::mat3{right, glm::cross(towardsLight, right), towardsLight}) / texel;
    std::vector<vec3> points;
    points.reserve(mesh.vertices.size());
    Box bounds;
    for (const scene::Vertex& vertex : mesh.vertices) {
        points.push_back(toLight_ * vertex.position);
        bounds = bounds.with(points.back());
    }
    low_ = bounds.low;
    size_ = glm::clamp(glm::ivec2(bounds.size()) + 1, 1, 4096);
    heights_.assign(static_cast<std::size_t>(size_.x) * size_.y, -kFar);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const vec3 a = points[mesh.indices[i]] - low_;
        const vec3 b = points[mesh.indices[i + 1]] - low_;
        const vec3 c = points[mesh.indices[i + 2]] - low_;
        fillTriangle(a, b, c, size_, [&](int x, int y, const vec3& shares) {
            float& height = heights_[y * size_.x + x];
            height = std::max(height, glm::dot(shares, vec3{a.z, b.z, c.z}));
        });
    }
}

bool ShadowMap::lit(const vec3& point, const vec3& normal) const {
    const vec3 at = project(point + normal * (texel_ * 0.9F));
    if (at.x < 0.0F || at.y < 0.0F) return true;
    const glm::ivec2 pixel{at};
    return pixel.x >= size_.x || pixel.y >= size_.y ||
           heights_[pixel.y * size_.x + pixel.x] < at.z + 0.5F;
}

vec3 spreadDirection(int index, int count) {
    constexpr float kGoldenAngle = 2.3999632F;
    const float height = 1.0F - static_cast<float>(2 * index + 1) / static_cast<float>(count);
    const float radius = std::sqrt(1.0F - height * height);
    const float angle = kGoldenAngle * static_cast<float>(index);
    return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

scene::Mesh posed(scene::Mesh mesh, const std::vector<scene::Transform>& skin) {
    for (scene::Vertex& vertex : mesh.vertices) {
        vec3 position{0.0F};
        vec3 normal{0.0F};
        for (int slot = 0; slot < 4; ++slot) {
            if (vertex.weights[slot] <= 0.0F) continue;
            const scene::Transform& bone = skin[vertex.bones[slot]];
            position += bone.apply(vertex.position) * vertex.weights[slot];
            normal += bone.rotation * vertex.normal * vertex.weights[slot];
        }
        vertex.position = position;
        vertex.normal = unitOr(normal, vertex.normal);
    }
    return mesh;
}

void append(const scene::Mesh& from, scene::Mesh& to) {
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    to.vertices.insert(to.vertices.end(), from.vertices.begin(), from.vertices.end());
    for (const std::uint32_t index : from.indices) to.indices.push_back(first + index);
}

}  // namespace wc::sculptor
