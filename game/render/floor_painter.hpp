#pragma once

#include "render/pass.hpp"
#include "render/signs.hpp"

namespace wc::render {

/// The board, its border and the flagstones.
class FloorPainter {
public:
    FloorPainter(Device& device, Signs& signs, const Board& board, const Hall& hall);
    void draw(const Pass& pass) const;

private:
    MeshPtr slabs_;
    MeshPtr water_;
    std::array<MeshPtr, 2> brass_;  ///< With the labels turned to each side.
};

}  // namespace wc::render
