#pragma once

#include "render/hall.hpp"

namespace wc::render {

/// A flat stone: a square of the board, a length of its border, or a flagstone.
struct Slab {
    enum class Stone { Light, Dark, Inlaid, Border, Missing, Flag, Water };
    Stone stone = Stone::Flag;
    glm::vec2 centre{0.0F};  ///< X and Z.
    glm::vec2 reach{0.5F};
};

struct BrassLine {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};
    float width = 0.02F;
};

struct BrassLabel {
    std::string text;
    glm::vec2 centre{0.0F};
};

/// The slabs cover the hall's floor once, with no gap.
struct FloorPlan {
    std::vector<Slab> slabs;
    std::vector<BrassLine> lines;
    std::vector<BrassLabel> labels;
};

FloorPlan planFloor(const Board& board, glm::vec2 floorReach);

}  // namespace wc::render
