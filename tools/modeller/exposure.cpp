#include "modeller/exposure.hpp"

#include <algorithm>

#include "modeller/shading.hpp"
#include "sculptor/noise.hpp"
#include "sculptor/raster.hpp"
#include "sculptor/values.hpp"

namespace wc::modeller {
namespace {

using glm::vec3;

constexpr int kSamples = 2;
constexpr vec3 kKey{-0.48F, 0.6F, 0.64F};

class Camera {
public:
    Camera(const Tableau& tableau, glm::ivec2 size)
        : it_(tableau),
          size_(size),
          axes_(glm::mat3_cast(sculptor::rotationOf({-tableau.pitch, 0.0F, 0.0F}))),
          zoom_(static_cast<float>(size.y) / tableau.height),
          shadows_(tableau.mesh, kKey, tableau.height / 300.0F) {
        std::ranges::copy_if(tableau.glows, std::back_inserter(lamps_), &Tableau::Glow::lamp);
    }

    /// In pixels, from the bottom left; z is nearness.
    vec3 project(const vec3& point) const {
        return (point - it_.centre) * axes_ * zoom_ + middle();
    }
    float zoom() const { return zoom_; }

    vec3 surface(const vec3& point, const vec3& normal, const glm::vec4& colour,
                 const vec3& finish) const {
        const vec3 albedo = colour;
        const float open = colour.w;
        const float facing = glm::dot(normal, kKey);
        const float direct = facing > 0.0F ? facing * unshadowed(point, normal) : 0.0F;
        vec3 light = vec3(1.05F, 0.88F, 0.68F) * direct * (0.5F + 0.5F * open) +
                     (vec3(0.2F, 0.21F, 0.26F) + 0.4F * it_.horizon) * open * open;
        for (const Tableau::Glow& lamp : lamps_) {
            const vec3 way = lamp.at - point;
            const float towards = glm::dot(normal, sculptor::unitOr(way, normal));
            light += lamp.colour * (open * std::max(towards, 0.0F) / (0.6F + 7.0F * dot(way, way)));
        }
        float shine = std::max(glm::dot(normal, glm::normalize(kKey + axes_[2])), 0.0F);
        for (int i = 0; i < 5; ++i) shine *= shine;
        const float grazing = 1.0F - std::abs(glm::dot(normal, axes_[2]));
        const vec3 lit =
            albedo * light * (1.0F - 0.3F * finish.x) +
            glm::mix(vec3(0.5F * std::max(0.75F - finish.y, 0.03F)), 2.0F * albedo, finish.x) *
                (shine * direct) +
            (0.12F + 1.2F * it_.horizon) * (grazing * grazing * open * std::max(normal.x, 0.0F));
        const vec3 own = albedo * finish.z * (0.45F + 0.55F * open) * (1.0F - 0.5F * grazing);
        return glm::mix(glm::mix(lit, own, std::min(finish.z, 0.85F)), it_.horizon, hazeAt(point));
    }

    vec3 backdrop(const glm::vec2& pixel) const {
        const vec3 onRay = it_.centre + axes_ * (vec3(pixel, 0.0F) - middle()) / zoom_;
        const glm::vec2 share = pixel / glm::vec2(size_);
        const vec3 where(share * glm::vec2(3.5F, 5.0F), 37.0F * it_.horizon.x + it_.height);
        const float cloud = 0.3F * sculptor::noise(where) + 0.14F * sculptor::noise(2.7F * where);
        const vec3 air =
            glm::mix(it_.horizon, it_.sky, std::clamp(1.25F * share.y - 0.3F + cloud, 0.0F, 1.0F));
        if (!it_.floor) return air;
        const vec3 point = onRay - axes_[2] * (onRay.y / axes_[2].y);
        if (point.z < -3.0F) return air;
        const glm::vec4 colour(*it_.floor * (1.0F + cloud), 1.0F);
        return glm::mix(surface(point, {0, 1, 0}, colour, {0, 1, 0}), air,
                        glm::smoothstep(0.4F, 3.0F, -point.z));
    }

private:
    float unshadowed(const vec3& point, const vec3& normal) const {
        const vec3 across = glm::cross(normal, kKey) * (it_.height / 160.0F);
        const vec3 along = glm::cross(normal, across);
        const vec3 lifted = point + normal * (it_.height / 300.0F);
        float sum = 0.0F;
        for (const vec3& off : {across, -across, along, -along})
            sum += shadows_.lit(lifted + off, normal) ? 0.25F : 0.0F;
        return sum;
    }
    vec3 middle() const { return {0.5F * glm::vec2(size_), 0.0F}; }
    static float hazeAt(const vec3& point) { return 0.8F * glm::smoothstep(0.6F, 1.6F, -point.z); }

    const Tableau& it_;
    glm::ivec2 size_;
    glm::mat3 axes_;
    float zoom_;
    sculptor::ShadowMap shadows_;
    std::vector<Tableau::Glow> lamps_;
};

struct Sight {
    float nearness = -1e9F;
    const std::uint32_t* corners = nullptr;
    vec3 shares{0.0F};

    template <typename Get>
    auto blend(Get get) const {
        return get(corners[0]) * shares.x + get(corners[1]) * shares.y + get(corners[2]) * shares.z;
    }
};

std::vector<Sight> sightsOf(const Tableau& tableau, const Camera& camera, glm::ivec2 size) {
    const std::vector<scene::Vertex>& vertices = tableau.mesh.vertices;
    const std::vector<std::uint32_t>& indices = tableau.mesh.indices;
    std::vector<Sight> sights(static_cast<std::size_t>(size.x) * size.y);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const auto at = [&](int corner) {
            return camera.project(vertices[indices[i + corner]].position) * float{kSamples};
        };
        const vec3 a = at(0);
        const vec3 b = at(1);
        const vec3 c = at(2);
        sculptor::fillTriangle(a, b, c, size, [&](int x, int y, const vec3& shares) {
            const float nearness = glm::dot(shares, vec3(a.z, b.z, c.z));
            Sight& sight = sights[y * size.x + x];
            if (nearness > sight.nearness) sight = {nearness, &indices[i], shares};
        });
    }
    return sights;
}

void addGlow(const Tableau::Glow& glow, const Camera& camera, glm::ivec2 size,
             std::vector<vec3>& light) {
    const glm::vec2 at = camera.project(glow.at);
    const float reach = std::max(glow.radius * camera.zoom(), 1.5F);
    const glm::ivec2 low = glm::max(glm::ivec2(at - reach), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(at + reach) + 1, size);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const float left = std::max(1.0F - glm::distance(glm::vec2(x, y), at) / reach, 0.0F);
            light[y * size.x + x] += glow.colour * (left * left * left);
        }
    }
}

}  // namespace

void Tableau::add(const scene::PropModel& model, const scene::Transform& place, float swing,
                  const vec3& dye) {
    for (const scene::PropPiece& piece : model) {
        addBare(piece.details[0], place * piece.hinge.at(swing, 0.0F), mesh);
        for (const scene::PropVertex& vertex : piece.details[0].vertices) {
            const bool dyed = (vertex.flags & scene::PropVertex::kDyed) != 0;
            colours.emplace_back(vertex.albedo() * (dyed ? dye : vec3(1.0F)),
                                 vertex.openness / 255.0F);
            finishes.emplace_back(vertex.flags & scene::PropVertex::kMetal,
                                  vertex.roughness / 255.0F, vertex.glow());
        }
    }
}

std::vector<glm::u8vec3> expose(const Tableau& tableau, glm::ivec2 size) {
    const Camera camera(tableau, size);
    const std::vector<Sight> sights = sightsOf(tableau, camera, size * kSamples);
    const std::vector<scene::Vertex>& vertices = tableau.mesh.vertices;
    const auto shade = [&](const Sight& sight) {
        return camera.surface(
            sight.blend([&](std::size_t i) { return vertices[i].position; }),
            sculptor::unitOr(sight.blend([&](std::size_t i) { return vertices[i].normal; }), kKey),
            sight.blend([&](std::size_t i) { return tableau.colours[i]; }),
            sight.blend([&](std::size_t i) { return tableau.finishes[i]; }));
    };
    std::vector<vec3> light(static_cast<std::size_t>(size.x) * size.y, vec3(0.0F));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            std::optional<vec3> behind;
            for (int i = 0; i < kSamples * kSamples; ++i) {
                const Sight& sight =
                    sights[((y * kSamples + i / kSamples) * size.x + x) * kSamples + i % kSamples];
                if (sight.corners == nullptr && !behind) behind = camera.backdrop(glm::vec2(x, y));
                light[y * size.x + x] += (sight.corners == nullptr ? *behind : shade(sight)) /
                                         float{kSamples * kSamples};
            }
        }
    }
    for (const Tableau::Glow& glow : tableau.glows) addGlow(glow, camera, size, light);

    std::vector<glm::u8vec3> pixels;
    pixels.reserve(light.size());
    for (int y = size.y - 1; y >= 0; --y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 off = glm::vec2(x, y) / glm::vec2(size) - 0.5F;
            const vec3 value = glm::max(light[y * size.x + x], 0.0F) * (1.0F - glm::dot(off, off));
            pixels.emplace_back(255.0F * glm::sqrt(1.0F - glm::exp(-1.7F * value)));
        }
    }
    return pixels;
}

}  // namespace wc::modeller
