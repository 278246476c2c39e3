#pragma once

// Where OpenXR meets OpenGL. All throw InputError.

#include <array>
#include <glm/vec2.hpp>

#include "xr/calls.hpp"

namespace wc::xr {

constexpr const char* kOpenGlExtension = "XR_KHR_opengl_enable";

/// On the context that is current.
Owned<XrSession> createSession(XrInstance instance, XrSystemId system);

/// The images that the two eyes are shown. They last as long as their session.
class Swapchains {
public:
    Swapchains(XrSession session, glm::ivec2 size);
    ~Swapchains();
    Swapchains(const Swapchains&) = delete;
    Swapchains& operator=(const Swapchains&) = delete;

    /// Copies a texture as Headset::submit takes it, and gives where it went.
    XrSwapchainSubImage fill(std::size_t eye, unsigned texture, glm::ivec2 size);

private:
    struct Chain {
        XrSwapchain handle = XR_NULL_HANDLE;
        std::vector<unsigned> images;
    };

    void copy(unsigned from, unsigned to, glm::ivec2 size) const;

    std::array<Chain, 2> chains_;
    std::array<unsigned, 2> framebuffers_{};
};

/// A runtime may use the game's context, and need not give it back as it was.
class KeptContext {
public:
    KeptContext();
    ~KeptContext();
    KeptContext(const KeptContext&) = delete;
    KeptContext& operator=(const KeptContext&) = delete;

private:
    void* display_;
    unsigned long drawable_;
    void* context_;
};

}  // namespace wc::xr
