#pragma once

#include <optional>

#include "scene/model.hpp"
#include "scene/year/crate.hpp"

namespace wc::modeller {

/// Models before a backdrop, seen along -Z without perspective. What is far back fades into it.
struct Tableau {
    /// A blot of light laid over the picture. A lamp also lights the models.
    struct Glow {
        glm::vec3 at{0.0F};
        float radius = 0.1F;
        glm::vec3 colour{1.0F};
        bool lamp = false;
    };
    glm::vec3 centre{0.0F};
    float height = 1.0F;  ///< How much the picture takes in.
    float pitch = 10.0F;  ///< Degrees above the level.
    glm::vec3 sky{0.02F, 0.025F, 0.04F};
    glm::vec3 horizon{0.1F, 0.11F, 0.14F};
    std::optional<glm::vec3> floor{};
    std::vector<Glow> glows{};
    scene::Mesh mesh{};
    /// For each vertex of the mesh: its colour and openness; its metal, roughness and glow.
    std::vector<glm::vec4> colours{};
    std::vector<glm::vec3> finishes{};

    void add(const scene::PropModel& model, const scene::Transform& place, float swing,
             const glm::vec3& dye);
};

/// Rows from the top.
std::vector<glm::u8vec3> expose(const Tableau& tableau, glm::ivec2 size);

}  // namespace wc::modeller
