#include "render/table_painter.hpp"

#include <utility>

#include "scene/immersion.hpp"

namespace wc::render {
namespace {

constexpr float kHallHeight = 16.0F;

/// Lit once, from above.
void addBlock(Geometry& geometry, const glm::vec3& corner, const glm::vec3& opposite,
              const glm::vec3& colour) {
    constexpr std::array kLightOnFaces{0.45F, 1.0F, 0.6F};
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {0.0F, 1.0F}) {
            for (const glm::vec2 across : kQuadCorners) {
                glm::vec3 share(side);
                share[(axis + 1) % 3] = 0.5F + 0.5F * across.x;
                share[(axis + 2) % 3] = 0.5F + 0.5F * across.y;
                geometry.addVertex({{glm::mix(corner, opposite, share), 1.0F},
                                    {colour * kLightOnFaces.at(axis), 1.0F}});
            }
            geometry.closeQuad();
        }
    }
}

/// A rim with a brass edge, and four legs down to `floor`.
Geometry woodworkOf(const glm::vec2& reach, float floor) {
    constexpr glm::vec3 kOak{0.055F, 0.022F, 0.009F};
    constexpr glm::vec3 kBrassEdge{0.3F, 0.17F, 0.04F};
    Geometry geometry;
    const auto addFrame = [&](float from, float to, float top, float foot,
                              const glm::vec3& colour) {
        const glm::vec2 in = reach + from;
        const glm::vec2 out = reach + to;
        for (const float side : {-1.0F, 1.0F}) {
            addBlock(geometry, {-out.x, foot, side * in.y}, {out.x, top, side * out.y}, colour);
            addBlock(geometry, {side * in.x, foot, -in.y}, {side * out.x, top, in.y}, colour);
        }
    };
    addFrame(0.0F, 0.07F, 0.13F, -0.1F, kBrassEdge);
    addFrame(0.07F, 0.6F, 0.1F, -0.5F, kOak);
    addFrame(-0.2F, 0.3F, -0.5F, -1.3F, 0.6F * kOak);
    addBlock(geometry, {-reach.x, -0.6F, -reach.y}, {reach.x, -0.2F, reach.y}, 0.3F * kOak);
    for (const glm::vec2 corner : kQuadCorners) {
        const glm::vec2 out = corner * (reach + 0.2F);
        const glm::vec2 in = corner * (reach - 0.9F);
        addBlock(geometry, {in.x, floor, in.y}, {out.x, -0.5F, out.y}, 0.7F * kOak);
    }
    return geometry;
}

}  // namespace

TablePainter::TablePainter(Device& device, Signs& signs, const Board& board, const Hall& hall)
    : device_(device),
      reach_(reachOf(board) + scene::kTableMargin),
      top_(device, signs, board, hall, reach_) {
    Geometry walls;
    const glm::vec2& room = hall.floorReach;
    addBlock(walls, {-room.x, 0.0F, -room.y}, {room.x, kHallHeight, room.y}, {});
    walls_ = device.createMesh(walls);
}

const TexturePtr& TablePainter::backdrop(const scene::Transform& place, const View& takenFrom,
                                         glm::ivec2 size, Format format) {
    if (std::exchange(hall_, place) != place)
        woodwork_ = device_.createMesh(woodworkOf(reach_, place.position.y));
    if (std::exchange(backdropKind_, {size, format}) != backdropKind_)
        backdrop_ = device_.createTarget(size, format);
    takenFrom_ = takenFrom.viewProjection();
    return backdrop_;
}

void TablePainter::draw(const Pass& pass) const {
    device_.draw(pass.program("headset", "TABLE"), woodwork_, {Blend::Opaque, Depth::Write, true});
    top_.draw(pass);
    Program& program = pass.program("headset", "BACKDROP");
    program.set("uPlace", hall_.matrix());
    program.set("uTakenFrom", takenFrom_);
    program.set("uTableReach", reach_);
    program.set("uImage", backdrop_);
    device_.draw(program, walls_, {Blend::Opaque, Depth::Test, true});
}

}  // namespace wc::render
