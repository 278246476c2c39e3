#pragma once

// The board game's models and pictures as plain data: what the modeller bakes from a script of
// scripts/year/props, and the file that holds them.

#include <array>
#include <cstdint>
#include <filesystem>
#include <glm/gtc/type_precision.hpp>
#include <map>
#include <string>
#include <vector>

#include "scene/space.hpp"

namespace wc::scene {

/// A pattern that the shader lays over the paint, as prop.glsl numbers them.
enum class Grain : std::uint8_t { None, Masonry, Slates, Cobbles, Turf, Water, Wood, Fur, Scales };

/// Each byte runs from 0 to 255 for 0 to 1.
struct PropVertex {
    static constexpr float kBrightest = 8.0F;
    static constexpr std::uint8_t kMetal = 1;
    static constexpr std::uint8_t kDyed = 2;  ///< It takes the colour of a seat or a house.

    glm::vec3 position{0.0F};
    glm::i8vec3 normal{0, 127, 0};
    std::uint8_t roughness = 0;
    glm::u8vec3 colour{0};  ///< The square root of the linear one.
    Grain grain = Grain::None;
    std::uint8_t openness = 255;
    std::uint8_t sun = 255;  ///< How much of the lamp reaches it, within its own model.
    std::uint8_t lit = 0;    ///< Light from within, up to kBrightest.
    std::uint8_t flags = 0;

    glm::vec3 direction() const { return glm::vec3(normal) / 127.0F; }
    glm::vec3 albedo() const { return glm::vec3(colour) * glm::vec3(colour) / (255.0F * 255.0F); }
    float glow() const { return static_cast<float>(lit) * (kBrightest / 255.0F); }
};

struct PropMesh {
    std::vector<PropVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// How a limb moves. Turns are about their own direction, by their length.
struct PropHinge {
    glm::vec3 pivot{0.0F};
    glm::vec3 strike{0.0F};  ///< At a swing of 1.
    glm::vec3 sway{0.0F};    ///< To and fro, always.
    float rate = 0.0F;       ///< Of the sway, in radians a second.

    Transform at(float swing, float time) const;
};

/// The body of a model, or one of its limbs.
struct PropPiece {
    PropHinge hinge;
    std::array<PropMesh, 2> details;  ///< Fine, coarse.
};

using PropModel = std::vector<PropPiece>;

/// Towards the lamp over the table.
constexpr glm::vec3 kToTableLamp{-0.56F, 0.68F, 0.473F};
constexpr glm::ivec2 kPictureSize{256, 192};

struct Crate {
    std::map<std::string, PropModel, std::less<>> models;
    std::map<std::string, std::string, std::less<>> pictures;  ///< JPEG.
};

std::string encodeCrate(const Crate& crate);
/// Throws InputError for a file that is missing, damaged, or of another version.
Crate readCrate(const std::filesystem::path& file);
/// The models of every crate in a folder.
Crate readModels(const std::filesystem::path& folder);

}  // namespace wc::scene
