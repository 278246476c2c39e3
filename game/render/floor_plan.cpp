#include "render/floor_plan.hpp"

#include <algorithm>

#include "rules/random.hpp"

namespace wc::render {
namespace {

using Stone = Slab::Stone;

constexpr float kRiverHalfWidth = 0.36F;
constexpr float kKerbWidth = 0.4F;

glm::vec2 centreOf(const Board& board, int file, int rank) {
    const glm::vec3 centre = scene::centreOf(board, board.square(file, rank));
    return {centre.x, centre.z};
}

void addSlab(FloorPlan& plan, Stone stone, glm::vec2 corner, glm::vec2 opposite) {
    plan.slabs.push_back({stone, 0.5F * (corner + opposite), 0.5F * glm::abs(opposite - corner)});
}

Stone stoneOf(const Board& board, Square square) {
    if (!board.cells[square]) return Stone::Missing;
    if (board.look.inlaid[square]) return Stone::Inlaid;
    const bool chequered = board.look.style == BoardLook::Style::Squares;
    return chequered && board.isDark(square) ? Stone::Dark : Stone::Light;
}

void layCells(FloorPlan& plan, const Board& board) {
    const std::optional<int> river = riverOf(board);
    // Between squares there is room for no more than a runnel.
    const float bank = board.look.style == BoardLook::Style::Points ? kRiverHalfWidth : 0.08F;
    for (int rank = 0; rank < board.ranks; ++rank) {
        for (int file = 0; file < board.files; ++file) {
            const glm::vec2 centre = centreOf(board, file, rank);
            addSlab(plan, stoneOf(board, board.square(file, rank)),
                    centre - glm::vec2(0.5F, river == rank ? 0.5F - bank : 0.5F),
                    centre + glm::vec2(0.5F, river == rank - 1 ? 0.5F - bank : 0.5F));
        }
    }
    if (river) {
        plan.slabs.push_back(
            {Stone::Water, {0.0F, centreOf(board, 0, *river).y - 0.5F}, {reachOf(board).x, bank}});
    }
}

/// A frame of slabs, each about `length` long, round a rectangle.
void layFrame(FloorPlan& plan, Stone stone, glm::vec2 inner, float width, float length) {
    for (const glm::vec2 corner : kQuadCorners) {
        addSlab(plan, stone, corner * inner, corner * (inner + width));
    }
    for (const int axis : {0, 1}) {
        const int count = std::max(static_cast<int>(std::lround(2.0F * inner[axis] / length)), 1);
        for (int i = 0; i < count; ++i) {
            for (const float side : {-1.0F, 1.0F}) {
                glm::vec2 from = side * inner;
                glm::vec2 to = side * (inner + width);
                from[axis] = inner[axis] * (2.0F * i / count - 1.0F);
                to[axis] = inner[axis] * (2.0F * (i + 1) / count - 1.0F);
                addSlab(plan, stone, from, to);
            }
        }
    }
}

/// Fills a rectangle with courses of flagstones of uneven lengths.
void pave(FloorPlan& plan, glm::vec2 low, glm::vec2 high, Random& random) {
    if (high.x <= low.x || high.y <= low.y) return;
    const int courses = std::max(static_cast<int>(std::lround((high.y - low.y) / 1.05F)), 1);
    for (int course = 0; course < courses; ++course) {
        const float near = glm::mix(low.y, high.y, static_cast<float>(course) / courses);
        const float far = glm::mix(low.y, high.y, static_cast<float>(course + 1) / courses);
        float x = low.x;
        while (x < high.x) {
            float end = x + random.between(0.9F, 2.1F);
            if (end > high.x - 0.6F) end = high.x;
            addSlab(plan, Stone::Flag, {x, near}, {end, far});
            x = end;
        }
    }
}

void outline(FloorPlan& plan, glm::vec2 low, glm::vec2 high, float width) {
    const std::array<glm::vec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
    for (std::size_t i = 0; i < 4; ++i)
        plan.lines.push_back({corners[i], corners[(i + 1) % 4], width});
}

void drawGrid(FloorPlan& plan, const Board& board) {
    constexpr float kWidth = 0.032F;
    for (int rank = 0; rank < board.ranks; ++rank) {
        for (int file = 0; file < board.files; ++file) {
            if (!board.contains(file, rank)) continue;
            const glm::vec2 here = centreOf(board, file, rank);
            if (board.contains(file + 1, rank)) {
                plan.lines.push_back({here, here + glm::vec2(1, 0), kWidth});
            }
            const bool spansRiver = file == 0 || file == board.files - 1;
            if (board.contains(file, rank + 1) && (riverOf(board) != rank || spansRiver)) {
                plan.lines.push_back({here, here - glm::vec2(0, 1), kWidth});
            }
        }
    }
}

void drawPalace(FloorPlan& plan, const Board& board, const SquareSet& palace) {
    if (palace.none()) return;
    Box box;
    for (int square = 0; square < board.size(); ++square) {
        if (palace[square]) box.include(scene::centreOf(board, static_cast<Square>(square)));
    }
    const float margin = board.look.style == BoardLook::Style::Points ? 0.0F : 0.5F;
    const glm::vec2 low = glm::vec2(box.low.x, box.low.z) - margin;
    const glm::vec2 high = glm::vec2(box.high.x, box.high.z) + margin;
    if (!(low.x < high.x && low.y < high.y)) return;
    plan.lines.push_back({low, high, 0.032F});
    plan.lines.push_back({{low.x, high.y}, {high.x, low.y}, 0.032F});
    outline(plan, low, high, 0.05F);
}

void label(FloorPlan& plan, const Board& board) {
    const glm::vec2 middle = reachOf(board) + 0.5F * scene::kBorderWidth;
    for (const float side : {1.0F, -1.0F}) {
        for (int file = 0; file < board.files; ++file) {
            plan.labels.push_back({std::string(1, static_cast<char>('A' + file)),
                                   {centreOf(board, file, 0).x, side * middle.y}});
        }
        for (int rank = 0; rank < board.ranks; ++rank) {
            plan.labels.push_back(
                {std::to_string(rank + 1), {-side * middle.x, centreOf(board, 0, rank).y}});
        }
    }
}

}  // namespace

FloorPlan planFloor(const Board& board, glm::vec2 floorReach) {
    FloorPlan plan;
    const glm::vec2 cells = reachOf(board);
    const glm::vec2 border = cells + scene::kBorderWidth;
    const glm::vec2 kerb = border + kKerbWidth;
    layCells(plan, board);
    layFrame(plan, Stone::Border, cells, scene::kBorderWidth, 1.0F);
    layFrame(plan, Stone::Flag, border, kKerbWidth, 1.3F);
    Random random(7);
    pave(plan, -floorReach, {floorReach.x, -kerb.y}, random);
    pave(plan, {-floorReach.x, kerb.y}, floorReach, random);
    pave(plan, {-floorReach.x, -kerb.y}, {-kerb.x, kerb.y}, random);
    pave(plan, {kerb.x, -kerb.y}, {floorReach.x, kerb.y}, random);

    outline(plan, -cells - 0.03F, cells + 0.03F, 0.035F);
    outline(plan, -border + 0.03F, border - 0.03F, 0.025F);
    for (const glm::vec2 corner : kQuadCorners) {
        const glm::vec2 centre = corner * (cells + 0.5F * scene::kBorderWidth);
        for (const glm::vec2 side : kQuadCorners) {
            plan.lines.push_back({centre + glm::vec2(0.17F * side.x, 0.0F),
                                  centre + glm::vec2(0.0F, 0.17F * side.y), 0.025F});
        }
    }
    if (board.look.style == BoardLook::Style::Points) drawGrid(plan, board);
    for (const SquareSet& palace : board.look.palaces) drawPalace(plan, board, palace);
    label(plan, board);
    return plan;
}

}  // namespace wc::render
