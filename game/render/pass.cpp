#include "render/pass.hpp"

#include <algorithm>

namespace wc::render {
namespace {

/// A float holds this many seconds finely enough for flames.
constexpr double kTimeWraps = 4096.0;

}  // namespace

float flicker(const glm::vec3& place, float time) {
    const float own = place.x * 1.7F + place.z * 2.9F;
    return 1.0F + 0.09F * std::sin(2.3F * time + own) + 0.06F * std::sin(6.1F * time + 2.0F * own) +
           0.04F * std::sin(13.7F * time + 3.0F * own);
}

Lighting::Lighting(const Hall& hall, const scene::Frame& frame)
    : time(static_cast<float>(std::fmod(frame.time, kTimeWraps))),
      fires(1.0F - frame.gloom),
      stark(frame.stark) {
    places.fill({0.0F, -100.0F, 0.0F, 1.0F});
    std::size_t count = 0;
    const auto add = [&](const glm::vec3& position, const glm::vec3& colour, float reach) {
        places[count] = {position, 1.0F / std::max(reach * reach, 1e-4F)};
        colours[count++] = {colour, 0.0F};
    };
    for (const Lamp& lamp : hall.liveLamps) {
        const glm::vec3 sway(flicker(lamp.position, time + 11.0F), 1.0F,
                             flicker(lamp.position, time + 23.0F));
        add(lamp.position + 0.5F * (sway - 1.0F),
            lamp.colour * (fires * flicker(lamp.position, time)), lamp.reach);
    }
    std::vector<scene::Flash> flashes = frame.flashes;
    std::ranges::sort(flashes, std::greater{}, [](const scene::Flash& flash) {
        return glm::length(flash.colour) * flash.radius;
    });
    flashes.resize(std::min(flashes.size(), kFlashes));
    for (const scene::Flash& flash : flashes) add(flash.position, flash.colour, flash.radius);
}

bool Pass::sees(const Box& box) const {
    if (cut && cut->keeps == Cut::Keeps::Near &&
        glm::distance(glm::clamp(cut->centre, box.low, box.high), cut->centre) > cut->radius)
        return false;
    return view.sees(box);
}

Program& Pass::program(const std::string& file, const std::string& variant) const {
    std::string defines = purpose == Purpose::Shadow       ? "SHADOW"
                          : purpose == Purpose::Reflection ? "PER_VERTEX,MIRROR"
                          : quality == Quality::Low        ? "PER_VERTEX,DIRECT"
                                                           : "PER_PIXEL";
    if (!variant.empty()) defines += "," + variant;
    if (cut) defines += ",CUT";
    Program& program = device.program(file, defines);
    program.set("uViewProjection", view.viewProjection());
    if (purpose == Purpose::Shadow) return program;

    if (cut) {
        const float side = cut->keeps == Cut::Keeps::Near ? 1.0F : -1.0F;
        program.set("uCut", glm::vec4(cut->centre, side * cut->radius));
    }
    program.set("uEye", view.eye);
    const View& facing = purpose == Purpose::Picture ? lighting.whole : view;
    program.set("uRight", facing.right());
    program.set("uUp", facing.up());
    program.set("uWholeView", lighting.whole.viewProjection());
    program.set("uVignette", lighting.vignette);
    program.set("uTime", lighting.time);
    program.set("uToMoon", hall.toMoon);
    // Only so far that the board stays plain to see.
    program.set("uMoonColour", hall.moonColour * (0.65F + 0.35F * lighting.fires));
    program.set("uAmbient", hall.ambient);
    program.set("uHaze", glm::vec4(hall.haze, hall.hazeDensity));
    program.set("uFloorReach", hall.floorReach);
    program.set("uLampPlaces", lighting.places);
    program.set("uLampColours", lighting.colours);
    program.set("uShadowMatrix", lighting.shadowMatrix);
    program.set("uSolidNoise", textures.solidNoise);
    program.set("uStoneFace", textures.stoneFace);
    program.set("uSigns", textures.signs);
    program.set("uLightMap", textures.lightMap);
    program.set("uShadow", textures.shadow);
    program.set("uReflection", textures.reflection);
    return program;
}

}  // namespace wc::render
