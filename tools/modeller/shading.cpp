#include "modeller/shading.hpp"

#include "modeller/paintbox.hpp"
#include "sculptor/raster.hpp"

namespace wc::modeller {
namespace {

constexpr int kSphereDirections = 64;
/// The first so many look up, or only a little down.
constexpr int kSkyDirections = 42;

/// For each vertex, the share of the light from these directions that reaches it. It is sampled a
/// little way into each of its triangles, since a corner is often buried in another part.
std::vector<float> exposureOf(const scene::Mesh& mesh, const std::vector<glm::vec3>& directions,
                              float texel) {
    std::vector<glm::vec3> samples;
    samples.reserve(mesh.indices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto corner = [&](std::size_t turn) {
            return mesh.vertices[mesh.indices[i - i % 3 + (i + turn) % 3]].position;
        };
        samples.push_back(0.6F * corner(0) + 0.2F * (corner(1) + corner(2)));
    }
    std::vector<glm::vec2> sums(mesh.vertices.size(), glm::vec2(1e-4F));
    for (const glm::vec3& direction : directions) {
        const sculptor::ShadowMap shadows(mesh, direction, texel);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const glm::vec3& normal = mesh.vertices[mesh.indices[i]].normal;
            const float facing = glm::dot(normal, direction);
            if (facing > 0.0F)
                sums[mesh.indices[i]] += facing * glm::vec2(shadows.lit(samples[i], normal), 1.0F);
        }
    }
    std::vector<float> shares;
    shares.reserve(sums.size());
    for (const glm::vec2& sum : sums) shares.push_back(sum.x / sum.y);
    return shares;
}

}  // namespace

void addBare(const scene::PropMesh& mesh, const scene::Transform& place, scene::Mesh& bare) {
    const auto first = static_cast<std::uint32_t>(bare.vertices.size());
    for (const scene::PropVertex& vertex : mesh.vertices)
        bare.vertices.push_back(
            {place.apply(vertex.position), place.rotation * vertex.direction()});
    for (const std::uint32_t index : mesh.indices) bare.indices.push_back(first + index);
}

void bakeShade(scene::PropModel& model) {
    std::vector<glm::vec3> sky(kSkyDirections);
    for (int i = 0; i < kSkyDirections; ++i)
        sky[i] = sculptor::spreadDirection(i, kSphereDirections);
    for (std::size_t detail = 0; detail < 2; ++detail) {
        scene::Mesh bare;
        for (const scene::PropPiece& piece : model) addBare(piece.details[detail], {}, bare);
        sculptor::Box bounds;
        for (const scene::Vertex& vertex : bare.vertices) bounds = bounds.with(vertex.position);
        const float across = glm::length(bounds.size());
        const float texel = std::max(std::min(across / 200.0F, 0.03F), across / 900.0F) + 1e-4F;
        const std::vector<float> open = exposureOf(bare, sky, texel);
        const std::vector<float> sun = exposureOf(bare, {scene::kToTableLamp}, texel);
        std::size_t next = 0;
        for (scene::PropPiece& piece : model) {
            for (scene::PropVertex& vertex : piece.details[detail].vertices) {
                vertex.openness = byteOf(open[next]);
                vertex.sun = byteOf(sun[next++]);
            }
        }
    }
}

}  // namespace wc::modeller
