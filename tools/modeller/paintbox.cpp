#include "modeller/paintbox.hpp"

#include <algorithm>

#include "sculptor/values.hpp"

namespace wc::modeller {

std::uint8_t byteOf(float share) {
    return static_cast<std::uint8_t>(std::lround(255.0F * std::clamp(share, 0.0F, 1.0F)));
}

scene::PropVertex Pigment::at(const glm::vec3& position, const glm::vec3& normal) const {
    using scene::PropVertex;
    const glm::vec3 stored = glm::sqrt(glm::max(colour, 0.0F));
    return {.position = position,
            .normal = glm::round(127.0F * normal),
            .roughness = byteOf(roughness),
            .colour = {byteOf(stored.x), byteOf(stored.y), byteOf(stored.z)},
            .grain = grain,
            .lit = byteOf(lit / PropVertex::kBrightest),
            .flags = static_cast<std::uint8_t>((metal ? PropVertex::kMetal : 0) |
                                               (dyed ? PropVertex::kDyed : 0))};
}

Pigment readPigment(const script::Node& node) {
    constexpr std::array<std::string_view, 9> kGrains{
        "none", "masonry", "slates", "cobbles", "turf", "water", "wood", "fur", "scales"};
    node.allowOnly({"colour", "roughness", "metal", "lit", "dyed", "grain"});
    const auto* grain = std::ranges::find(kGrains, node.stringOr("grain", "none"));
    if (grain == kGrains.end())
        node["grain"].fail("expected masonry, slates, cobbles, turf, water, wood, fur or scales");
    return {sculptor::readVector(node["colour"]),
            sculptor::readNumber(node, "roughness", 0.7F),
            sculptor::readNumber(node, "lit", 0.0F),
            node.booleanOr("metal", false),
            node.booleanOr("dyed", false),
            static_cast<scene::Grain>(grain - kGrains.begin())};
}

}  // namespace wc::modeller
