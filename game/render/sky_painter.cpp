#include "render/sky_painter.hpp"

#include "rules/random.hpp"

namespace wc::render {
namespace {

/// In radians; far larger than life, as a painter would have it.
constexpr float kMoonRadius = 0.045F;

Geometry box() {
    Geometry geometry;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            for (const glm::vec2 corner : kQuadCorners) {
                glm::vec4 point(side);
                point[(axis + 1) % 3] = corner.x;
                point[(axis + 2) % 3] = corner.y;
                geometry.addVertex({point});
            }
            geometry.closeQuad();
        }
    }
    return geometry;
}

Geometry squaresOf(const std::vector<Floating>& things) {
    Geometry geometry;
    Random random(11);
    for (const Floating& thing : things) {
        const float own = random.unit();
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex({{thing.position, thing.size},
                                {corner, static_cast<float>(thing.kind), own},
                                {thing.colour, 0.0F}});
        }
        geometry.closeQuad();
    }
    return geometry;
}

}  // namespace

SkyPainter::SkyPainter(Device& device, const Hall& hall, const Board& board)
    : sky_(device.createMesh(box())),
      floating_(device.createMesh(squaresOf(hall.floating))),
      boardReach_(reachOf(board) + 0.5F * scene::kBorderWidth) {}

void SkyPainter::drawSky(const Pass& pass) const {
    const std::optional<Sky>& sky = pass.hall.sky;
    if (!sky) return;
    Program& program = pass.program("sky");
    program.set("uSkyColour", sky->colour);
    program.set("uSkyMoon", glm::vec4(sky->toMoon, kMoonRadius));
    program.set("uSkyHas", glm::vec3(sky->stars, sky->clouds, sky->hills));
    pass.device.draw(program, sky_, {Blend::Opaque, Depth::Test, true});
}

void SkyPainter::drawFloating(const Pass& pass) const {
    if (!floating_) return;
    Program& program = pass.program("floating");
    program.set("uBoardReach", boardReach_);
    pass.device.draw(program, floating_, kTranslucent);
}

}  // namespace wc::render
