#pragma once

#include "render/pass.hpp"
#include "render/signs.hpp"

namespace wc::render {

/// The board, its border and the flagstones.
class FloorPainter {
public:
    /// With `table`, it is a table's top that reaches so far, and has no pools.
    FloorPainter(Device& device, Signs& signs, const Board& board, const Hall& hall,
                 std::optional<glm::vec2> table = std::nullopt);
    void draw(const Pass& pass) const;

private:
    bool onTable_;
    MeshPtr slabs_;
    MeshPtr water_;
    MeshPtr stark_;
    std::array<MeshPtr, 2> brass_;  ///< With the labels turned to each side.
};

}  // namespace wc::render
