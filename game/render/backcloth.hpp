#pragma once

#include "render/pass.hpp"

namespace wc::render {

/// The floor and the far part of the hall, drawn once for all the eyes of someone who stands in it.
/// The first eye gets the picture pixel for pixel. For another it lies on the floor, which is
/// exact, and hangs at one distance, beyond which two eyes see nearly alike.
class Backcloth {
public:
    /// Where the picture is taken from.
    struct Framing {
        View view;
        glm::ivec2 size;
        glm::ivec2 corner;  ///< Of the first eye's picture within it, from the top left.
    };

    /// None where drawing each eye by itself is cheaper, or truer.
    static std::optional<Framing> framingFor(const scene::CameraRig& rig, glm::ivec2 eyeSize);

    explicit Backcloth(Device& device);

    /// The target to draw it into.
    const TexturePtr& target(const Framing& framing, Format format, int samples);
    /// Of what belongs on the cloth.
    Cut far() const;
    /// Of what each eye must draw. Stone overlaps the cloth's, so that no crack shows.
    Cut near(bool solid) const;
    /// Begins the first eye's picture as a copy of the cloth, with its depths.
    void begin(const TexturePtr& firstEye) const;
    /// For another eye: after all that is solid, and before anything that is seen through.
    void draw(const Pass& pass) const;

private:
    Device& device_;
    MeshPtr dome_;
    TexturePtr picture_;
    std::tuple<glm::ivec2, Format, int> pictureKind_{};
    Framing framing_{};
};

}  // namespace wc::render
