#include "sculptor/shape_reader.hpp"

#include "sculptor/values.hpp"

namespace wc::sculptor {
namespace {

using script::Node;

/// Leaves a shape as it is, but says what it is made of or which bones carry it.
class Tagged final : public Shape {
public:
    Tagged(ShapePtr shape, const Node& node, const Skeleton& skeleton)
        : Shape(shape->bounds()), shape_(std::move(shape)) {
        node.allowOnly({"op", "metallic", "anchors"});
        if (const Node* metal = node.find("metallic")) metal_ = metal->boolean();
        if (const Node* anchors = node.find("anchors")) {
            for (const Node& anchor : anchors->items()) {
                const scene::Marker marker = readMarker(anchor, skeleton);
                anchors_.push_back({marker, skeleton.joints[marker.bone].twin});
            }
        }
    }

    void paint(const vec3& point, const Coat& coat, Paint& result) const override {
        BoneShares shares;
        float total = 0.0F;
        for (const Anchor& anchor : anchors_) {
            const vec3 gap = point - anchor.marker.position;
            const float squared = glm::dot(gap, gap) + 1e-4F;
            shares.emplace_back(coat.mirrored ? anchor.twin : anchor.marker.bone,
                                1.0F / (squared * squared));
            total += shares.back().second;
        }
        for (auto& share : shares) share.second /= total;
        Coat inner = coat;
        inner.metal = metal_.value_or(coat.metal);
        if (!shares.empty()) inner.bones = &shares;
        shape_->paint(point, inner, result);
    }

private:
    struct Anchor {
        scene::Marker marker;
        int twin = 0;
    };

    float measure(const vec3& point, float limit) const override {
        return shape_->distance(point, limit);
    }

    ShapePtr shape_;
    std::optional<bool> metal_;
    std::vector<Anchor> anchors_;
};

}  // namespace

ShapePtr readShape(const Node& node, const Skeleton& skeleton) {
    if (ShapePtr primitive = readPrimitive(node)) return primitive;
    const std::string& op = node["op"].string();
    std::vector<ShapePtr> shapes;
    for (const Node& item : node.items()) shapes.push_back(readShape(item, skeleton));
    if (shapes.empty()) node.fail("'" + op + "' has no shape to work on");
    if (op == "tag") return std::make_shared<Tagged>(shapes.front(), node, skeleton);
    if (ShapePtr combined = readCombination(node, shapes)) return combined;
    if (ShapePtr warped = readWarp(node, shapes.front())) return warped;
    if (ShapePtr patterned = readPattern(node, shapes.front())) return patterned;
    node.fail("there is no kind of shape '" + op + "'");
}

}  // namespace wc::sculptor
