#include "modeller/workbench.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "modeller/shading.hpp"
#include "modeller/solids.hpp"
#include "render/hall_shapes.hpp"
#include "sculptor/values.hpp"

namespace wc::modeller {
namespace {

using script::Node;

/// A shape of a hall: for what has flat faces and straight edges.
void addBuilt(const Node& node, scene::PropPiece& piece) {
    node.allowOnly({"built", "paint", "fine"});
    const Pigment pigment = readPigment(node["paint"]);
    render::Hall workshop;
    addShape(workshop, node["built"], {});
    const render::Geometry& geometry = workshop.geometry;
    for (std::size_t detail = 0; detail < (node.booleanOr("fine", false) ? 1U : 2U); ++detail) {
        scene::PropMesh& mesh = piece.details[detail];
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t index : geometry.indices) mesh.indices.push_back(first + index);
        for (std::size_t vertex = 0; vertex < geometry.vertexCount; ++vertex) {
            const glm::vec4* values = &geometry.attributes[vertex * render::Hall::kAttributes];
            mesh.vertices.push_back(pigment.at(values[0], values[1]));
        }
    }
}

/// Rows of points, from the back, that are each { x, y, z, red, green, blue }. What lies wholly
/// under `floor` is left out, and the coarse detail has every other point.
void addGround(const Node& node, scene::PropPiece& piece) {
    node.allowOnly({"ground", "paint", "floor"});
    Pigment pigment = readPigment(node["paint"]);
    const float floor = sculptor::readNumber(node, "floor", -sculptor::kFar);
    const std::vector<Node>& rows = node["ground"].items();
    const int depth = static_cast<int>(rows.size());
    const int width = depth < 2 ? 0 : static_cast<int>(rows[0].items().size());
    if (width < 2) node.fail("ground needs at least two rows of two points");
    const auto valuesAt = [&](int row, int column, std::size_t first) {
        const Node& line = rows[std::clamp(row, 0, depth - 1)];
        if (std::ssize(line.items()) != width) line.fail("every row must be as long as the first");
        const Node& point = line.items()[std::clamp(column, 0, width - 1)];
        if (point.items().size() != 6) point.fail("expected a place and a colour: six numbers");
        const Node* numbers = &point.items()[first];
        return glm::vec3(numbers[0].number(), numbers[1].number(), numbers[2].number());
    };
    for (const int step : {1, 2}) {
        scene::PropMesh& mesh = piece.details[step - 1];
        const std::uint32_t across = (width + 2 * step - 2) / step;
        for (int row = 0; row < depth + step - 1; row += step) {
            for (int column = 0; column < width + step - 1; column += step) {
                const glm::vec3 normal =
                    glm::cross(valuesAt(row + 1, column, 0) - valuesAt(row - 1, column, 0),
                               valuesAt(row, column + 1, 0) - valuesAt(row, column - 1, 0));
                pigment.colour = valuesAt(row, column, 3);
                const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(
                    pigment.at(valuesAt(row, column, 0), sculptor::unitOr(normal, {0, 1, 0})));
                if (row == 0 || column == 0) continue;
                const std::array quad{here - across - 1, here - 1, here, here - across};
                if (std::ranges::any_of(quad, [&](std::uint32_t corner) {
                        return mesh.vertices[corner].position.y > floor;
                    })) {
                    for (const int corner : {0, 1, 2, 0, 2, 3})
                        mesh.indices.push_back(quad[corner]);
                }
            }
        }
    }
}

/// Merges the vertices that are alike, and orders the rest for drawing.
void tidy(scene::PropMesh& mesh) {
    auto& [vertices, indices] = mesh;
    if (indices.empty()) return vertices.clear();
    constexpr std::size_t kBytes = sizeof(scene::PropVertex);
    std::vector<unsigned> remap(vertices.size());
    const std::size_t kept = meshopt_generateVertexRemap(
        remap.data(), indices.data(), indices.size(), vertices.data(), vertices.size(), kBytes);
    meshopt_remapIndexBuffer(indices.data(), indices.data(), indices.size(), remap.data());
    meshopt_remapVertexBuffer(vertices.data(), vertices.data(), vertices.size(), kBytes,
                              remap.data());
    vertices.resize(kept);
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), kept);
}

scene::PropHinge readHinge(const Node& limb) {
    limb.allowOnly({"pivot", "strike", "sway", "rate"});
    return {sculptor::readVector(limb["pivot"]),
            glm::radians(sculptor::readVector(limb, "strike", glm::vec3(0.0F))),
            glm::radians(sculptor::readVector(limb, "sway", glm::vec3(0.0F))),
            sculptor::readNumber(limb, "rate", 2.0F)};
}

}  // namespace

scene::PropModel makeModel(const Node& node) {
    node.allowOnly({"limbs", "size", "triangles"});
    scene::PropModel model;
    std::vector<Solid> solids;
    const auto addPiece = [&](const Node& parts, const scene::PropHinge& hinge) {
        scene::PropPiece& piece = model.emplace_back();
        piece.hinge = hinge;
        for (const Node& part : parts.items()) {
            if (part.find("built") != nullptr) {
                addBuilt(part, piece);
            } else if (part.find("ground") != nullptr) {
                addGround(part, piece);
            } else {
                solids.push_back(readSolid(part, model.size() - 1));
            }
        }
    };
    addPiece(node, {});
    if (const Node* limbs = node.find("limbs")) {
        for (const Node& limb : limbs->items()) addPiece(limb, readHinge(limb));
    }
    const int budget = node.integerOr("triangles", 12'000);
    if (budget < 100) node["triangles"].fail("expected at least 100");
    const auto fine = static_cast<std::size_t>(budget);
    addSolids(solids, {fine, fine / 7}, model);

    const float size = node.find("size") != nullptr ? sculptor::readPositive(node["size"]) : 1.0F;
    for (scene::PropPiece& piece : model) {
        piece.hinge.pivot *= size;
        for (scene::PropMesh& mesh : piece.details) {
            for (scene::PropVertex& vertex : mesh.vertices) vertex.position *= size;
            tidy(mesh);
        }
    }
    bakeShade(model);
    return model;
}

}  // namespace wc::modeller
