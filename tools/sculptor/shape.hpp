#pragma once

// A solid as a signed distance field: negative inside. Distances are only roughly true, and exact
// at the surface.

#include <glm/glm.hpp>
#include <memory>
#include <utility>
#include <vector>

#include "scene/model.hpp"

namespace wc::sculptor {

using glm::vec2;
using glm::vec3;

constexpr float kFar = 1000.0F;

struct Box {
    vec3 low{kFar};
    vec3 high{-kFar};

    Box with(const vec3& point) const { return {glm::min(low, point), glm::max(high, point)}; }
    Box with(const Box& box) const { return {glm::min(low, box.low), glm::max(high, box.high)}; }
    Box within(const Box& box) const { return {glm::max(low, box.low), glm::min(high, box.high)}; }
    Box grown(float by) const { return {low - by, high + by}; }
    vec3 centre() const { return (low + high) * 0.5F; }
    vec3 size() const { return high - low; }
};

using BoneShares = std::vector<std::pair<int, float>>;

/// What an enclosing shape hands down to those inside it.
struct Coat {
    const BoneShares* bones = nullptr;
    bool metal = false;
    bool mirrored = false;
    float share = 1.0F;
};

/// What the surface is made of at one point, and which bones carry it.
struct Paint {
    std::array<float, scene::kMaxBones> bones{};
    float metal = 0.0F;

    void add(const Coat& coat);
    int mainBone() const;
};

class Shape {
public:
    explicit Shape(const Box& bounds) : bounds_(bounds) {}
    virtual ~Shape() = default;

    const Box& bounds() const { return bounds_; }

    /// Past `limit` the answer may be any greater number, which lets most of a tree go unvisited.
    float distance(const vec3& point, float limit) const {
        const vec3 gap = glm::max(glm::max(bounds_.low - point, point - bounds_.high), 0.0F);
        const float reach = std::max(limit, 0.0F);
        return glm::dot(gap, gap) > reach * reach ? kFar : measure(point, limit);
    }
    virtual void paint(const vec3& /*point*/, const Coat& coat, Paint& result) const {
        result.add(coat);
    }

    Paint paintAt(const vec3& point) const;
    /// Averaged over `spread`; zero where the field is flat.
    vec3 normalAt(const vec3& point, float spread) const;

private:
    virtual float measure(const vec3& point, float limit) const = 0;

    Box bounds_;
};

using ShapePtr = std::shared_ptr<const Shape>;

/// A shape from a function of the point.
template <typename Field>
ShapePtr makeShape(const Box& bounds, Field field) {
    struct Leaf final : Shape {
        Leaf(const Box& box, Field from) : Shape(box), function(std::move(from)) {}
        float measure(const vec3& point, float /*limit*/) const override { return function(point); }
        Field function;
    };
    return std::make_shared<Leaf>(bounds, std::move(field));
}

ShapePtr unite(std::vector<ShapePtr> shapes, float blend);

/// A unit vector, or `fallback` for one too short to have a direction.
inline vec3 unitOr(const vec3& vector, const vec3& fallback) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : fallback;
}

}  // namespace wc::sculptor
