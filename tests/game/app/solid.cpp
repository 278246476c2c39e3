#include "solid.hpp"

#include <map>
#include <numeric>
#include <set>

#include "scene/motion.hpp"

namespace wc::test {
namespace {

struct Probe {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    float share = 0.0F;
};

/// A mesh without the corners that only differ in shading.
struct Welded {
    scene::ModelPtr owner;
    std::vector<scene::Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Probe> probes;
};

std::array<int, 4> cellOf(const glm::vec3& point, float size, int bone) {
    const glm::ivec3 cell(glm::floor(point / size));
    return {cell.x, cell.y, cell.z, bone};
}

const Welded& weld(const scene::ModelPtr& model, Solid::Detail detail) {
    constexpr float kSpacing = 0.04F;
    static std::map<const scene::Mesh*, Welded> known;
    const scene::Mesh* mesh = &model->details[static_cast<std::size_t>(detail)];
    if (mesh->vertices.empty()) mesh = &model->details.front();
    Welded& welded = known[mesh];
    if (welded.owner) return welded;
    welded.owner = model;
    std::map<std::array<int, 4>, std::uint32_t> corners;
    for (const std::uint32_t index : mesh->indices) {
        const scene::Vertex& vertex = mesh->vertices[index];
        const auto [corner, fresh] = corners.emplace(
            cellOf(vertex.position, 1e-5F, vertex.bones[0]), welded.vertices.size());
        if (fresh) welded.vertices.push_back(vertex);
        welded.indices.push_back(corner->second);
    }
    if (detail == Solid::Detail::Fine) return welded;
    std::set<std::array<int, 4>> probed;
    for (std::size_t i = 0; i < welded.indices.size(); ++i) {
        const std::uint32_t from = welded.indices[i];
        const std::uint32_t to = welded.indices[i % 3 == 2 ? i - 2 : i + 1];
        const scene::Vertex& a = welded.vertices[from];
        const glm::vec3 b = welded.vertices[to].position;
        const int steps = 1 + static_cast<int>(glm::distance(a.position, b) / kSpacing);
        for (int step = 0; step < steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            if (probed.insert(cellOf(glm::mix(a.position, b, share), kSpacing, a.bones[0]))
                    .second) {
                welded.probes.push_back({from, to, share});
            }
        }
    }
    return welded;
}

/// Twice the area of a triangle as seen from above, with a sign.
float areaFromAbove(const glm::vec3& a, const glm::vec3& b, const glm::vec3& point) {
    return (a.z - point.z) * (b.x - point.x) - (a.x - point.x) * (b.z - point.z);
}

}  // namespace

float distanceToTriangle(const glm::vec3& point, const glm::vec3& a, const glm::vec3& b,
                         const glm::vec3& c) {
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const auto within = [&](const glm::vec3& from, const glm::vec3& to) {
        return glm::dot(glm::cross(to - from, point - from), normal) > 0.0F;
    };
    if (within(a, b) && within(b, c) && within(c, a)) {
        return std::abs(glm::dot(point - a, glm::normalize(normal)));
    }
    return std::min({scene::distanceToSegment(point, a, b), scene::distanceToSegment(point, b, c),
                     scene::distanceToSegment(point, c, a)});
}

Solid::Solid(const scene::Figure& figure, const scene::Pose& pose, Detail detail) {
    const Welded& mesh = weld(figure.model, detail);
    indices_ = mesh.indices;
    std::vector<glm::mat4x3> bones;
    for (const scene::Transform& bone : figure.skin(pose)) bones.emplace_back(bone.matrix());
    corners_.reserve(mesh.vertices.size());
    for (const scene::Vertex& vertex : mesh.vertices) {
        glm::vec3 point = bones.empty() ? vertex.position : glm::vec3(0.0F);
        for (int i = 0; i < 4 && !bones.empty(); ++i) {
            if (vertex.weights[i] <= 0.0F) continue;
            point += bones[vertex.bones[i]] * glm::vec4(vertex.position, 1.0F) * vertex.weights[i];
        }
        corners_.push_back(point);
        low_ = glm::min(low_, point);
        high_ = glm::max(high_, point);
        radius_ = std::max(radius_, point.x * point.x + point.z * point.z);
    }
    radius_ = std::sqrt(radius_);
    probes_.reserve(mesh.probes.size());
    for (const Probe& probe : mesh.probes) {
        probes_.push_back(glm::mix(corners_[probe.from], corners_[probe.to], probe.share));
    }
}

float Solid::distanceTo(const glm::vec3& point) const {
    float least = 1e9F;
    for (std::size_t i = 0; i < indices_.size(); i += 3) {
        const glm::vec3& a = corners_[indices_[i]];
        const glm::vec3& b = corners_[indices_[i + 1]];
        const glm::vec3& c = corners_[indices_[i + 2]];
        const glm::vec3 boxed =
            glm::clamp(point, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)));
        if (glm::distance(point, boxed) >= least) continue;
        least = std::min(least, distanceToTriangle(point, a, b, c));
    }
    return least;
}

bool Solid::isNear(const glm::vec3& point, float margin) const {
    return point.x > low_.x - margin && point.x < high_.x + margin && point.z > low_.z - margin &&
           point.z < high_.z + margin && point.y > low_.y - margin && point.y < high_.y + margin;
}

bool Solid::buries(const glm::vec3& point, float depth) const {
    if (!isNear(point, -depth) || !contains(point)) return false;
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 step(0.0F);
        step[axis] = depth;
        if (!contains(point + step) || !contains(point - step)) return false;
    }
    return true;
}

bool Solid::cuts(const glm::vec3& from, const glm::vec3& to) const {
    using scene::flat;
    if (scene::distanceToSegment({}, flat(from), flat(to)) > radius_) return false;
    const glm::vec3 way = to - from;
    for (std::size_t i = 0; i < indices_.size(); i += 3) {
        const glm::vec3& a = corners_[indices_[i]];
        const glm::vec3 ab = corners_[indices_[i + 1]] - a;
        const glm::vec3 ac = corners_[indices_[i + 2]] - a;
        const glm::vec3 across = glm::cross(way, ac);
        const float volume = glm::dot(ab, across);
        if (std::abs(volume) < 1e-12F) continue;
        const float u = glm::dot(from - a, across) / volume;
        if (u < 0.0F || u > 1.0F) continue;
        const glm::vec3 other = glm::cross(from - a, ab);
        const float v = glm::dot(way, other) / volume;
        const float along = glm::dot(ac, other) / volume;
        if (v >= 0.0F && u + v <= 1.0F && along > 0.0F && along < 1.0F) return true;
    }
    return false;
}

int Solid::column(const glm::vec3& point, int axis) const {
    const float share = (point[axis] - low_[axis]) / (high_[axis] - low_[axis]);
    return std::clamp(static_cast<int>(share * kColumns), 0, kColumns - 1);
}

void Solid::sortIntoColumns() const {
    std::vector<glm::ivec2> cells;
    cells.reserve(corners_.size());
    for (const glm::vec3& corner : corners_)
        cells.emplace_back(column(corner, 0), column(corner, 2));
    const auto forEach = [&](const auto& visit) {
        for (std::uint32_t i = 0; i < indices_.size(); i += 3) {
            const glm::ivec2 a = cells[indices_[i]];
            const glm::ivec2 b = cells[indices_[i + 1]];
            const glm::ivec2 c = cells[indices_[i + 2]];
            const glm::ivec2 first = glm::min(a, glm::min(b, c));
            const glm::ivec2 last = glm::max(a, glm::max(b, c));
            for (int z = first.y; z <= last.y; ++z) {
                for (int x = first.x; x <= last.x; ++x) visit(z * kColumns + x, i);
            }
        }
    };
    starts_.assign(kColumns * kColumns + 1, 0);
    forEach([&](int cell, std::uint32_t) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    over_.resize(starts_.back());
    forEach([&](int cell, std::uint32_t triangle) { over_[--starts_[cell]] = triangle; });
}

/// By winding, so that it does not matter how the parts of a statue overlap.
bool Solid::contains(const glm::vec3& point) const {
    if (!isNear(point, 0.0F)) return false;
    if (starts_.empty()) sortIntoColumns();
    const int cell = column(point, 2) * kColumns + column(point, 0);
    int above = 0;
    int below = 0;
    for (std::uint32_t at = starts_[cell]; at < starts_[cell + 1]; ++at) {
        const glm::vec3& a = corners_[indices_[over_[at]]];
        const glm::vec3& b = corners_[indices_[over_[at] + 1]];
        const glm::vec3& c = corners_[indices_[over_[at] + 2]];
        const glm::vec3 areas(areaFromAbove(b, c, point), areaFromAbove(c, a, point),
                              areaFromAbove(a, b, point));
        const bool facesUp = areas.x > 0.0F && areas.y > 0.0F && areas.z > 0.0F;
        if (!facesUp && !(areas.x < 0.0F && areas.y < 0.0F && areas.z < 0.0F)) continue;
        const float level = glm::dot(areas, {a.y, b.y, c.y}) / (areas.x + areas.y + areas.z);
        if (level > point.y) {
            above += facesUp ? 1 : -1;
        } else {
            below += facesUp ? -1 : 1;
        }
    }
    return above > 0 && below > 0;
}

}  // namespace wc::test
