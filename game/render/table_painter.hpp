#pragma once

#include "render/floor_painter.hpp"

namespace wc::render {

/// The board as a model on a table, which stands in the hall. The hall is far enough off to be
/// drawn once for both eyes, and thrown back on a box; that is exact for its floor.
class TablePainter {
public:
    TablePainter(Device& device, Signs& signs, const Board& board, const Hall& hall);

    /// The target to draw the hall into. `place` is the hall's, in the model's units.
    const TexturePtr& backdrop(const scene::Transform& place, const View& takenFrom,
                               glm::ivec2 size, Format format);
    /// Before anything that is seen through.
    void draw(const Pass& pass) const;

private:
    Device& device_;
    glm::vec2 reach_;
    FloorPainter top_;
    MeshPtr walls_;
    MeshPtr woodwork_;
    TexturePtr backdrop_;
    std::pair<glm::ivec2, Format> backdropKind_{};
    scene::Transform hall_{.scale = 0.0F};
    glm::mat4 takenFrom_{1.0F};
};

}  // namespace wc::render
