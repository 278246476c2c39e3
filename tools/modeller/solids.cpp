#include "modeller/solids.hpp"

#include <algorithm>

#include "sculptor/finish.hpp"
#include "sculptor/shape_reader.hpp"
#include "sculptor/surface_tools.hpp"
#include "sculptor/values.hpp"

namespace wc::modeller {
namespace {

using sculptor::Surface;

/// Without the triangles that lie deep in another solid of the same piece.
Surface exposedSkin(const Solid& solid, const std::vector<Solid>& all) {
    Surface skin = sculptor::contour(*solid.shape, solid.cell);
    const float depth = 1.5F * solid.cell;
    std::vector<bool> buried(skin.points.size());
    for (const Solid& other : all) {
        if (&other == &solid || other.piece != solid.piece) continue;
        for (std::size_t i = 0; i < buried.size(); ++i)
            buried[i] = buried[i] || other.shape->distance(skin.points[i], 0.0F) < -depth;
    }
    std::vector<std::uint32_t> kept;
    for (auto corner = skin.indices.begin(); corner != skin.indices.end(); corner += 3) {
        if (!buried[corner[0]] || !buried[corner[1]] || !buried[corner[2]])
            kept.insert(kept.end(), corner, corner + 3);
    }
    skin.indices = std::move(kept);
    return sculptor::simplify(skin, skin.indices.size());
}

/// As a painter of miniatures would: a dark wash in the hollows, and a dry brush over the edges.
void paintOn(const Solid& solid, const scene::Mesh& bare, scene::PropMesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const scene::Vertex& vertex : bare.vertices) {
        Pigment pigment = solid.pigment;
        for (const Solid::Stain& stain : solid.stains) {
            const float out = stain.where->distance(vertex.position, stain.soft);
            pigment.colour = glm::mix(stain.colour, pigment.colour,
                                      glm::smoothstep(-stain.soft, stain.soft, out));
        }
        const float wear = vertex.surface.y - 0.5F;
        pigment.colour *= 1.0F + (wear < 0.0F ? 1.3F : 0.6F) * wear;
        // Worn edges are paler as well as lighter.
        if (!pigment.metal && pigment.lit == 0.0F) pigment.colour += 0.05F * std::max(wear, 0.0F);
        mesh.vertices.push_back(pigment.at(vertex.position, vertex.normal));
    }
    for (const std::uint32_t index : bare.indices) mesh.indices.push_back(first + index);
}

}  // namespace

Solid readSolid(const script::Node& node, std::size_t piece) {
    constexpr float kMostCellsAcross = 1000.0F;
    node.allowOnly({"solid", "paint", "cell", "detail", "stains"});
    Solid solid{sculptor::readShape(node["solid"], {}), readPigment(node["paint"])};
    solid.cell = sculptor::readPositive(node["cell"]);
    solid.detail = sculptor::readNumber(node, "detail", 1.0F);
    solid.piece = piece;
    const glm::vec3 size = solid.shape->bounds().size();
    if (std::min({size.x, size.y, size.z}) < 0.0F) node.fail("nothing is left of this part");
    if (std::max({size.x, size.y, size.z}) > solid.cell * kMostCellsAcross)
        node.fail("a part may be at most 1000 cells across");
    if (const script::Node* stains = node.find("stains")) {
        for (const script::Node& stain : stains->items()) {
            stain.allowOnly({"where", "colour", "soft"});
            solid.stains.push_back({sculptor::readShape(stain["where"], {}),
                                    sculptor::readVector(stain["colour"]),
                                    sculptor::readPositive(stain["soft"])});
        }
    }
    return solid;
}

void addSolids(const std::vector<Solid>& solids, const std::array<std::size_t, 2>& triangles,
               scene::PropModel& model) {
    if (solids.empty()) return;
    std::vector<Surface> skins;
    skins.reserve(solids.size());
    for (const Solid& solid : solids) skins.push_back(exposedSkin(solid, solids));
    for (std::size_t detail = 0; detail < triangles.size(); ++detail) {
        // From afar, the outline matters more than the eyes.
        skins = sculptor::simplifyTogether(
            skins, triangles[detail], [&](std::size_t i, const glm::vec3& point) {
                return point * (detail == 0 ? solids[i].detail : std::sqrt(solids[i].detail));
            });
        for (std::size_t i = 0; i < skins.size(); ++i) {
            scene::Mesh bare;
            const float grain = solids[i].cell * (detail == 0 ? 0.4F : 1.2F);
            appendFinished(skins[i], *solids[i].shape, {grain, detail == 0 ? 52.0F : 75.0F}, bare);
            paintOn(solids[i], bare, model[solids[i].piece].details[detail]);
        }
    }
}

}  // namespace wc::modeller
