#include "sculptor/bake.hpp"

#include <meshoptimizer.h>

#include "assets/statue_format.hpp"
#include "sculptor/finish.hpp"
#include "sculptor/openness.hpp"
#include "sculptor/shards.hpp"
#include "sculptor/surface_tools.hpp"

namespace wc::sculptor {
namespace {

constexpr std::array<float, 3> kGrains{0.0012F, 0.004F, 0.012F};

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
    std::vector<float> weights;
    for (const Part& part : design.parts) {
        surfaces.push_back(outerSkin(part, part.cell * options.coarseness));
        weights.push_back(part.detail);
    }
    for (std::size_t detail = 0; detail < model.details.size(); ++detail) {
        surfaces = simplifyTogether(surfaces, weights, kDetailTriangles[detail]);
        for (std::size_t i = 0; i < surfaces.size(); ++i) {
            appendFinished(surfaces[i], *design.parts[i].shape, {kGrains[detail]},
                           model.details[detail]);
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
