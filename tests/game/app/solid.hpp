#pragma once

// A statue as the triangles that are drawn. It shares no geometry with the choreography, which it
// is used to judge.

#include <optional>
#include <span>

#include "scene/cast.hpp"

namespace wc::test {

float distanceToTriangle(const glm::vec3& point, const glm::vec3& a, const glm::vec3& b,
                         const glm::vec3& c);

class Solid {
public:
    enum class Detail { Fine = 0, Coarse = 2 };

    /// In model space.
    Solid(const scene::Figure& figure, const scene::Pose& pose, Detail detail = Detail::Coarse);

    /// Corners, and points along the long edges, so that a blade has some all along it.
    std::span<const glm::vec3> probes() const { return probes_; }
    float distanceTo(const glm::vec3& point) const;
    /// Whether there is stone at the point, and `depth` away from it along each axis both ways.
    bool buries(const glm::vec3& point, float depth) const;
    bool cuts(const glm::vec3& from, const glm::vec3& to) const;
    bool isNear(const glm::vec3& point, float margin) const;
    /// About the Y axis.
    float radius() const { return radius_; }
    float top() const { return high_.y; }

private:
    static constexpr int kColumns = 24;

    bool contains(const glm::vec3& point) const;
    int column(const glm::vec3& point, int axis) const;
    void sortIntoColumns() const;

    std::span<const std::uint32_t> indices_;
    std::vector<glm::vec3> corners_;
    std::vector<glm::vec3> probes_;
    glm::vec3 low_{1e9F};
    glm::vec3 high_{-1e9F};
    float radius_ = 0.0F;
    /// The triangles over each cell of the floor, sorted when first needed.
    mutable std::vector<std::uint32_t> starts_;
    mutable std::vector<std::uint32_t> over_;
};

}  // namespace wc::test
