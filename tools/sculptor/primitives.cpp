// The shapes that stand by themselves.

#include <algorithm>
#include <cmath>

#include "sculptor/shape_reader.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

/// The distance to where two fields, at right angles, are both negative.
float corner(float first, float second) {
    return std::min(std::max(first, second), 0.0F) +
           glm::length(glm::max(vec2{first, second}, 0.0F));
}

class Outline {
public:
    /// With `aboutAxis`, sides that lie on x = 0 are inside the solid and not part of its skin.
    Outline(const Node& list, bool aboutAxis) {
        std::vector<vec2> points;
        for (const Node& point : list.items()) {
            if (point.items().size() != 2) point.fail("expected two numbers");
            points.emplace_back(readNumber(point.items()[0]), readNumber(point.items()[1]));
            bounds_ = bounds_.with(vec3{points.back(), 0.0F});
        }
        if (points.size() < 3) list.fail("an outline needs at least three points");
        for (std::size_t i = 0; i < points.size(); ++i) {
            const vec2 from = points[i];
            const vec2 to = points[(i + 1) % points.size()];
            if (from == to || (aboutAxis && from.x <= 0.0F && to.x <= 0.0F)) continue;
            sides_.push_back({from, to, 1.0F / glm::dot(to - from, to - from)});
        }
    }

    const Box& bounds() const { return bounds_; }

    float distance(const vec2& point) const {
        float nearest = kFar;
        bool inside = false;
        for (const Side& side : sides_) {
            const vec2 along = side.to - side.from;
            const vec2 offset = point - side.from;
            const float share = std::clamp(glm::dot(offset, along) * side.perSquare, 0.0F, 1.0F);
            const vec2 gap = offset - along * share;
            nearest = std::min(nearest, glm::dot(gap, gap));
            if ((side.from.y > point.y) != (side.to.y > point.y) &&
                (along.x * offset.y > along.y * offset.x) == (along.y > 0.0F)) {
                inside = !inside;
            }
        }
        return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
    }

private:
    struct Side {
        vec2 from;
        vec2 to;
        float perSquare;
    };
    std::vector<Side> sides_;
    Box bounds_;
};

ShapePtr box(const Node& node) {
    const vec3 half = readSize(node["size"]) * 0.5F;
    const float round = std::min({readNumber(node, "round", 0.0F), half.x, half.y, half.z});
    return makeShape({-half, half}, [half, round](const vec3& point) {
        const vec3 gap = glm::abs(point) - half + round;
        return glm::length(glm::max(gap, 0.0F)) + std::min(std::max({gap.x, gap.y, gap.z}), 0.0F) -
               round;
    });
}

ShapePtr ellipsoid(const Node& node) {
    const vec3 radii = readSize(node["radii"]);
    return makeShape({-radii, radii}, [radii, inverse = 1.0F / radii](const vec3& point) {
        const float size = glm::length(point * inverse);
        if (size < 1e-4F) return -std::min({radii.x, radii.y, radii.z});
        return size * (size - 1.0F) / glm::length(point * inverse * inverse);
    });
}

ShapePtr limb(const Node& node) {
    const vec3 from = readVector(node["from"]);
    const vec3 to = readVector(node["to"]);
    const float first = readPositive(node["first"]);
    const float last = readPositive(node["last"]);
    const float length = std::max(glm::distance(from, to), 1e-6F);
    const vec3 axis = (to - from) / length;
    const float sine = std::clamp((last - first) / length, -0.999F, 0.999F);
    const float lean = sine / std::sqrt(1.0F - sine * sine);
    const Box bounds = Box{from, from}.grown(first).with(Box{to, to}.grown(last));
    return makeShape(bounds, [=](const vec3& point) {
        const float along = glm::dot(point - from, axis);
        const float across = glm::length(point - from - axis * along);
        const float nearest = std::clamp(along + across * lean, 0.0F, length);
        return glm::length(vec2{across, along - nearest}) - glm::mix(first, last, nearest / length);
    });
}

ShapePtr torus(const Node& node) {
    const float radius = readPositive(node["radius"]);
    const float tube = readPositive(node["tube"]);
    const vec3 half{radius + tube, tube, radius + tube};
    return makeShape({-half, half}, [radius, tube](const vec3& point) {
        return glm::length(vec2{glm::length(vec2{point.x, point.z}) - radius, point.y}) - tube;
    });
}

ShapePtr halfSpace(const Node& node) {
    const vec3 origin = readVector(node["point"]);
    const vec3 normal = readDirection(node["normal"]);
    return makeShape(Box{}.with(vec3{0.0F}).grown(kFar / 10.0F),
                     [=](const vec3& point) { return glm::dot(point - origin, normal); });
}

ShapePtr lathe(const Node& node) {
    const Outline outline(node["outline"], true);
    const Box flat = outline.bounds();
    const float radius = flat.high.x;
    return makeShape({{-radius, flat.low.y, -radius}, {radius, flat.high.y, radius}},
                     [outline](const vec3& point) {
                         return outline.distance({glm::length(vec2{point.x, point.z}), point.y});
                     });
}

ShapePtr extrusion(const Node& node) {
    const Outline outline(node["outline"], false);
    const float half = readPositive(node["depth"]) * 0.5F;
    const float bevel = readNumber(node, "bevel", 0.0F);
    const float edge = readNumber(node, "edge", std::max(2.0F * (half - bevel), 0.007F)) * 0.5F;
    const float slope = bevel > 0.0F ? (half - edge) / bevel : 0.0F;
    const float level = 1.0F / std::sqrt(1.0F + slope * slope);
    Box bounds = outline.bounds();
    bounds.low.z = -half;
    bounds.high.z = half;
    return makeShape(bounds, [=](const vec3& point) {
        const float flat = outline.distance({point.x, point.y});
        const float slab = corner(flat, std::abs(point.z) - half);
        if (slope <= 0.0F) return slab;
        return std::max(slab, (std::abs(point.z) - edge + flat * slope) * level);
    });
}

/// A cross-section of a loft: its radii (x, y), its centre (z, w), and how square it is.
struct Section {
    float height = 0.0F;
    glm::vec4 oval{0.0F};
    float square = 0.0F;
};

std::vector<Section> readSections(const Node& list) {
    std::vector<Section> sections;
    for (const Node& node : list.items()) {
        node.allowOnly({"x", "z", "square"});
        const vec3 numbers = readVector(node);
        if (numbers.y <= 0.0F || numbers.z <= 0.0F)
            node.fail("a section's radii must be above zero");
        if (!sections.empty() && numbers.x <= sections.back().height) {
            node.fail("sections must rise from first to last");
        }
        sections.push_back(
            {numbers.x,
             {numbers.y, numbers.z, readNumber(node, "x", 0.0F), readNumber(node, "z", 0.0F)},
             std::clamp(readNumber(node, "square", 0.0F), -1.0F, 1.0F)});
    }
    if (sections.size() < 2) list.fail("a loft needs at least two sections");
    return sections;
}

Section sectionAt(const std::vector<Section>& sections, float height) {
    std::size_t below = 0;
    while (below + 2 < sections.size() && sections[below + 1].height < height) ++below;
    const Section& from = sections[below];
    const Section& to = sections[below + 1];
    const float span = to.height - from.height;
    const auto tangent = [&](std::size_t i) {
        const Section& before = sections[i == 0 ? 0 : i - 1];
        const Section& after = sections[std::min(i + 1, sections.size() - 1)];
        return (after.oval - before.oval) * (span / (after.height - before.height));
    };
    const float t = (height - from.height) / span;
    const float eased = t * t * (3.0F - 2.0F * t);
    glm::vec4 oval = glm::mix(from.oval, to.oval, eased) +
                     (tangent(below) * (1.0F - t) - tangent(below + 1) * t) * (t * (1.0F - t));
    oval.x = std::max(oval.x, 0.002F);
    oval.y = std::max(oval.y, 0.002F);
    return {height, oval, glm::mix(from.square, to.square, eased)};
}

ShapePtr loft(const Node& node) {
    constexpr int kSteps = 128;
    const std::vector<Section> given = readSections(node["sections"]);
    const float bottom = given.front().height;
    const float top = given.back().height;
    const float perHeight = kSteps / (top - bottom);
    std::vector<Section> table;
    Box bounds;
    for (int i = 0; i <= kSteps; ++i) {
        table.push_back(sectionAt(given, bottom + static_cast<float>(i) / perHeight));
        const glm::vec4 oval = table.back().oval;
        const vec3 centre{oval.z, table.back().height, oval.w};
        const vec3 half{oval.x, 0.0F, oval.y};
        bounds = bounds.with(centre - half).with(centre + half);
    }
    return makeShape(bounds, [=](const vec3& point) {
        const float place = std::clamp((point.y - bottom) * perHeight, 0.0F, kSteps - 0.001F);
        const int below = static_cast<int>(place);
        const glm::vec4 change = table[below + 1].oval - table[below].oval;
        const glm::vec4 oval = table[below].oval + change * (place - static_cast<float>(below));
        const vec2 unit = vec2{point.x - oval.z + 1e-7F, point.z - oval.w} / vec2{oval};
        const float round = std::max(glm::length(unit), 1e-9F);
        const float square = table[below].square;
        const float cornered = square >= 0.0F ? std::sqrt(glm::length(unit * unit))
                                              : std::abs(unit.x) + std::abs(unit.y);
        const vec2 way = unit / round;
        const vec2 outward = way / vec2{oval};
        const float rise = glm::dot(outward, way * vec2{change} + vec2{change.z, change.w});
        const float steepness = glm::length(vec3{outward, rise * perHeight});
        const float side =
            (glm::mix(round, cornered, std::abs(square)) - 1.0F) / (steepness + 1e-6F);
        return corner(side, std::max(bottom - point.y, point.y - top));
    });
}

}  // namespace

ShapePtr readPrimitive(const Node& node) {
    const std::string& op = node["op"].string();
    if (op == "box") return box(node);
    if (op == "ellipsoid") return ellipsoid(node);
    if (op == "limb") return limb(node);
    if (op == "torus") return torus(node);
    if (op == "half") return halfSpace(node);
    if (op == "lathe") return lathe(node);
    if (op == "extrude") return extrusion(node);
    if (op == "loft") return loft(node);
    return nullptr;
}

}  // namespace wc::sculptor
