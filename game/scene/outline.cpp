#include "scene/outline.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace wc::scene {
namespace {

const Mesh& coarsest(const Model& model) {
    for (std::size_t detail = model.details.size() - 1; detail > 0; --detail) {
        if (!model.details[detail].vertices.empty()) return model.details[detail];
    }
    return model.details.front();
}

/// Bones part company when they move, so each has cells of its own.
std::uint64_t cellOf(const glm::vec3& point, float size, std::uint8_t bone) {
    constexpr int kBits = 18;
    std::uint64_t key = bone;
    for (int axis = 0; axis < 3; ++axis) {
        const auto cell = static_cast<std::uint64_t>(std::llround(point[axis] / size));
        key = key << kBits | (cell & ((1U << kBits) - 1));
    }
    return key;
}

}  // namespace

Outline::Outline(const Model& model) {
    const Mesh& mesh = coarsest(model);
    std::unordered_map<std::uint64_t, std::uint32_t> welded;
    for (const std::uint32_t index : mesh.indices) {
        const Vertex& vertex = mesh.vertices[index];
        const auto [corner, fresh] =
            welded.emplace(cellOf(vertex.position, 1e-4F, vertex.bones[0]), corners_.size());
        if (fresh) corners_.push_back(vertex);
        triangles_.push_back(corner->second);
    }
    // Without a skeleton it moves as one, whatever its corners say.
    for (Vertex& corner : corners_) {
        if (model.bones.empty()) corner = {corner.position};
    }
    spreadSpots();
}

void Outline::spreadSpots() {
    constexpr float kMostRows = 48.0F;
    std::unordered_set<std::uint64_t> taken;
    for (const Vertex& corner : corners_)
        taken.insert(cellOf(corner.position, kSpacing, corner.bones[0]));
    for (std::uint32_t i = 0; i + 2 < triangles_.size(); i += 3) {
        const Vertex& corner = corners_[triangles_[i]];
        const glm::vec3 first = corners_[triangles_[i + 1]].position - corner.position;
        const glm::vec3 second = corners_[triangles_[i + 2]].position - corner.position;
        const float longest = std::max(glm::length(first), glm::length(second));
        const int rows = 1 + static_cast<int>(std::min(longest / kSpacing, kMostRows));
        for (int a = 0; a <= rows; ++a) {
            for (int b = 0; a + b <= rows; ++b) {
                const glm::vec2 share = glm::vec2(a, b) / static_cast<float>(rows);
                const glm::vec3 point = corner.position + first * share.x + second * share.y;
                if (taken.insert(cellOf(point, kSpacing, corner.bones[0])).second)
                    spots_.push_back({i, share.x, share.y});
            }
        }
    }
}

std::vector<glm::vec3> Outline::corners(std::span<const Transform> bones) const {
    std::vector<glm::mat4x3> matrices;
    matrices.reserve(bones.size());
    for (const Transform& bone : bones) matrices.emplace_back(bone.matrix());
    if (matrices.empty()) matrices.emplace_back(1.0F);
    std::vector<glm::vec3> posed;
    posed.reserve(corners_.size() + spots_.size());
    for (const Vertex& corner : corners_) {
        glm::vec3 point(0.0F);
        for (int i = 0; i < 4; ++i) {
            if (corner.weights[i] <= 0.0F) continue;
            point += matrices[corner.bones[i]] * glm::vec4(corner.position, 1) * corner.weights[i];
        }
        posed.push_back(point);
    }
    return posed;
}

std::vector<glm::vec3> Outline::points(std::span<const Transform> bones) const {
    std::vector<glm::vec3> posed = corners(bones);
    for (const Spot& spot : spots_) {
        const glm::vec3 corner = posed[triangles_[spot.triangle]];
        posed.push_back(corner + (posed[triangles_[spot.triangle + 1]] - corner) * spot.u +
                        (posed[triangles_[spot.triangle + 2]] - corner) * spot.v);
    }
    return posed;
}

}  // namespace wc::scene
