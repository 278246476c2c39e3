#pragma once

#include <filesystem>
#include <vector>

#include "sculptor/shape.hpp"

namespace wc::sculptor {

/// A view without perspective. A yaw of 0 looks at the statue's face, and 90 at its left side.
struct View {
    vec3 centre{0.0F};
    float height = 1.0F;  ///< How much of the world the picture takes in.
    float yaw = 0.0F;
    float pitch = 0.0F;
    bool dark = false;  ///< Black's stone.
};

struct Spot {
    vec3 position{0.0F};
    vec3 colour{1.0F};
};

/// A sheet of lit pictures, drawn in software.
class Canvas {
public:
    explicit Canvas(glm::ivec2 size);

    /// `corner` is the panel's top left. The spots show through the stone.
    void draw(const scene::Mesh& mesh, const View& view, glm::ivec2 corner, glm::ivec2 size,
              const std::vector<Spot>& spots = {});
    void savePng(const std::filesystem::path& file) const;

private:
    glm::ivec2 size_;
    std::vector<glm::u8vec3> pixels_;
};

}  // namespace wc::sculptor
