// Shapes made of several others.

#include <algorithm>
#include <cmath>

#include "sculptor/shape_reader.hpp"
#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

/// Simplified meshes stray this far from the field, and must still find their paint.
constexpr float kPaintReach = 0.15F;

float smoothMin(float first, float second, float blend) {
    const float overlap = blend - std::abs(first - second);
    const float least = std::min(first, second);
    return overlap > 0.0F ? least - overlap * overlap / (4.0F * blend) : least;
}

float smoothMax(float first, float second, float blend) {
    return -smoothMin(-first, -second, blend);
}

Box boundsOf(const std::vector<ShapePtr>& shapes) {
    Box bounds;
    for (const ShapePtr& shape : shapes) bounds = bounds.with(shape->bounds());
    return bounds;
}

class Union final : public Shape {
public:
    Union(std::vector<ShapePtr> shapes, float blend)
        : Shape(boundsOf(shapes).grown(blend * 0.5F)), shapes_(std::move(shapes)), blend_(blend) {}

    void paint(const vec3& point, const Coat& coat, Paint& result) const override {
        std::vector<float> shares;
        shares.reserve(shapes_.size());
        for (const ShapePtr& shape : shapes_) shares.push_back(shape->distance(point, kPaintReach));
        const float nearest = *std::ranges::min_element(shares);
        float total = 0.0F;
        for (float& share : shares) {
            const float closeness =
                std::max(1.0F - (share - nearest) / (blend_ * 1.5F + 1e-5F), 0.0F);
            share = closeness * closeness;
            total += share;
        }
        for (std::size_t i = 0; i < shapes_.size(); ++i) {
            if (shares[i] <= 0.0F) continue;
            Coat inner = coat;
            inner.share *= shares[i] / total;
            shapes_[i]->paint(point, inner, result);
        }
    }

private:
    float measure(const vec3& point, float limit) const override {
        float nearest = kFar;
        for (const ShapePtr& shape : shapes_) {
            const float reach = std::min(nearest, limit) + blend_ * 1.5F;
            nearest = smoothMin(nearest, shape->distance(point, reach), blend_);
        }
        return nearest;
    }

    std::vector<ShapePtr> shapes_;
    float blend_;
};

/// A shape worked with a tool. It keeps its own paint.
class Tooled final : public Shape {
public:
    enum class Work { Carve, Clip };

    Tooled(Work work, ShapePtr shape, ShapePtr tool, float blend)
        : Shape(work == Work::Clip ? shape->bounds().within(tool->bounds()) : shape->bounds()),
          work_(work),
          shape_(std::move(shape)),
          tool_(std::move(tool)),
          blend_(blend) {}

    void paint(const vec3& point, const Coat& coat, Paint& result) const override {
        shape_->paint(point, coat, result);
    }

private:
    float measure(const vec3& point, float limit) const override {
        const float own = shape_->distance(point, limit);
        if (own > limit) return own;
        const float tool = work_ == Work::Clip ? tool_->distance(point, limit)
                                               : -tool_->distance(point, blend_ * 1.5F - own);
        return smoothMax(own, tool, blend_);
    }

    Work work_;
    ShapePtr shape_;
    ShapePtr tool_;
    float blend_;
};

/// A shape whose surface is raised or sunk inside a stencil, and takes the stencil's paint there.
class Relief final : public Shape {
public:
    Relief(ShapePtr shape, ShapePtr stencil, float height, float blend)
        : Shape(shape->bounds().grown(std::max(height, 0.0F))),
          shape_(std::move(shape)),
          stencil_(std::move(stencil)),
          height_(height),
          blend_(blend) {}

    void paint(const vec3& point, const Coat& coat, Paint& result) const override {
        const float metal = result.metal;
        shape_->paint(point, coat, result);
        if (stencil_->distance(point, kPaintReach) < 0.001F &&
            stencil_->paintAt(point).metal > 0.5F) {
            result.metal = metal + coat.share;
        }
    }

private:
    float measure(const vec3& point, float limit) const override {
        const float raise = std::max(height_, 0.0F);
        const float own = shape_->distance(point, limit + raise);
        if (own > limit + raise) return own;
        const float stencil = stencil_->distance(point, std::abs(own) + blend_);
        if (height_ > 0.0F) return std::min(own, smoothMax(own - height_, stencil, blend_));
        return smoothMax(own, std::min(own - height_, -stencil), blend_);
    }

    ShapePtr shape_;
    ShapePtr stencil_;
    float height_;
    float blend_;
};

}  // namespace

ShapePtr unite(std::vector<ShapePtr> shapes, float blend) {
    if (shapes.size() == 1) return shapes.front();
    return std::make_shared<Union>(std::move(shapes), blend);
}

ShapePtr readCombination(const Node& node, const std::vector<ShapePtr>& shapes) {
    const std::string& op = node["op"].string();
    const float blend = std::max(readNumber(node, "blend", 0.0F), 0.0F);
    if (op == "union") return unite(shapes, blend);
    if (op != "carve" && op != "clip" && op != "relief") return nullptr;
    if (shapes.size() != 2) node.fail("'" + op + "' needs two shapes");
    if (op == "relief") {
        return std::make_shared<Relief>(shapes[0], shapes[1], readNumber(node["height"]), blend);
    }
    const auto work = op == "carve" ? Tooled::Work::Carve : Tooled::Work::Clip;
    return std::make_shared<Tooled>(work, shapes[0], shapes[1], blend);
}

}  // namespace wc::sculptor
