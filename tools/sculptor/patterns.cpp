// Shapes that push the surface of another in or out. Patterns wrap round the Y axis.

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "sculptor/noise.hpp"
#include "sculptor/shape_reader.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

/// `change` takes a point and its distance to a new distance, which is at most `reach` less.
template <typename Change>
ShapePtr reshape(const ShapePtr& shape, float reach, Change change) {
    struct Reshaped final : Shape {
        Reshaped(const ShapePtr& from, float most, Change by)
            : Shape(from->bounds().grown(most)), inner(from), slack(most), function(by) {}

        float measure(const vec3& point, float limit) const override {
            const float own = inner->distance(point, limit + slack);
            return own > limit + slack ? own : function(point, own);
        }
        void paint(const vec3& point, const Coat& coat, Paint& result) const override {
            inner->paint(point, coat, result);
        }

        ShapePtr inner;
        float slack;
        Change function;
    };
    return std::make_shared<Reshaped>(shape, reach, change);
}

/// `height` gives -1 to 1. It grows from nothing at the height `from` to `depth` at `to`.
template <typename Height>
ShapePtr displace(const Node& node, const ShapePtr& shape, Height height) {
    node.allowOnly({"op", "depth", "from", "to", "size", "count", "wander", "gap", "seed"});
    const float depth = readNumber(node["depth"]);
    const bool fades = node.find("from") != nullptr;
    const float from = fades ? readNumber(node["from"]) : 0.0F;
    const float span = fades ? readNumber(node["to"]) - from : 1.0F;
    if (span == 0.0F) node.fail("'from' and 'to' must differ");
    return reshape(shape, std::abs(depth), [=](const vec3& point, float distance) {
        const float strength = fades ? std::clamp((point.y - from) / span, 0.0F, 1.0F) : 1.0F;
        return strength > 0.0F ? distance - depth * strength * height(point) : distance;
    });
}

float turnsOf(const vec3& point) { return std::atan2(point.x, point.z) / glm::two_pi<float>(); }

/// From -1 to 1 across each whole number.
float across(float place) { return 2.0F * (place - std::round(place)); }

float readCount(const Node& node) { return std::ceil(readPositive(node["count"])); }

ShapePtr rough(const Node& node, const ShapePtr& shape) {
    const vec3 perSize = 1.0F / readSize(node["size"]);
    const float seed = readNumber(node, "seed", 0.0F) * 7.31F;
    return displace(node, shape, [=](const vec3& point) {
        const vec3 place = point * perSize + seed;
        return 0.72F * noise(place) + 0.28F * noise(vec3{place.z, place.x, place.y} * 2.3F + 5.2F);
    });
}

/// Round ridges between narrow valleys, uneven in width and depth, as heavy cloth hangs.
ShapePtr folds(const Node& node, const ShapePtr& shape) {
    const float count = readCount(node);
    const float wander = readNumber(node, "wander", 0.6F);
    const float seed = readNumber(node, "seed", 0.0F) * 7.31F;
    return displace(node, shape, [=](const vec3& point) {
        const vec2 way = vec2{point.x, point.z} / (glm::length(vec2{point.x, point.z}) + 1e-6F);
        const vec3 place{way.x * count * 0.11F + seed, point.y * 1.7F, way.y * count * 0.11F};
        const float wave =
            std::sin((turnsOf(point) * count + wander * noise(place)) * glm::pi<float>());
        const float ridge = std::sqrt(wave * wave + 0.04F) * 2.4F - 1.48F;
        return ridge * (0.75F + 0.25F * noise(place * 1.3F + 11.0F));
    });
}

ShapePtr hair(const Node& node, const ShapePtr& shape) {
    const float count = readCount(node);
    const float wander = readNumber(node, "wander", 0.6F);
    const float perSize = 1.0F / std::max(readNumber(node, "size", 0.06F), 1e-3F);
    return displace(node, shape, [=](const vec3& point) {
        const float lock = across(turnsOf(point) * count + wander * noise(point * perSize));
        return 1.0F - 2.0F * lock * lock;
    });
}

ShapePtr flutes(const Node& node, const ShapePtr& shape) {
    const float count = readCount(node);
    return displace(node, shape, [count](const vec3& point) {
        const float groove = across(turnsOf(point) * count + 0.5F);
        return groove * groove - 1.0F;
    });
}

/// Staggered rows of links.
ShapePtr mail(const Node& node, const ShapePtr& shape) {
    const float count = readCount(node);
    const float size = readPositive(node["size"]);
    return displace(node, shape, [=](const vec3& point) {
        const float turns = turnsOf(point) * count * glm::two_pi<float>();
        return std::cos(turns) * std::cos(point.y / size * glm::pi<float>());
    });
}

/// Plates that each stand proud of the one below.
ShapePtr lames(const Node& node, const ShapePtr& shape) {
    constexpr float kLip = 0.1F;
    const float size = readPositive(node["size"]);
    return displace(node, shape, [size](const vec3& point) {
        const float up = glm::fract(point.y / size);
        return std::min(up / kLip, (1.0F - up) / (1.0F - kLip));
    });
}

ShapePtr masonry(const Node& node, const ShapePtr& shape) {
    const float count = readCount(node);
    const float size = readPositive(node["size"]);
    const float gap = std::max(readNumber(node, "gap", 0.012F), 1e-3F);
    return displace(node, shape, [=](const vec3& point) {
        const float course = std::floor(point.y / size);
        const float along = turnsOf(point) * count + course * 0.5F;
        const float width = glm::length(vec2{point.x, point.z}) * glm::two_pi<float>() / count;
        const float toJoint = 0.5F * std::min((1.0F - std::abs(across(along))) * width,
                                              std::abs(across(point.y / size)) * size);
        const int stone = static_cast<int>(glm::mod(std::round(along), count));
        const float face = 1.0F + 0.4F * latticeNoise(stone, static_cast<int>(course), 3);
        return std::min(toJoint / gap, 1.0F) * face - 1.0F;
    });
}

}  // namespace

ShapePtr readPattern(const Node& node, const ShapePtr& shape) {
    const std::string& op = node["op"].string();
    if (op == "grow") {
        const float by = readNumber(node["by"]);
        return reshape(shape, std::max(by, 0.0F),
                       [by](const vec3& /*point*/, float distance) { return distance - by; });
    }
    if (op == "shell") {
        const float half = readPositive(node["thickness"]) * 0.5F;
        return reshape(shape, half, [half](const vec3& /*point*/, float distance) {
            return std::abs(distance) - half;
        });
    }
    if (op == "rough") return rough(node, shape);
    if (op == "folds") return folds(node, shape);
    if (op == "hair") return hair(node, shape);
    if (op == "flutes") return flutes(node, shape);
    if (op == "mail") return mail(node, shape);
    if (op == "lames") return lames(node, shape);
    if (op == "masonry") return masonry(node, shape);
    return nullptr;
}

}  // namespace wc::sculptor
