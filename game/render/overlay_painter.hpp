#pragma once

#include "render/interface_painter.hpp"
#include "render/view.hpp"
#include "scene/immersion.hpp"

namespace wc::render {

/// What a headset shows over the finished picture of the world: its darkness, panes and wands.
class OverlayPainter {
public:
    explicit OverlayPainter(Device& device) : device_(device) {}

    /// The picture that panes are parts of.
    void paintPanel(InterfacePainter& painter, const ImDrawData& interface);
    /// Once for both eyes.
    void arrange(const scene::Immersion& immersion);
    void draw(const View& eye);

private:
    void findInk(const ImDrawData& interface);
    void addPane(Geometry& geometry, const scene::Pane& pane) const;

    Device& device_;
    TexturePtr panel_;
    glm::ivec2 panelSize_{0};
    /// Left, top, right and bottom of the parts that are not clear, as most of it is.
    std::vector<glm::vec4> inked_;
    MeshPtr darkness_;
    MeshPtr panes_;
    MeshPtr lights_;
    MeshPtr wands_;
};

}  // namespace wc::render
