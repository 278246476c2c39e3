#pragma once

#include "scene/year/crate.hpp"
#include "script/node.hpp"

namespace wc::modeller {

struct Pigment {
    glm::vec3 colour{0.5F};
    float roughness = 0.7F;
    float lit = 0.0F;
    bool metal = false;
    bool dyed = false;
    scene::Grain grain = scene::Grain::None;

    scene::PropVertex at(const glm::vec3& position, const glm::vec3& normal) const;
};

Pigment readPigment(const script::Node& node);
std::uint8_t byteOf(float share);

}  // namespace wc::modeller
