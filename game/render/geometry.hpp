#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <vector>

namespace wc::render {

inline glm::vec2 onFloor(const glm::vec3& point) { return {point.x, point.z}; }

/// Triangles whose vertices are each a few vec4s. A shader reads them as `vertex`, `uv0`, `uv1`...
struct Geometry {
    std::vector<glm::vec4> attributes;
    std::vector<std::uint32_t> indices;
    std::uint32_t vertexCount = 0;

    std::uint32_t addVertex(std::initializer_list<glm::vec4> values) {
        attributes.insert(attributes.end(), values);
        return vertexCount++;
    }
    void addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        indices.insert(indices.end(), {a, b, c, a, c, d});
    }
    /// Joins the last four vertices.
    void closeQuad() {
        addQuad(vertexCount - 4, vertexCount - 3, vertexCount - 2, vertexCount - 1);
    }
};

/// Anticlockwise when y is drawn downwards, as z is on a floor seen from above.
inline constexpr std::array<glm::vec2, 4> kQuadCorners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};

}  // namespace wc::render
