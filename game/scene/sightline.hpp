#pragma once

#include <initializer_list>
#include <vector>

#include "scene/aim.hpp"

namespace wc::scene {

/// Tells how much of a wound the fighters themselves leave open to an eye, by their triangles.
class Sightline {
public:
    /// The wound, and a little to each side of it.
    static constexpr std::size_t kProbes = 5;

    Sightline(const glm::vec3& point, std::initializer_list<Target> fighters);

    const glm::vec3& point() const { return point_; }
    /// Those of the probes that a camera sees.
    std::vector<glm::vec3> openFrom(const Transform& head) const;

private:
    glm::vec3 point_;
    std::vector<glm::vec3> corners_;
    std::vector<std::uint32_t> triangles_;
};

}  // namespace wc::scene
