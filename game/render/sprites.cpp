#include "render/sprites.hpp"

#include <algorithm>

namespace wc::render {
namespace {

using scene::Particle;

/// A spark is drawn as the path that it flies in this many seconds.
constexpr float kShutter = 0.018F;

/// How many times over dust may fill the picture. A software renderer pays for every layer.
float dustLayers(Quality quality) { return quality == Quality::Low ? 1.5F : 12.0F; }

Geometry dustAndChips(const Pass& pass, const std::vector<Particle>& particles) {
    const View& view = pass.view;
    // The share of the picture that a square of reach 1 covers, one unit away.
    const float unitCover = view.projection[0][0] * view.projection[1][1];
    struct Puff {
        const Particle* particle;
        float distance;
        float cover;
    };
    std::vector<Puff> puffs;
    float cover = 0.0F;
    for (const Particle& particle : particles) {
        if (particle.type != Particle::Type::Dust && particle.type != Particle::Type::Chip)
            continue;
        const float distance = std::max(glm::distance(particle.position, view.eye), 0.01F);
        const float share = particle.radius / distance;
        puffs.push_back({&particle, distance, std::min(unitCover * share * share, 1.0F)});
        cover += puffs.back().cover;
    }
    std::ranges::stable_sort(puffs, std::greater{}, &Puff::distance);

    // Past the limit, fewer puffs are drawn, and each is thicker.
    const float kept = std::min(dustLayers(pass.quality) / std::max(cover, 1e-3F), 1.0F);
    Geometry geometry;
    for (const Puff& puff : puffs) {
        const Particle& particle = *puff.particle;
        const bool chip = particle.type == Particle::Type::Chip;
        glm::vec4 colour = particle.colour;
        if (!chip && kept < 1.0F) {
            // A puff's own shade of colour is what tells it from the others, frame after frame.
            const float lot = glm::fract(977.0F * colour.r);
            if (lot >= kept) continue;
            colour.a = std::min(colour.a / kept, 0.8F) * std::min(5.0F * (1.0F - lot / kept), 1.0F);
        }
        for (const glm::vec2 corner : kQuadCorners) {
            geometry.addVertex({{particle.position, particle.radius},
                                {corner, particle.angle, chip ? 1.0F : 0.0F},
                                colour});
        }
        geometry.closeQuad();
    }
    return geometry;
}

}  // namespace

void Sprites::addGlow(const glm::vec3& centre, float radius, glm::vec3 light,
                      const glm::vec3& stretch) {
    // A point smaller than a pixel would twinkle; it is spread, and dimmed to match.
    const float least = 2.4F * glm::distance(centre, view_.eye) / view_.focalLength;
    if (radius < least) {
        light *= radius * radius / (least * least);
        radius = least;
    }
    const glm::vec2 seen(glm::dot(stretch, view_.right()), glm::dot(stretch, view_.up()));
    const float length = glm::length(seen);
    const glm::vec2 way = length > 1e-5F ? seen / length : glm::vec2(1.0F, 0.0F);
    const glm::vec3 along = (view_.right() * way.x + view_.up() * way.y) * (radius + length);
    const glm::vec3 across = (view_.up() * way.x - view_.right() * way.y) * radius;
    for (const glm::vec2 corner : kQuadCorners) {
        geometry_.addVertex(
            {{centre + along * corner.x + across * corner.y, corner.x}, {light, corner.y}});
    }
    geometry_.closeQuad();
}

void Sprites::addBeam(const scene::Beam& beam) {
    const std::vector<glm::vec3>& points = beam.points;
    if (points.size() < 2) return;
    const glm::vec3 light = glm::vec3(beam.colour) * beam.colour.a;
    // The glow's bright core is about a quarter of its whole width.
    const float reach = 2.0F * beam.width;
    const auto addRung = [&](const glm::vec3& point, const glm::vec3& way, float end, bool joined) {
        const glm::vec3 side = glm::cross(way, view_.eye - point);
        const glm::vec3 across = side * (reach / std::max(glm::length(side), 1e-6F));
        const glm::vec3 beyond = way * (end * reach / std::max(glm::length(way), 1e-6F));
        const std::uint32_t left =
            geometry_.addVertex({{point + beyond - across, end}, {light, -1.0F}});
        geometry_.addVertex({{point + beyond + across, end}, {light, 1.0F}});
        if (joined) geometry_.addQuad(left - 2, left - 1, left + 1, left);
    };
    const std::size_t last = points.size() - 1;
    addRung(points[0], points[1] - points[0], -1.0F, false);
    for (std::size_t i = 0; i <= last; ++i) {
        addRung(points[i], points[std::min(i + 1, last)] - points[i == 0 ? 0 : i - 1], 0.0F, true);
    }
    addRung(points[last], points[last] - points[last - 1], 1.0F, true);
}

void Sprites::draw(const Pass& pass) const {
    pass.device.draw(pass.program("glow"), pass.device.stream(geometry_), kTranslucent);
}

void drawEffects(const Pass& pass, const scene::Frame& frame) {
    if (pass.purpose == Purpose::Picture) {
        pass.device.draw(pass.program("dust"),
                         pass.device.stream(dustAndChips(pass, frame.particles)), kTranslucent);
    }
    Sprites sprites(pass.view);
    for (const Particle& particle : frame.particles) {
        const glm::vec3 light = glm::vec3(particle.colour) * particle.colour.a;
        if (particle.type == Particle::Type::Spark) {
            sprites.addGlow(particle.position, 2.0F * particle.radius, light,
                            particle.velocity * kShutter);
        } else if (particle.type == Particle::Type::Magic) {
            sprites.addGlow(particle.position, 2.4F * particle.radius, light);
        }
    }
    for (const scene::Beam& beam : frame.beams) sprites.addBeam(beam);
    for (const scene::Flash& flash : frame.flashes) {
        sprites.addGlow(flash.position, 0.2F * flash.radius, 0.08F * flash.colour);
    }
    sprites.draw(pass);
}

}  // namespace wc::render
