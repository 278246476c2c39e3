#pragma once

#include "render/pass.hpp"

namespace wc::render {

/// The hall's stonework, and the fires and moonbeams in its air.
class HallPainter {
public:
    HallPainter(Device& device, const Hall& hall);

    /// Decides which parts would hide the board from this eye.
    void lookFrom(const glm::vec3& eye, const Hall& hall, const Board& board);
    void drawStonework(const Pass& pass) const;
    void drawFires(const Pass& pass) const;
    void drawMoonbeams(const Pass& pass) const;
    /// Uses the shader that is otherwise first needed in the middle of an orbit.
    void rehearse(const Pass& pass) const;

private:
    MeshPtr stonework_;
    std::vector<float> presence_;
};

}  // namespace wc::render
