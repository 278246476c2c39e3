#pragma once

#include <map>

#include "render/device.hpp"

namespace wc::render {

/// Draws Dear ImGui's lists over a finished picture. The result has premultiplied alpha, so a
/// target that was clear becomes a panel that can be hung in the hall.
class InterfacePainter {
public:
    explicit InterfacePainter(Device& device) : device_(device) {}

    void* createTexture(const Image& image);
    void destroyTexture(void* texture);
    /// Stretches the interface's display over a target of `size`.
    void draw(const ImDrawData& interface, glm::ivec2 size);
    /// As large as fits, in the middle of a target of `size`.
    void drawFitted(const TexturePtr& picture, glm::vec2 pictureSize, glm::vec2 size);

private:
    Device& device_;
    std::map<void*, TexturePtr> textures_;
};

}  // namespace wc::render
