#include "render/decals.hpp"

#include <algorithm>

#include "render/runes.hpp"

namespace wc::render {
namespace {

constexpr float kPlinthRadius = 0.42F;

/// An ellipse that is darkest within `core` of its radius, and fades by `taper` along `length`.
struct Shade {
    glm::vec2 centre{0.0F};
    glm::vec2 length{1.0F, 0.0F};
    float width = 1.0F;
    float core = 0.0F;
    float strength = 1.0F;
    float taper = 0.0F;
};

void addShade(Geometry& geometry, const Shade& shade) {
    if (shade.strength < 0.02F || shade.width <= 0.0F) return;
    const glm::vec2 across =
        glm::normalize(glm::vec2(shade.length.y, -shade.length.x)) * shade.width;
    for (const glm::vec2 corner : kQuadCorners) {
        geometry.addVertex({{shade.centre + across * corner.x + shade.length * corner.y, corner},
                            {shade.core, shade.strength, shade.taper, 0.0F}});
    }
    geometry.closeQuad();
}

void addCastShade(Geometry& geometry, glm::vec2 foot, glm::vec2 reach, float width, float strength,
                  float core) {
    const float length = glm::length(reach);
    if (length < 0.01F) return;
    addShade(geometry, {foot + 0.42F * reach, reach * (0.58F + 0.5F * width / length), width, core,
                        strength, 0.35F});
}

void addStatueShades(Geometry& geometry, const Pass& pass, const scene::StatueView& statue) {
    const glm::vec3& foot = statue.place.position;
    const float height = statue.model->height * statue.place.scale;
    const float radius = std::min(statue.model->radius, kPlinthRadius) * statue.place.scale;
    const float grounded = std::clamp(1.0F - std::abs(foot.y) / 1.2F, 0.0F, 1.0F) *
                           std::clamp(1.0F + foot.y / std::max(height, 0.01F), 0.0F, 1.0F);
    addShade(geometry,
             {onFloor(foot), {1.55F * radius, 0.0F}, 1.55F * radius, 0.35F, 0.8F * grounded});

    if (pass.quality == Quality::Low) {
        const glm::vec2 slope = -onFloor(pass.hall.toMoon) / pass.hall.toMoon.y;
        addCastShade(geometry, onFloor(foot) + slope * foot.y, slope * height, 1.1F * radius,
                     0.75F * grounded, 0.55F);
        return;
    }
    for (std::size_t i = 0; i < pass.hall.liveLamps.size(); ++i) {
        const glm::vec2 away = onFloor(foot - glm::vec3(pass.lighting.places[i]));
        const float distance = std::max(glm::length(away), 0.1F);
        addCastShade(geometry, onFloor(foot), away * (1.5F * height / distance), 1.5F * radius,
                     grounded * std::min(3.0F / (distance * distance), 0.4F), 0.0F);
    }
}

void addRubbleShades(Geometry& geometry, const scene::RubbleView& rubble) {
    const std::vector<scene::Shard>& shards = rubble.model->shards;
    for (std::size_t i = 0; i < std::min(shards.size(), rubble.shards.size()); ++i) {
        const glm::vec3 centre = rubble.shards[i].apply(shards[i].centre);
        const float radius = 1.5F * std::cbrt(shards[i].volume) * rubble.shards[i].scale;
        if (radius <= 0.0F) continue;
        const float near = std::clamp(1.3F - std::abs(centre.y) / radius, 0.0F, 1.0F);
        addShade(geometry, {onFloor(centre), {radius, 0.0F}, radius, 0.1F, 0.65F * near});
    }
}

}  // namespace

void drawScars(const Pass& pass, const scene::Frame& frame) {
    constexpr float kReach = 0.7F;
    Geometry geometry;
    for (const scene::Scar& scar : frame.scars) {
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex({{onFloor(scar.position) + corner * kReach, corner},
                                {std::cos(scar.angle), std::sin(scar.angle), scar.strength, 0.0F}});
        }
        geometry.closeQuad();
    }
    pass.device.draw(pass.program("scar"), pass.device.stream(geometry), kTranslucent);
}

void drawShades(const Pass& pass, const scene::Frame& frame) {
    Geometry geometry;
    for (const scene::StatueView& statue : frame.statues) {
        if (statue.model) addStatueShades(geometry, pass, statue);
    }
    for (const scene::RubbleView& rubble : frame.rubble) {
        const bool worthIt = pass.quality != Quality::Low || !rubble.heaped;
        if (rubble.model && worthIt) addRubbleShades(geometry, rubble);
    }
    for (const scene::EmblemView& emblem : frame.emblems) {
        const float radius = 0.62F * emblem.place.scale;
        addShade(geometry, {onFloor(emblem.place.position), {radius, 0.0F}, radius, 0.6F, 0.7F});
    }
    pass.device.draw(pass.program("shade"), pass.device.stream(geometry), kTranslucent);
}

void drawMarks(const Pass& pass, const scene::Frame& frame, const Board& board,
               const Signs& signs) {
    Geometry geometry;
    for (const scene::Mark& mark : frame.marks) {
        if (mark.square >= board.size()) continue;
        const RuneLook look = runeLook(mark.type);
        const float breath = 1.0F + look.pulse * std::sin(3.5F * pass.lighting.time);
        const glm::vec2 centre = onFloor(scene::centreOf(board, mark.square));
        for (const glm::vec2 corner : kQuadCorners) {
            const glm::vec2 local = corner * (0.5F * Signs::kRuneSpan);
            geometry.addVertex({{centre + local, signs.rune(mark.type).at(corner)},
                                {look.colour * breath, std::clamp(mark.strength, 0.0F, 1.0F)},
                                {local, look.wash, 0.0F}});
        }
        geometry.closeQuad();
    }
    pass.device.draw(pass.program("mark"), pass.device.stream(geometry), kTranslucent);
}

void drawEmblems(const Pass& pass, const scene::Frame& frame, const Board& board, Signs& signs) {
    const glm::vec3 ivory(0.85F, 0.76F, 0.58F);
    const glm::vec3 slate(0.012F, 0.016F, 0.026F);
    const glm::vec3 whiteInk = board.look.style == BoardLook::Style::Points
                                   ? glm::vec3(0.3F, 0.004F, 0.003F)
                                   : glm::vec3(0.012F, 0.008F, 0.005F);
    const glm::vec3 blackInk(0.6F, 0.68F, 0.8F);
    constexpr float kCharacterShare = 0.86F;

    // A carried emblem is above the others, and must be blended over them.
    std::vector<scene::EmblemView> emblems = frame.emblems;
    std::ranges::stable_sort(emblems, {},
                             [](const auto& emblem) { return emblem.place.position.y; });
    Geometry geometry;
    for (const scene::EmblemView& emblem : emblems) {
        const Signs::Tile tile = signs.text(emblem.character);
        const bool white = emblem.side == Side::White;
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex(
                {{emblem.place.apply({0.5F * corner.x, 0.0F, 0.5F * corner.y}), 1.0F},
                 {corner, tile.centre},
                 {white ? ivory : slate, tile.reach},
                 {white ? whiteInk : blackInk, kCharacterShare}});
        }
        geometry.closeQuad();
    }
    pass.device.draw(pass.program("emblem"), pass.device.stream(geometry), kTranslucent);
}

}  // namespace wc::render
