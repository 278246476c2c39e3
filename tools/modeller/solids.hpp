#pragma once

// The sculpted parts of a model: solids, as a statue's are, each in one paint.

#include "modeller/paintbox.hpp"
#include "sculptor/shape.hpp"

namespace wc::modeller {

struct Solid {
    /// A second colour, brushed on inside a shape and fading over `soft` at its edge.
    struct Stain {
        sculptor::ShapePtr where;
        glm::vec3 colour{0.0F};
        float soft = 0.0F;
    };
    sculptor::ShapePtr shape;
    Pigment pigment;
    std::vector<Stain> stains{};
    float cell = 0.008F;
    float detail = 1.0F;
    std::size_t piece = 0;
};

Solid readSolid(const script::Node& node, std::size_t piece);
/// Adds the solids to their pieces, sharing so many triangles among them in each detail.
void addSolids(const std::vector<Solid>& solids, const std::array<std::size_t, 2>& triangles,
               scene::PropModel& model);

}  // namespace wc::modeller
