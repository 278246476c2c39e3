#pragma once

#include <span>
#include <vector>

#include "scene/model.hpp"

namespace wc::scene {

/// A model's coarsest mesh, which is only measured. `bones` are as skinTransforms gives them.
class Outline {
public:
    /// No part of the surface is farther than about this from one of its points.
    static constexpr float kSpacing = 0.035F;

    explicit Outline(const Model& model);

    std::vector<glm::vec3> corners(std::span<const Transform> bones) const;
    /// Three corners each.
    const std::vector<std::uint32_t>& triangles() const { return triangles_; }
    /// Spread evenly over the surface, however large its faces are.
    std::vector<glm::vec3> points(std::span<const Transform> bones) const;

private:
    struct Spot {
        std::uint32_t triangle = 0;
        float u = 0.0F;
        float v = 0.0F;
    };

    void spreadSpots();

    std::vector<Vertex> corners_;
    std::vector<std::uint32_t> triangles_;
    std::vector<Spot> spots_;
};

}  // namespace wc::scene
