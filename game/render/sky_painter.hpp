#pragma once

#include "render/pass.hpp"

namespace wc::render {

/// A hall's sky, and what floats under it. Each is one call, and the shaders move it.
class SkyPainter {
public:
    SkyPainter(Device& device, const Hall& hall, const Board& board);

    /// After all that is solid, which hides most of it.
    void drawSky(const Pass& pass) const;
    void drawFloating(const Pass& pass) const;

private:
    MeshPtr sky_;
    MeshPtr floating_;
    glm::vec2 boardReach_;
};

}  // namespace wc::render
