#include "sculptor/canvas.hpp"

#include <stb_image_write.h>

#include "rules/error.hpp"
#include "sculptor/raster.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

constexpr int kSupersampling = 2;

class Studio {
public:
    Studio(const scene::Mesh& mesh, const View& view)
        : dark_(view.dark),
          axes_(glm::mat3_cast(rotationOf({-view.pitch, view.yaw, 0.0F}))),
          key_(rotationOf({-42.0F, view.yaw - 42.0F, 0.0F}) * vec3{0, 0, 1}),
          rim_(rotationOf({-22.0F, view.yaw + 125.0F, 0.0F}) * vec3{0, 0, 1}),
          halfway_(glm::normalize(key_ + axes_[2])),
          shadows_(mesh, key_, std::min(view.height * 0.002F, 0.004F)) {}

    /// Right, up, and towards the eye.
    const glm::mat3& axes() const { return axes_; }

    vec3 stone(const vec3& point, const vec3& normal, const glm::vec4& surface) const {
        vec3 colour = dark_ ? vec3{0.13F, 0.15F, 0.19F} : vec3{0.66F, 0.60F, 0.49F};
        colour = glm::mix(colour, vec3{0.50F, 0.33F, 0.12F}, surface.z);
        colour = glm::mix(colour, vec3{0.85F}, surface.w * 0.7F) * (0.6F + 0.8F * surface.y);
        const float facing = glm::dot(normal, key_);
        const float direct = facing > 0.0F && shadows_.lit(point, normal) ? facing : 0.0F;
        const float open = surface.x;
        const vec3 light =
            vec3{1.0F, 0.9F, 0.76F} * direct * (0.45F + 0.55F * open) +
            vec3{0.35F, 0.45F, 0.7F} * std::max(glm::dot(normal, rim_), 0.0F) * open +
            vec3{0.26F, 0.27F, 0.31F} * (1.0F + 0.45F * normal.y) * open * std::sqrt(open);
        float shine = std::max(glm::dot(normal, halfway_), 0.0F);
        for (int i = 0; i < 5; ++i) shine *= shine;
        return colour * light + shine * direct * (0.08F + 0.5F * surface.z);
    }

    /// The floor, chequered in squares, or a plain wall cut at floor height when seen level.
    vec3 backdrop(const vec3& onRay) const {
        if (axes_[2].y < 0.01F) return vec3{onRay.y < 0.0F ? 0.07F : 0.02F};
        const vec3 point = onRay - axes_[2] * (onRay.y / axes_[2].y);
        if (std::max(std::abs(point.x), std::abs(point.z)) > 1.5F) return vec3{0.02F};
        const bool odd = (std::abs(point.x) > 0.5F) != (std::abs(point.z) > 0.5F);
        return vec3{odd ? 0.04F : 0.09F} * (shadows_.lit(point, {0, 1, 0}) ? 1.0F : 0.4F);
    }

private:
    bool dark_;
    glm::mat3 axes_;
    vec3 key_;
    vec3 rim_;
    vec3 halfway_;
    ShadowMap shadows_;
};

std::vector<vec3> render(const scene::Mesh& mesh, const View& view, glm::ivec2 size,
                         const std::vector<Spot>& spots) {
    const Studio studio(mesh, view);
    const float zoom = static_cast<float>(size.y) / view.height;
    const vec3 middle{vec2{size} * 0.5F, 0.0F};
    const auto project = [&](const vec3& point) {
        return (point - view.centre) * studio.axes() * zoom + middle;
    };

    std::vector<vec3> colours(static_cast<std::size_t>(size.x) * size.y);
    std::vector<float> nearness(colours.size(), -1e9F);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            colours[y * size.x + x] =
                studio.backdrop(view.centre + studio.axes() * (vec3(x, y, 0) - middle) / zoom);
        }
    }
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const scene::Vertex& a = mesh.vertices[mesh.indices[i]];
        const scene::Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        const scene::Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const glm::mat3 corners{a.position, b.position, c.position};
        fillTriangle(project(a.position), project(b.position), project(c.position), size,
                     [&](int x, int y, const vec3& shares) {
                         const vec3 point = corners * shares;
                         const float near = glm::dot(point, studio.axes()[2]);
                         if (point.y < 0.0F || near < nearness[y * size.x + x]) return;
                         nearness[y * size.x + x] = near;
                         colours[y * size.x + x] = studio.stone(
                             point,
                             unitOr(glm::mat3{a.normal, b.normal, c.normal} * shares, a.normal),
                             glm::mat3x4{a.surface, b.surface, c.surface} * shares);
                     });
    }
    for (const Spot& spot : spots) {
        const vec3 at = project(spot.position);
        fillTriangle(
            at + vec3{-9, -6, 0}, at + vec3{9, -6, 0}, at + vec3{0, 10, 0}, size,
            [&](int x, int y, const vec3& /*shares*/) { colours[y * size.x + x] = spot.colour; });
    }
    return colours;
}

}  // namespace

Canvas::Canvas(glm::ivec2 size)
    : size_(size), pixels_(static_cast<std::size_t>(size.x) * size.y, glm::u8vec3{0}) {}

void Canvas::draw(const scene::Mesh& mesh, const View& view, glm::ivec2 corner, glm::ivec2 size,
                  const std::vector<Spot>& spots) {
    const glm::ivec2 large = size * kSupersampling;
    const std::vector<vec3> colours = render(mesh, view, large, spots);
    for (int y = 1; y < size.y; ++y) {
        for (int x = 1; x < size.x; ++x) {
            vec3 sum{0.0F};
            for (int i = 0; i < kSupersampling * kSupersampling; ++i) {
                sum += colours[(y * kSupersampling + i / kSupersampling) * large.x +
                               x * kSupersampling + i % kSupersampling];
            }
            const vec3 shown =
                glm::sqrt(glm::clamp(sum / float{kSupersampling * kSupersampling}, 0.0F, 1.0F));
            pixels_[(corner.y + size.y - 1 - y) * size_.x + corner.x + x] = shown * 255.0F;
        }
    }
}

void Canvas::savePng(const std::filesystem::path& file) const {
    if (stbi_write_png(file.c_str(), size_.x, size_.y, 3, pixels_.data(), size_.x * 3) == 0) {
        throw InputError("cannot write " + file.string());
    }
}

}  // namespace wc::sculptor
