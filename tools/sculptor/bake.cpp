#include "sculptor/bake.hpp"

#include <meshoptimizer.h>

#include "assets/statue_format.hpp"
#include "sculptor/finish.hpp"
#include "sculptor/openness.hpp"
#include "sculptor/raster.hpp"
#include "sculptor/shards.hpp"
#include "sculptor/surface_tools.hpp"

namespace wc::sculptor {
namespace {

const std::array<Finish, 3> kFinishes{{{0.0012F, 40.0F}, {0.004F, 44.0F}, {0.014F, 66.0F}}};

/// Without sealed cavities and specks, which would only waste triangles.
Surface outerSkin(const Part& part, float cell) {
    Surface skin;
    for (const Surface& island : islandsOf(simplify(contour(*part.shape, cell), 0, cell * 0.03F))) {
        if (bulkOf(island).volume < cell * cell * cell * 2.0F) continue;
        const auto first = static_cast<std::uint32_t>(skin.points.size());
        skin.points.insert(skin.points.end(), island.points.begin(), island.points.end());
        for (const std::uint32_t index : island.indices) skin.indices.push_back(first + index);
    }
    return skin;
}

/// Where the simplifier is to think a point is. Each bone drags its skin its own way, so that
/// cloth which lies flat, but will bend, keeps the vertices to do so.
vec3 measuredAt(const Part& part, const vec3& point) {
    constexpr int kWays = 23;
    const Paint paint = part.shape->paintAt(point);
    vec3 drag{0.0F};
    for (int bone = 0; bone < scene::kMaxBones; ++bone) {
        if (paint.bones[bone] > 0.0F)
            drag += spreadDirection(bone * 9 % kWays, kWays) * paint.bones[bone];
    }
    return (point + drag * 0.05F) * part.detail;
}

void orderForDrawing(scene::Mesh& mesh) {
    auto& [vertices, indices] = mesh;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                                vertices.data(), vertices.size(),
                                                sizeof(scene::Vertex)));
}

}  // namespace

scene::Model bake(const Design& design, const BakeOptions& options) {
    scene::Model model = design.model;
    std::vector<Surface> surfaces;
    surfaces.reserve(design.parts.size());
    for (const Part& part : design.parts)
        surfaces.push_back(outerSkin(part, part.cell * options.coarseness));
    for (std::size_t detail = 0; detail < model.details.size(); ++detail) {
        surfaces = simplifyTogether(
            surfaces, kDetailTriangles[detail],
            [&](std::size_t i, const vec3& point) { return measuredAt(design.parts[i], point); });
        for (std::size_t i = 0; i < surfaces.size(); ++i) {
            const Shape& shape = *design.parts[i].shape;
            if (detail + 1 == model.details.size()) surfaces[i] = refitted(surfaces[i], shape);
            appendFinished(surfaces[i], shape, kFinishes[detail], model.details[detail]);
        }
        if (model.details[detail].indices.empty())
            throw InputError(model.name + ": there is no stone in this statue");
        orderForDrawing(model.details[detail]);
    }
    if (options.shards) model.shards = shatter(design);
    bakeOpenness(model);
    measureAtRest(model);
    return model;
}

}  // namespace wc::sculptor
