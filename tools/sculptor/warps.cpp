// Shapes that move, copy or bend the space of another.

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "sculptor/shape_reader.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

enum class Mirroring { None, Always, RightSide };

/// `toInner` takes a point into the space of `shape`, where lengths are 1 / `scale` as long.
template <typename Map>
ShapePtr warp(const ShapePtr& shape, const Box& bounds, Map toInner, float scale = 1.0F,
              Mirroring mirroring = Mirroring::None) {
    struct Warped final : Shape {
        Warped(const Box& box, ShapePtr from, Map by, float lengths, Mirroring sides)
            : Shape(box), inner(std::move(from)), map(by), factor(lengths), mirror(sides) {}

        float measure(const vec3& point, float limit) const override {
            return inner->distance(map(point), limit / factor) * factor;
        }
        void paint(const vec3& point, const Coat& coat, Paint& result) const override {
            Coat handed = coat;
            if (mirror == Mirroring::Always || (mirror == Mirroring::RightSide && point.x < 0.0F)) {
                handed.mirrored = !coat.mirrored;
            }
            inner->paint(map(point), handed, result);
        }

        ShapePtr inner;
        Map map;
        float factor;
        Mirroring mirror;
    };
    return std::make_shared<Warped>(bounds, shape, toInner, scale, mirroring);
}

/// The bounds of a box's image, from a lattice of its points.
template <typename Map>
Box imageOf(const Box& box, int steps, Map toOuter) {
    Box image;
    for (int x = 0; x <= steps; ++x) {
        for (int y = 0; y <= steps; ++y) {
            for (int z = 0; z <= steps; ++z) {
                const vec3 share = vec3(x, y, z) / static_cast<float>(steps);
                image = image.with(toOuter(box.low + box.size() * share));
            }
        }
    }
    return image;
}

Box sweptAboutY(const Box& box) {
    const vec3 extent = glm::max(glm::abs(box.low), glm::abs(box.high));
    const float radius = glm::length(vec2{extent.x, extent.z});
    return {{-radius, box.low.y, -radius}, {radius, box.high.y, radius}};
}

vec3 turnedAboutY(const vec3& point, float angle) {
    const float sine = std::sin(angle);
    const float cosine = std::cos(angle);
    return {point.x * cosine + point.z * sine, point.y, point.z * cosine - point.x * sine};
}

vec3 flipped(const vec3& point) { return {-point.x, point.y, point.z}; }

ShapePtr place(const Node& node, const ShapePtr& shape) {
    const vec3 move = readVector(node, "move", vec3{0.0F});
    const vec3 scale = node.find("factors") != nullptr ? readSize(node["factors"]) : vec3{1.0F};
    const glm::mat3 turn = glm::mat3_cast(rotationOf(readVector(node, "angles", vec3{0.0F})));
    const glm::mat3 forward{turn[0] * scale.x, turn[1] * scale.y, turn[2] * scale.z};
    const glm::mat3 back = glm::inverse(forward);
    return warp(
        shape,
        imageOf(shape->bounds(), 1, [&](const vec3& point) { return forward * point + move; }),
        [back, move](const vec3& point) { return back * (point - move); },
        std::min({scale.x, scale.y, scale.z}));
}

ShapePtr mirror(const ShapePtr& shape) {
    Box bounds = shape->bounds();
    bounds.low.x = -bounds.high.x;
    return warp(
        shape, bounds,
        [](const vec3& point) {
            return vec3{std::abs(point.x), point.y, point.z};
        },
        1.0F, Mirroring::RightSide);
}

ShapePtr row(const Node& node, const ShapePtr& shape) {
    const vec3 step = readVector(node["step"]);
    const vec3 perStep = readDirection(node["step"]) / glm::length(step);
    const float last = std::max(std::round(readPositive(node["count"])) - 1.0F, 0.0F);
    const Box first = shape->bounds();
    const vec3 centre = first.centre();
    return warp(shape, first.with(Box{first.low + step * last, first.high + step * last}),
                [=](const vec3& point) {
                    const float copy = std::round(glm::dot(point - centre, perStep));
                    return point - step * std::clamp(copy, 0.0F, last);
                });
}

ShapePtr ring(const Node& node, const ShapePtr& shape) {
    const float sector = glm::two_pi<float>() / std::ceil(readPositive(node["count"]));
    return warp(shape, sweptAboutY(shape->bounds()), [sector](const vec3& point) {
        return turnedAboutY(point, -sector * std::round(std::atan2(point.x, point.z) / sector));
    });
}

ShapePtr twist(const Node& node, const ShapePtr& shape) {
    const float rate = glm::radians(readNumber(node["rate"]));
    return warp(shape, sweptAboutY(shape->bounds()),
                [rate](const vec3& point) { return turnedAboutY(point, -rate * point.y); });
}

/// Curls the Y axis round a centre at z = radius.
ShapePtr bend(const Node& node, const ShapePtr& shape) {
    const float radius = readNumber(node["radius"]);
    if (std::abs(radius) < 1e-3F) node.fail("a bend needs a radius");
    const float side = radius < 0.0F ? -1.0F : 1.0F;
    const Box bounds = imageOf(shape->bounds(), 16, [radius](const vec3& point) {
        const float arm = radius - point.z;
        const float angle = point.y / radius;
        return vec3{point.x, arm * std::sin(angle), radius - arm * std::cos(angle)};
    });
    return warp(shape, bounds.grown(0.01F), [radius, side](const vec3& point) {
        const vec2 arm{(radius - point.z) * side, point.y * side};
        return vec3{point.x, std::atan2(arm.y, arm.x) * radius, radius - glm::length(arm) * side};
    });
}

}  // namespace

ShapePtr readWarp(const Node& node, const ShapePtr& shape) {
    const std::string& op = node["op"].string();
    if (op == "place") return place(node, shape);
    if (op == "mirror") return mirror(shape);
    if (op == "flip") {
        return warp(shape, imageOf(shape->bounds(), 1, flipped), &flipped, 1.0F, Mirroring::Always);
    }
    if (op == "row") return row(node, shape);
    if (op == "ring") return ring(node, shape);
    if (op == "twist") return twist(node, shape);
    if (op == "bend") return bend(node, shape);
    return nullptr;
}

}  // namespace wc::sculptor
