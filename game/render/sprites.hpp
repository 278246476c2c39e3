#pragma once

#include "render/pass.hpp"

namespace wc::render {

/// Gathers light that hangs in the air, and draws it in one call.
class Sprites {
public:
    explicit Sprites(const View& view) : view_(view) {}

    /// A soft point, drawn out to either side by `stretch`.
    void addGlow(const glm::vec3& centre, float radius, glm::vec3 light,
                 const glm::vec3& stretch = glm::vec3(0.0F));
    void addBeam(const scene::Beam& beam);
    void draw(const Pass& pass) const;

private:
    const View& view_;
    Geometry geometry_;
};

/// A frame's particles, beams and the glare of its flashes.
void drawEffects(const Pass& pass, const scene::Frame& frame);

}  // namespace wc::render
