#include "render/overlay_painter.hpp"

#include <imgui.h>

#include <utility>

#include "scene/motion.hpp"

namespace wc::render {
namespace {

constexpr int kInkTile = 16;
constexpr DrawState kOnTop{Blend::Over, Depth::Ignore, true};

/// Its profile runs from the pommel to the tip. Drawn with no depth, it shows its near side only.
void addWand(Geometry& geometry, const scene::Wand& wand) {
    struct Ring {
        float along;
        float radius;
        glm::vec3 colour;
    };
    constexpr glm::vec3 kGrip{0.3F, 0.17F, 0.1F};
    constexpr glm::vec3 kShaft{0.5F, 0.33F, 0.19F};
    constexpr glm::vec3 kBand{0.9F, 0.72F, 0.36F};
    const glm::vec3 tip = wand.light ? glm::vec3(1.4F, 1.3F, 1.0F) : kShaft;
    const std::array<Ring, 10> rings{{{-0.115F, 0.0F, kBand},
                                      {-0.105F, 0.011F, kBand},
                                      {-0.095F, 0.008F, kGrip},
                                      {-0.05F, 0.01F, kGrip},
                                      {-0.012F, 0.008F, kGrip},
                                      {-0.006F, 0.0105F, kBand},
                                      {0.002F, 0.007F, kShaft},
                                      {scene::kWandLength - 0.015F, 0.0035F, kShaft},
                                      {scene::kWandLength - 0.003F, 0.003F, tip},
                                      {scene::kWandLength, 0.0F, tip}}};
    constexpr std::uint32_t kSides = 10;
    const std::uint32_t first = geometry.vertexCount;
    for (const Ring& ring : rings) {
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const float angle = 2.0F * scene::kPi * static_cast<float>(side) / kSides;
            const glm::vec3 out(std::cos(angle), std::sin(angle), 0.0F);
            const glm::vec3 point = out * ring.radius - glm::vec3(0.0F, 0.0F, ring.along);
            const float light = 0.65F + 0.35F * (wand.place.rotation * out).y;
            geometry.addVertex({{wand.place.apply(point), 1.0F}, {ring.colour * light, 1.0F}});
        }
    }
    // From the tip back, as its holder sees it.
    for (std::uint32_t ring = rings.size() - 1; ring > 0; --ring) {
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const std::uint32_t here = first + ring * kSides + side;
            const std::uint32_t next = first + ring * kSides + (side + 1) % kSides;
            geometry.addQuad(here, next, next - kSides, here - kSides);
        }
    }
}

/// A thread from the wand, and a spot where it lands. Both keep their size in the picture.
void addLight(Geometry& geometry, const scene::Wand& wand, const glm::vec3& eye) {
    constexpr glm::vec3 kGold{1.0F, 0.85F, 0.5F};
    const auto& [from, to] = wand.light.value();
    const glm::vec3 across = scene::unitOr(glm::cross(to - from, from - eye), scene::kUp);
    for (const glm::vec2 corner : kQuadCorners) {
        const glm::vec3& point = corner.y < 0.0F ? from : to;
        const float strength = corner.y < 0.0F ? 0.55F : wand.lands ? 0.3F : 0.0F;
        geometry.addVertex(
            {{point + across * (corner.x * 0.002F * glm::distance(point, eye)), 1.0F},
             {kGold * strength, 0.5F * strength}});
    }
    geometry.closeQuad();
    if (!wand.lands) return;

    constexpr std::uint32_t kSides = 12;
    const glm::vec3 up = scene::unitOr(glm::cross(across, to - eye), scene::kUp);
    const glm::vec3 right = scene::unitOr(glm::cross(up, to - eye), across);
    // A dark rim shows it on parchment.
    for (const auto& [radius, colour] : {std::pair(0.0075F, 0.15F * kGold), {0.005F, kGold}}) {
        const std::uint32_t first = geometry.vertexCount;
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const glm::vec3 way =
                scene::ahead(2.0F * scene::kPi * static_cast<float>(side) / kSides);
            const glm::vec3 offset =
                (right * way.x + up * way.z) * (radius * glm::distance(to, eye));
            const std::uint32_t here = geometry.addVertex({{to + offset, 1.0F}, {colour, 1.0F}});
            if (side >= 2) geometry.indices.insert(geometry.indices.end(), {first, here - 1, here});
        }
    }
}

}  // namespace

void OverlayPainter::paintPanel(InterfacePainter& painter, const ImDrawData& interface) {
    const glm::ivec2 size(interface.DisplaySize.x, interface.DisplaySize.y);
    if (std::exchange(panelSize_, size) != size)
        panel_ = device_.createTarget(size, Format::Colour);
    device_.begin(panel_, glm::vec4(0.0F));
    painter.draw(interface, size);
    findInk(interface);
}

void OverlayPainter::findInk(const ImDrawData& interface) {
    const glm::ivec2 tiles = panelSize_ / kInkTile + 1;
    std::vector<bool> inked(static_cast<std::size_t>(tiles.x) * tiles.y);
    for (const ImDrawList* list : std::span(interface.CmdLists, interface.CmdListsCount)) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            for (unsigned first = 0; first < command.ElemCount; first += 3) {
                glm::vec2 low(1e9F);
                glm::vec2 high(-1e9F);
                for (unsigned corner = first; corner < first + 3; ++corner) {
                    const ImDrawIdx index = list->IdxBuffer.Data[command.IdxOffset + corner];
                    const ImVec2& at = list->VtxBuffer.Data[command.VtxOffset + index].pos;
                    low = glm::min(low, {at.x, at.y});
                    high = glm::max(high, {at.x, at.y});
                }
                const glm::ivec2 from = glm::max(glm::ivec2(low - 1.0F) / kInkTile, 0);
                const glm::ivec2 to = glm::min(glm::ivec2(high + 1.0F) / kInkTile, tiles - 1);
                for (int y = from.y; y <= to.y; ++y) {
                    for (int x = from.x; x <= to.x; ++x) inked[y * tiles.x + x] = true;
                }
            }
        }
    }
    inked_.clear();
    for (int y = 0; y < tiles.y; ++y) {
        for (int x = 0; x < tiles.x; ++x) {
            if (!inked[y * tiles.x + x]) continue;
            if (x > 0 && inked[y * tiles.x + x - 1]) {
                inked_.back().z += kInkTile;
            } else {
                inked_.emplace_back(glm::ivec4(x, y, x + 1, y + 1) * kInkTile);
            }
        }
    }
}

void OverlayPainter::addPane(Geometry& geometry, const scene::Pane& pane) const {
    const glm::vec2 middle = 0.5F * (pane.low + pane.high);
    for (const glm::vec4& run : inked_) {
        const glm::vec2 low = glm::max(glm::vec2(run.x, run.y), pane.low);
        const glm::vec2 high = glm::min(glm::vec2(run.z, run.w), pane.high);
        if (low.x >= high.x || low.y >= high.y) continue;
        for (const glm::vec2 corner : kQuadCorners) {
            const glm::vec2 pixel = glm::mix(low, high, 0.5F + 0.5F * corner);
            geometry.addVertex(
                {{pane.place.apply({pixel.x - middle.x, middle.y - pixel.y, 0.0F}), 1.0F},
                 {pixel / glm::vec2(panelSize_), pane.opacity, 0.0F}});
        }
        geometry.closeQuad();
    }
}

void OverlayPainter::arrange(const scene::Immersion& immersion) {
    Geometry darkness;
    if (immersion.darkness > 0.0F) {
        for (const glm::vec2 corner : kQuadCorners)
            darkness.addVertex({{corner, 0.0F, 1.0F}, {0.0F, 0.0F, 0.0F, immersion.darkness}});
        darkness.closeQuad();
    }
    Geometry panes;
    for (const scene::Pane& pane : immersion.panes) addPane(panes, pane);
    Geometry lights;
    Geometry wands;
    for (const scene::Wand& wand : immersion.wands) {
        addWand(wands, wand);
        if (wand.light) addLight(lights, wand, immersion.rig.head.position);
    }
    darkness_ = device_.stream(darkness);
    panes_ = device_.stream(panes);
    lights_ = device_.stream(lights);
    wands_ = device_.stream(wands);
}

void OverlayPainter::draw(const View& eye) {
    Program& plain = device_.program("headset", "PLAIN");
    plain.set("uViewProjection", glm::mat4(1.0F));
    device_.draw(plain, darkness_, kOnTop);

    Program& pane = device_.program("headset", "PANE");
    pane.set("uViewProjection", eye.viewProjection());
    pane.set("uImage", panel_);
    device_.draw(pane, panes_, kOnTop);

    plain.set("uViewProjection", eye.viewProjection());
    device_.draw(plain, lights_, kOnTop);
    device_.draw(plain, wands_, {Blend::Opaque, Depth::Ignore});
}

}  // namespace wc::render
