#pragma once

#include "render/hall.hpp"

namespace wc::render {

struct SharedTextures {
    TexturePtr solidNoise;
    TexturePtr stoneFace;
    TexturePtr signs;
    TexturePtr lightMap;
    TexturePtr shadow;
    TexturePtr reflection;
};

/// The lights of one moment, as the shaders take them.
struct Lighting {
    static constexpr std::size_t kFlashes = 2;
    static constexpr std::size_t kLamps = Hall::kLiveLamps + kFlashes;

    Lighting(const Hall& hall, const scene::Frame& frame);

    std::array<glm::vec4, kLamps> places{};  ///< With 1 / reach squared.
    std::array<glm::vec4, kLamps> colours{};
    glm::mat4 shadowMatrix{1.0F};
    View whole;  ///< It takes in all that any eye sees.
    float vignette = 1.0F;
    float time = 0.0F;
    float fires = 1.0F;  ///< How high they burn.
    bool stark = false;  ///< As Frame::stark.
};

/// A fire's brightness, wandering about 1.
float flicker(const glm::vec3& place, float time);

enum class Purpose { Picture, Reflection, Shadow };

/// A sphere that parts what is near from what is far.
struct Cut {
    enum class Keeps { Near, Far };
    glm::vec3 centre;
    float radius;
    Keeps keeps;
};

/// One drawing of the world into one target.
struct Pass {
    Device& device;
    const Hall& hall;
    const SharedTextures& textures;
    const Lighting& lighting;
    Quality quality;
    Purpose purpose;
    View view;
    std::optional<Cut> cut{};

    Pass with(Purpose other, const View& through) const {
        return {device, hall, textures, lighting, quality, other, through};
    }
    Pass only(const Cut& part) const {
        return {device, hall, textures, lighting, quality, purpose, view, part};
    }
    bool sees(const Box& box) const;
    /// The variant of a shader that suits this pass, with the camera and the lights set.
    Program& program(const std::string& file, const std::string& variant = "") const;
};

}  // namespace wc::render
