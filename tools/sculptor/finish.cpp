#include "sculptor/finish.hpp"

#include <algorithm>
#include <cmath>

namespace wc::sculptor {
namespace {

constexpr float kWearReach = 0.011F;

/// From the field's curvature: 0 in a hollow, 1 on an edge.
float wearAt(const Shape& shape, const vec3& point) {
    const float limit = kWearReach * 3.0F;
    const auto field = [&](const vec3& at) { return std::min(shape.distance(at, limit), limit); };
    float around = 0.0F;
    for (int axis = 0; axis < 3; ++axis) {
        vec3 step{0.0F};
        step[axis] = kWearReach;
        around += field(point + step) + field(point - step);
    }
    return std::clamp(0.5F + 1.7F * (around / 6.0F - field(point)) / kWearReach, 0.0F, 1.0F);
}

void setWeights(Paint paint, scene::Vertex& vertex) {
    for (int slot = 0; slot < 4; ++slot) {
        const int bone = paint.mainBone();
        const float weight = std::exchange(paint.bones[bone], 0.0F);
        const bool matters = slot == 0 || weight > 0.02F;
        vertex.bones[slot] = static_cast<std::uint8_t>(matters ? bone : 0);
        vertex.weights[slot] = matters ? std::max(weight, 1e-6F) : 0.0F;
    }
    vertex.weights /= glm::dot(vertex.weights, glm::vec4{1.0F});
}

/// A triangle that is wider than the trim which crosses it takes a tint of the metal.
float metalOf(const Shape& shape, const glm::mat3& corners, float grain) {
    constexpr float kTrimWidth = 0.01F;
    const auto metalAt = [&](const vec3& shares) { return shape.paintAt(corners * shares).metal; };
    if (grain < kTrimWidth) return metalAt(vec3{1.0F / 3.0F}) > 0.5F ? 1.0F : 0.0F;
    float sum = 0.0F;
    for (int corner = 0; corner < 3; ++corner) {
        vec3 near{0.1F};
        vec3 opposite{0.45F};
        near[corner] = 0.8F;
        opposite[corner] = 0.1F;
        sum += metalAt(near) + metalAt(opposite);
    }
    return glm::smoothstep(0.1F, 0.7F, sum / 6.0F);
}

struct Face {
    vec3 middle;
    vec3 normal;
    float area;
    float wear;
    float metal;
    bool broken;
};

/// The corners at one point that shade as one.
struct Fan {
    const Face* first;
    vec3 normal;
    float area;
    float wear;
    float metal;
    std::uint32_t vertex;
};

std::vector<Face> facesOf(const Surface& surface, const Shape& shape, const Finish& finish) {
    std::vector<Face> faces;
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const vec3& a = surface.points[surface.indices[i]];
        const vec3& b = surface.points[surface.indices[i + 1]];
        const vec3& c = surface.points[surface.indices[i + 2]];
        const vec3 middle = (a + b + c) / 3.0F;
        const vec3 cross = glm::cross(b - a, c - a);
        const bool broken = finish.broken && finish.broken(middle);
        faces.push_back({middle, unitOr(cross, {0, 1, 0}), glm::length(cross) * 0.5F + 1e-10F,
                         wearAt(shape, middle),
                         broken ? 0.0F : metalOf(shape, {a, b, c}, finish.grain), broken});
    }
    return faces;
}

/// The field's normal just inside a corner, unless it shows a detail that the triangle has lost.
vec3 cornerNormal(const Shape& shape, const vec3& corner, const Face& face, float grain) {
    const vec3 inward = face.middle - corner;
    const float share = std::clamp(grain * 4.0F / (glm::length(inward) + 1e-9F), 0.3F, 1.0F);
    const vec3 normal = shape.normalAt(corner + inward * share, grain);
    const float trust = glm::smoothstep(0.78F, 0.93F, glm::dot(normal, face.normal));
    return glm::normalize(glm::mix(face.normal, normal, trust));
}

}  // namespace

void appendFinished(const Surface& surface, const Shape& shape, const Finish& finish,
                    scene::Mesh& mesh) {
    const std::vector<Face> faces = facesOf(surface, shape, finish);
    std::vector<std::vector<std::size_t>> cornersAt(surface.points.size());
    for (std::size_t i = 0; i < surface.indices.size(); ++i)
        cornersAt[surface.indices[i]].push_back(i);

    const float creaseCosine = std::cos(glm::radians(finish.creaseDegrees));
    const std::size_t firstIndex = mesh.indices.size();
    mesh.indices.resize(firstIndex + surface.indices.size());
    for (std::size_t point = 0; point < surface.points.size(); ++point) {
        scene::Vertex vertex;
        vertex.position = surface.points[point];
        setWeights(shape.paintAt(vertex.position), vertex);
        // Large faces found the fans, and slivers join them.
        std::ranges::stable_sort(cornersAt[point], std::greater{},
                                 [&](std::size_t corner) { return faces[corner / 3].area; });
        std::vector<Fan> fans;
        for (const std::size_t corner : cornersAt[point]) {
            const Face& face = faces[corner / 3];
            const vec3 normal = cornerNormal(shape, vertex.position, face, finish.grain);
            auto fan = std::ranges::find_if(fans, [&](const Fan& other) {
                return std::abs(other.first->metal - face.metal) < 0.6F &&
                       other.first->broken == face.broken &&
                       glm::dot(glm::normalize(other.normal), normal) > creaseCosine;
            });
            if (fan == fans.end()) {
                const auto index = static_cast<std::uint32_t>(mesh.vertices.size() + fans.size());
                fan = fans.insert(fan, {&face, vec3{0.0F}, 0.0F, 0.0F, 0.0F, index});
            }
            fan->normal += normal * face.area;
            fan->area += face.area;
            fan->metal += face.metal * face.area;
            fan->wear += face.wear * face.area;
            mesh.indices[firstIndex + corner] = fan->vertex;
        }
        const float ownWear = wearAt(shape, vertex.position);
        for (const Fan& fan : fans) {
            // An edge's wear must not spread across a wide face.
            const float own = std::min(0.008F / std::sqrt(fan.first->area), 0.7F);
            vertex.normal = glm::normalize(fan.normal);
            vertex.surface = {1.0F, glm::mix(fan.wear / fan.area, ownWear, own),
                              std::min(fan.metal / fan.area, 1.0F),
                              fan.first->broken ? 1.0F : 0.0F};
            mesh.vertices.push_back(vertex);
        }
    }
}

}  // namespace wc::sculptor
