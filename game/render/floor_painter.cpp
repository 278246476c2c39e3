#include "render/floor_painter.hpp"

#include <glm/gtc/constants.hpp>

#include "render/floor_plan.hpp"
#include "rules/random.hpp"

namespace wc::render {
namespace {

using Stone = Slab::Stone;

/// The stone's texture repeats over this many units.
constexpr float kFaceSpan = 4.5F;
/// A line is drawn on a strip this much to either side, which leaves room to smooth it.
constexpr float kLineMargin = 0.07F;
constexpr float kLabelReach = 0.235F;

struct Finish {
    glm::vec3 colour{0.0F};
    glm::vec3 veins{0.0F};
    float rough = 0.0F;  ///< 0 is polished, 1 hewn.
    float variety = 0.1F;
    bool jointed = true;
};

Finish finishOf(Stone stone, const Board& board, const Hall& hall) {
    switch (stone) {
        case Stone::Light:
            // Joints would be taken for the lines of a board that is played on its points.
            if (board.look.style == BoardLook::Style::Points) {
                return {
                    {0.235F, 0.215F, 0.15F}, {0.14F, 0.135F, 0.09F}, 0.0F, 0.0F, /*jointed=*/false};
            }
            return {{0.235F, 0.23F, 0.205F}, {0.07F, 0.072F, 0.07F}};
        case Stone::Dark:
            return {{0.011F, 0.021F, 0.016F}, {0.09F, 0.125F, 0.09F}, 0.0F, 0.25F};
        case Stone::Inlaid:
            return {{0.27F, 0.13F, 0.035F}, {0.5F, 0.36F, 0.16F}};
        case Stone::Border:
            return {{0.03F, 0.008F, 0.005F}, {0.09F, 0.045F, 0.025F}, 0.0F, 0.15F};
        case Stone::Missing:
            return {0.35F * hall.flagstone, 0.1F * hall.flagstone, 1.0F};
        case Stone::Water:
            return {{0.004F, 0.026F, 0.03F}, {0.025F, 0.09F, 0.09F}, 0.0F, 0.0F};
        case Stone::Flag:
            break;
    }
    return {hall.flagstone, 0.55F * hall.flagstone, 1.0F, 0.28F};
}

void addSlab(Geometry& geometry, const Slab& slab, const Finish& finish, const Hall& hall,
             int cutsPerUnit, Random& random) {
    const float angle = finish.jointed ? random.between(0.0F, glm::two_pi<float>()) : 0.0F;
    const glm::mat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
    const glm::vec2 cut =
        finish.jointed ? glm::vec2{random.unit(), random.unit()} : slab.centre / kFaceSpan;
    const float warmth = 0.2F * finish.variety * random.between(-1.0F, 1.0F);
    const glm::vec3 tint = (1.0F + finish.variety * random.between(-1.0F, 1.0F)) *
                           glm::vec3(1.0F + warmth, 1.0F, 1.0F - warmth);
    // No slab lies quite level, so each catches the light in its own way.
    const glm::vec2 lean = (finish.jointed ? glm::mix(0.004F, 0.04F, finish.rough) : 0.0F) *
                           glm::vec2{random.between(-1.0F, 1.0F), random.between(-1.0F, 1.0F)};

    const glm::ivec2 cuts = glm::max(glm::round(2.0F * cutsPerUnit * slab.reach), 1.0F);
    for (int y = 0; y <= cuts.y; ++y) {
        for (int x = 0; x <= cuts.x; ++x) {
            const glm::vec2 local = slab.reach * (2.0F * glm::vec2(x, y) / glm::vec2(cuts) - 1.0F);
            // Neighbours overlap by a hair: their corners do not meet, and would leave pinholes.
            const glm::vec2 place = slab.centre + local + 0.002F * local / slab.reach;
            const glm::vec3 baked = hall.bakedLight({place.x, 0.0F, place.y}, {0.0F, 1.0F, 0.0F});
            const std::uint32_t here =
                geometry.addVertex({{place, cut + turn * local / kFaceSpan},
                                    {local, finish.jointed ? slab.reach : slab.reach + 1.0F},
                                    {finish.colour * tint, lean.x},
                                    {finish.veins * tint, lean.y},
                                    {baked, finish.rough}});
            const std::uint32_t before = here - cuts.x - 1;
            if (x > 0 && y > 0) geometry.addQuad(before - 1, here - 1, here, before);
        }
    }
}

/// Both squares stand off from a white statue and from a black one, and differ in brightness.
glm::vec3 starkColour(Stone stone) {
    switch (stone) {
        case Stone::Light:
            return {0.33F, 0.25F, 0.045F};
        case Stone::Dark:
        case Stone::Water:
            return {0.02F, 0.07F, 0.23F};
        case Stone::Inlaid:
            return {0.36F, 0.1F, 0.02F};
        case Stone::Border:
            return glm::vec3(0.002F);
        default:
            return glm::vec3(0.06F);
    }
}

Geometry starkFloor(const FloorPlan& plan) {
    Geometry geometry;
    for (const Slab& slab : plan.slabs) {
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex({{slab.centre + corner * (slab.reach + 0.002F), 0.0F, 0.0F},
                                {starkColour(slab.stone), 0.0F}});
        }
        geometry.closeQuad();
    }
    return geometry;
}

/// `facing` is 1 for labels that read from White's side, and -1 from Black's.
Geometry brasswork(const FloorPlan& plan, const Board& board, Signs& signs, float facing) {
    const glm::vec4 brass(0.85F, 0.58F, 0.22F, 0.0F);
    // On a pale board, lines must be dark to be seen.
    const glm::vec4 bronze(0.06F, 0.028F, 0.012F, 0.0F);
    Geometry geometry;
    for (const BrassLine& line : plan.lines) {
        const glm::vec2 along = glm::normalize(line.to - line.from);
        const glm::vec2 across(along.y, -along.x);
        const bool onCells = glm::all(glm::lessThan(glm::abs(line.from), reachOf(board)));
        const glm::vec4 metal =
            onCells && board.look.style == BoardLook::Style::Points ? bronze : brass;
        const glm::vec2 from = line.from - 0.5F * line.width * along;
        const glm::vec2 to = line.to + 0.5F * line.width * along;
        const int pieces = 1 + static_cast<int>(glm::distance(from, to));
        for (int piece = 0; piece < pieces; ++piece) {
            for (const glm::vec2 corner : kQuadCorners) {
                const glm::vec2 spine =
                    glm::mix(from, to, (piece + 0.5F + 0.5F * corner.y) / pieces);
                geometry.addVertex(
                    {{spine + across * (kLineMargin * corner.x), kLineMargin * corner.x, 0.0F},
                     {glm::vec3(metal), 0.5F * line.width}});
            }
            geometry.closeQuad();
        }
    }
    for (const BrassLabel& label : plan.labels) {
        const Signs::Tile tile = signs.text(label.text);
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex(
                {{label.centre + corner * (facing * kLabelReach), tile.at(corner)}, brass});
        }
        geometry.closeQuad();
    }
    return geometry;
}

}  // namespace

FloorPainter::FloorPainter(Device& device, Signs& signs, const Board& board, const Hall& hall,
                           std::optional<glm::vec2> table)
    : onTable_(table.has_value()) {
    const FloorPlan plan = planFloor(board, table.value_or(hall.floorReach));
    Geometry slabs;
    Geometry water;
    Random random(3);
    for (const Slab& slab : plan.slabs) {
        // Low quality lights the vertices, and the light changes fastest round the braziers.
        const bool near = glm::all(glm::lessThan(glm::abs(slab.centre), reachOf(board) + 3.5F));
        addSlab(slab.stone == Stone::Water ? water : slabs, slab, finishOf(slab.stone, board, hall),
                hall, near ? 2 : 1, random);
    }
    for (const Pool& pool : table ? std::vector<Pool>() : hall.pools) {
        addSlab(water, {Stone::Water, pool.centre, pool.reach}, finishOf(Stone::Water, board, hall),
                hall, 1, random);
    }
    slabs_ = device.createMesh(slabs);
    water_ = device.createMesh(water);
    stark_ = device.createMesh(starkFloor(plan));
    brass_ = {device.createMesh(brasswork(plan, board, signs, 1.0F)),
              device.createMesh(brasswork(plan, board, signs, -1.0F))};
}

void FloorPainter::draw(const Pass& pass) const {
    if (pass.lighting.stark) {
        pass.device.draw(pass.program("stark"), stark_, kSolid);
    } else {
        if (water_) pass.device.draw(pass.program("floor", "WATER"), water_, kSolid);
        Program& stone = pass.program("floor");
        stone.set("uOpen", onTable_ ? 1.0F : 0.0F);
        pass.device.draw(stone, slabs_, kSolid);
    }
    const Side reader = pass.lighting.whole.right().x >= 0.0F ? Side::White : Side::Black;
    pass.device.draw(pass.program("brass"), brass_[index(reader)], kTranslucent);
}

}  // namespace wc::render
