#include "render/prop_painter.hpp"

#include "render/hall_shapes.hpp"
#include "script/evaluate.hpp"

namespace wc::render {

PropPainter::PropPainter(Device& device, const std::filesystem::path& scripts) : device_(device) {
    room_.toMoon = glm::normalize(glm::vec3(-0.5F, 0.74F, 0.42F));
    room_.moonColour = {0.86F, 0.68F, 0.46F};
    room_.ambient = {0.08F, 0.11F, 0.2F};
    room_.haze = {0.006F, 0.005F, 0.007F};
    room_.floorReach = {1.0F, 1.0F};
    for (const char* file : {"landscape", "tiles", "figures", "foes", "tokens", "pitch"}) {
        const script::Node root = script::evaluateFile(
            scripts / "year" / "props" / (std::string(file) + ".lua"), {scripts});
        for (const auto& [name, shapes] : root.fields()) {
            Hall workshop;
            for (const script::Node& shape : shapes.items()) addShape(workshop, shape, {});
            weld(workshop.geometry);
            models_[name].geometry = std::move(workshop.geometry);
        }
    }
}

Box PropPainter::shadowed() const { return {{-14.0F, -0.3F, -9.0F}, {33.0F, 5.0F, 9.0F}}; }

void PropPainter::merge(const std::vector<scene::PropView>& scenery) {
    Geometry all;
    for (const scene::PropView& prop : scenery) {
        const auto found = models_.find(prop.name);
        if (found == models_.end()) continue;
        const Geometry& own = found->second.geometry;
        for (const std::uint32_t index : own.indices)
            all.indices.push_back(all.vertexCount + index);
        for (std::uint32_t vertex = 0; vertex < own.vertexCount; ++vertex) {
            const glm::vec4* values = &own.attributes[vertex * Hall::kAttributes];
            all.addVertex({{prop.place.apply(values[0]), values[0].w},
                           {prop.place.rotation * glm::vec3(values[1]), values[1].w},
                           values[2] * glm::vec4(prop.tint, 1.0F),
                           values[3]});
        }
    }
    scenery_ = device_.createMesh(all);
}

void PropPainter::draw(const Pass& pass, const scene::Frame& frame) {
    if (std::exchange(merged_, frame.scenery) != frame.scenery) merge(*frame.scenery);
    Program& program = pass.program("prop");
    const auto paint = [&](const MeshPtr& mesh, const scene::PropView& prop) {
        program.set("uPlace", prop.place.matrix());
        program.set("uTint", glm::vec4(prop.tint, prop.glow));
        device_.draw(program, mesh, kSolid);
    };
    for (const scene::PropView& prop : frame.props) {
        const auto found = models_.find(prop.name);
        if (found == models_.end()) continue;
        Model& model = found->second;
        if (!model.mesh) model.mesh = device_.createMesh(model.geometry);
        paint(model.mesh, prop);
    }
    paint(scenery_, {"", {}, glm::vec3(frame.sceneryLight)});
}

}  // namespace wc::render
