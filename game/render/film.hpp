#pragma once

#include "render/device.hpp"

namespace wc::render {

/// The targets that a picture of one size is exposed on in linear light, and the passes that
/// develop it: bloom, the tone curve, vignette, smooth edges and dither.
class Film {
public:
    /// `samples` is as for Renderer::setAntialiasing.
    Film(Device& device, glm::ivec2 size, Quality quality, int samples);

    glm::ivec2 size() const { return size_; }
    /// Of the radiance, as Device::createTarget takes them.
    int samples() const { return samples_; }
    const TexturePtr& radiance() const { return radiance_; }
    const TexturePtr& reflection() const { return reflection_; }
    /// Leaves the device drawing into `output`, which is null for the window.
    void develop(const TexturePtr& output, float vignette) const;

private:
    struct BloomLevel {
        TexturePtr down;
        TexturePtr up;
    };
    void run(Program& program, const TexturePtr& from, const TexturePtr& to) const;

    Device& device_;
    glm::ivec2 size_;
    int samples_ = 0;
    MeshPtr screen_;
    TexturePtr radiance_;
    TexturePtr reflection_;
    /// Only without multisampling: the toned picture, before its edges are smoothed.
    TexturePtr jagged_;
    std::vector<BloomLevel> bloom_;
};

}  // namespace wc::render
