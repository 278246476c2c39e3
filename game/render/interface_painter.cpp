#include "render/interface_painter.hpp"

#include <imgui.h>

#include <glm/common.hpp>
#include <glm/packing.hpp>

namespace wc::render {
namespace {

glm::vec2 toVector(const ImVec2& point) { return {point.x, point.y}; }

/// All the lists as one mesh, in picture coordinates, with the commands' indices in order.
Geometry merge(const ImDrawData& interface) {
    Geometry geometry;
    for (const ImDrawList* list : std::span(interface.CmdLists, interface.CmdListsCount)) {
        const std::uint32_t base = geometry.vertexCount;
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            const glm::vec2 place = (toVector(vertex.pos) - toVector(interface.DisplayPos)) /
                                    toVector(interface.DisplaySize);
            geometry.addVertex({{place, toVector(vertex.uv)}, glm::unpackUnorm4x8(vertex.col)});
        }
        for (const ImDrawCmd& command : list->CmdBuffer) {
            for (const ImDrawIdx index :
                 std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                geometry.indices.push_back(base + command.VtxOffset + index);
            }
        }
    }
    return geometry;
}

}  // namespace

void* InterfacePainter::createTexture(const Image& image) {
    const TexturePtr texture = device_.createTexture(
        {Format::Colour, {image.width, image.height, 1}, image.pixels}, Sampling::Clamped);
    textures_[texture.get()] = texture;
    return texture.get();
}

void InterfacePainter::destroyTexture(void* texture) { textures_.erase(texture); }

void InterfacePainter::drawFitted(const TexturePtr& picture, glm::vec2 pictureSize,
                                  glm::vec2 size) {
    const glm::vec2 shares = pictureSize / size;
    const glm::vec2 reach = 0.5F * shares / std::max(shares.x, shares.y);
    Geometry quad;
    for (const glm::vec2 corner : kQuadCorners)
        quad.addVertex({{0.5F + reach * corner, 0.5F + 0.5F * corner}, glm::vec4(1.0F)});
    quad.closeQuad();
    Program& program = device_.program("interface");
    program.set("uImage", picture);
    device_.draw(program, device_.stream(quad), {Blend::Opaque, Depth::Ignore, true});
}

void InterfacePainter::draw(const ImDrawData& interface, glm::ivec2 size) {
    if (interface.DisplaySize.x <= 0.0F || interface.DisplaySize.y <= 0.0F) return;
    const MeshPtr mesh = device_.stream(merge(interface));
    Program& program = device_.program("interface");
    const glm::vec2 origin = toVector(interface.DisplayPos);
    const glm::vec2 scale = glm::vec2(size) / toVector(interface.DisplaySize);
    const auto toPixel = [&](float x, float y) {
        return glm::ivec2(glm::clamp((glm::vec2(x, y) - origin) * scale, {0, 0}, glm::vec2(size)));
    };

    IndexRange range;
    for (const ImDrawList* list : std::span(interface.CmdLists, interface.CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            range = {range.first + range.count, command.ElemCount};
            const glm::ivec2 low = toPixel(command.ClipRect.x, command.ClipRect.y);
            const glm::ivec2 high = toPixel(command.ClipRect.z, command.ClipRect.w);
            const auto texture = textures_.find(command.TextureId);
            if (high.x <= low.x || high.y <= low.y || texture == textures_.end()) continue;
            device_.setScissor(glm::ivec4(low, high));
            program.set("uImage", texture->second);
            device_.draw(program, mesh, {Blend::Over, Depth::Ignore, true}, range);
        }
    }
    device_.setScissor(std::nullopt);
}

}  // namespace wc::render
