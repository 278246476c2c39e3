#include "render/prop_painter.hpp"

#include <utility>

#include "scene/year/places.hpp"

namespace wc::render {
namespace {

/// A prop gets its fine detail when a unit of it covers this many pixels.
constexpr float kFinePixels = 95.0F;

void addProp(const scene::PropMesh& mesh, const scene::PropView& prop, Geometry& geometry) {
    using scene::PropVertex;
    for (const std::uint32_t index : mesh.indices)
        geometry.indices.push_back(geometry.vertexCount + index);
    for (const PropVertex& vertex : mesh.vertices) {
        const bool dyed = (vertex.flags & PropVertex::kDyed) != 0;
        geometry.addVertex({{prop.place.apply(vertex.position), vertex.flags & PropVertex::kMetal},
                            {prop.place.rotation * vertex.direction(), vertex.roughness / 255.0F},
                            {vertex.albedo() * prop.tint * (dyed ? prop.dye : glm::vec3(1.0F)),
                             static_cast<int>(vertex.grain)},
                            {vertex.openness / 255.0F, vertex.sun / 255.0F, dyed, vertex.glow()}});
    }
}

}  // namespace

PropPainter::PropPainter(Device& device, const std::filesystem::path& folder)
    : device_(device), stock_(scene::readModels(folder)) {
    room_.toMoon = scene::kToTableLamp;
    room_.moonColour = {0.92F, 0.7F, 0.46F};
    room_.ambient = {0.1F, 0.135F, 0.23F};
    room_.haze = {0.006F, 0.005F, 0.007F};
    room_.floorReach = {1.0F, 1.0F};
}

Box PropPainter::shadowed() const { return {{-12.0F, -0.5F, -8.5F}, {32.0F, 5.0F, 8.0F}}; }

const MeshPtr& PropPainter::uploaded(const scene::PropMesh& mesh) {
    MeshPtr& known = meshes_[&mesh];
    if (!known) {
        Geometry geometry;
        addProp(mesh, {}, geometry);
        known = device_.createMesh(geometry);
    }
    return known;
}

void PropPainter::merge(const std::vector<scene::PropView>& scenery, std::size_t detail) {
    std::array<Geometry, 3> groups;
    for (const scene::PropView& prop : scenery) {
        const auto found = stock_.models.find(prop.name);
        if (found == stock_.models.end()) continue;
        const int group = prop.name == "table"                          ? 2
                          : prop.place.position.x > scene::kPitchBegins ? 1
                                                                        : 0;
        for (const scene::PropPiece& piece : found->second)
            addProp(piece.details[detail], prop, groups[group]);
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const Geometry& geometry = groups[group];
        auto& [mesh, box] = scenery_[group] = {};
        if (geometry.indices.empty()) continue;
        mesh = device_.createMesh(geometry);
        for (std::size_t i = 0; i < geometry.attributes.size(); i += Hall::kAttributes)
            box.include(geometry.attributes[i]);
    }
}

void PropPainter::draw(const Pass& pass, const scene::Frame& frame, float roofsSunk) {
    const std::size_t detail = pass.quality == Quality::Low ? 1 : 0;
    if (merged_ != frame.scenery || mergedDetail_ != detail) merge(*frame.scenery, detail);
    merged_ = frame.scenery;
    mergedDetail_ = detail;

    Program& program = pass.program("prop");
    const auto paint = [&](const MeshPtr& mesh, const scene::Transform& place,
                           const scene::PropView& prop, bool building) {
        program.set("uSunk", building ? roofsSunk : 0.0F);
        program.set("uPlace", place.matrix());
        program.set("uTint", glm::vec4(prop.tint, prop.glow));
        program.set("uDye", prop.dye);
        device_.draw(program, mesh, kSolid);
    };
    for (const scene::PropView& prop : frame.props) {
        const auto found = stock_.models.find(prop.name);
        const glm::vec3& at = prop.place.position;
        const float reach = 2.6F * prop.place.scale;
        if (found == stock_.models.end() || !pass.view.sees({at - reach, at + reach})) continue;
        const float pixels = pass.view.focalLength * prop.place.scale / distance(at, pass.view.eye);
        const bool fine = pass.purpose != Purpose::Shadow &&
                          pixels > (pass.quality == Quality::High ? 0.5F : 1.0F) * kFinePixels;
        for (const scene::PropPiece& piece : found->second) {
            const scene::PropMesh& mesh = piece.details[fine ? 0 : 1];
            if (mesh.indices.empty()) continue;
            paint(uploaded(mesh), prop.place * piece.hinge.at(prop.swing, pass.lighting.time), prop,
                  prop.name.starts_with("tower:"));
        }
    }
    for (const auto& [mesh, box] : scenery_) {
        if (mesh && pass.view.sees(box))
            paint(mesh, {}, {"", {}, glm::vec3(frame.sceneryLight)},
                  mesh == scenery_.front().first);
    }
}

}  // namespace wc::render
