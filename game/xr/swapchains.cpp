#include "xr/swapchains.hpp"

#include <algorithm>

#include "rules/error.hpp"
#include "rules/text.hpp"

#define GL_GLEXT_PROTOTYPES
#define XR_USE_GRAPHICS_API_OPENGL
#define XR_USE_PLATFORM_XLIB
#include <GL/glx.h>
#include <openxr/openxr_platform.h>

namespace wc::xr {
namespace {

GLint integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void requireVersion(XrInstance instance, XrSystemId system) {
    constexpr const char* kCall = "xrGetOpenGLGraphicsRequirementsKHR";
    PFN_xrVoidFunction found = nullptr;
    check(xrGetInstanceProcAddr(instance, kCall, &found), "xrGetInstanceProcAddr");
    auto needs = blank<XrGraphicsRequirementsOpenGLKHR>(XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR);
    check(reinterpret_cast<PFN_xrGetOpenGLGraphicsRequirementsKHR>(found)(instance, system, &needs),
          kCall);
    const std::pair<int, int> least(XR_VERSION_MAJOR(needs.minApiVersionSupported),
                                    XR_VERSION_MINOR(needs.minApiVersionSupported));
    const std::pair ours(integerOf(GL_MAJOR_VERSION), integerOf(GL_MINOR_VERSION));
    if (ours < least) {
        throw InputError(tr("The headset needs OpenGL {}.{}, and the graphics driver has {}.{}.",
                            least.first, least.second, ours.first, ours.second));
    }
}

XrGraphicsBindingOpenGLXlibKHR currentBinding() {
    auto binding = blank<XrGraphicsBindingOpenGLXlibKHR>(XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR);
    Display* display = binding.xDisplay = glXGetCurrentDisplay();
    binding.glxDrawable = glXGetCurrentDrawable();
    binding.glxContext = glXGetCurrentContext();
    std::array<int, 3> wanted{GLX_FBCONFIG_ID, 0, 0};
    int screen = 0;
    glXQueryContext(display, binding.glxContext, GLX_FBCONFIG_ID, &wanted[1]);
    glXQueryContext(display, binding.glxContext, GLX_SCREEN, &screen);
    int count = 0;
    GLXFBConfig* configs = glXChooseFBConfig(display, screen, wanted.data(), &count);
    if (configs == nullptr) throw InputError(tr("The graphics driver cannot share its picture."));
    binding.glxFBConfig = configs[0];
    XFree(configs);
    int visual = 0;
    glXGetFBConfigAttrib(display, binding.glxFBConfig, GLX_VISUAL_ID, &visual);
    binding.visualid = visual;
    return binding;
}

/// In any other format, the runtime would take our display colours for linear light.
std::int64_t srgbFormat(XrSession session) {
    const std::vector<std::int64_t> formats = enumerate(
        "xrEnumerateSwapchainFormats", std::int64_t{0},
        [&](auto... arguments) { return xrEnumerateSwapchainFormats(session, arguments...); });
    // The runtime lists those that it prefers first.
    for (const std::int64_t format : formats) {
        if (format == GL_SRGB8_ALPHA8 || format == GL_SRGB8) return format;
    }
    throw InputError(tr("The headset takes no pictures in sRGB."));
}

}  // namespace

Owned<XrSession> createSession(XrInstance instance, XrSystemId system) {
    requireVersion(instance, system);
    const XrGraphicsBindingOpenGLXlibKHR binding = currentBinding();
    const XrSessionCreateInfo info{XR_TYPE_SESSION_CREATE_INFO, &binding, 0, system};
    const KeptContext kept;
    XrSession session = XR_NULL_HANDLE;
    check(xrCreateSession(instance, &info, &session), "xrCreateSession");
    return {session, [](XrSession ended) {
                const KeptContext keptToo;
                return xrDestroySession(ended);
            }};
}

Swapchains::Swapchains(XrSession session, glm::ivec2 size) {
    auto info = blank<XrSwapchainCreateInfo>(XR_TYPE_SWAPCHAIN_CREATE_INFO);
    info.usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT;
    info.format = srgbFormat(session);
    info.width = size.x;
    info.height = size.y;
    info.sampleCount = info.faceCount = info.arraySize = info.mipCount = 1;
    for (Chain& chain : chains_) {
        const KeptContext kept;
        check(xrCreateSwapchain(session, &info, &chain.handle), "xrCreateSwapchain");
        const auto list = [&](std::uint32_t capacity, std::uint32_t* count, void* images) {
            return xrEnumerateSwapchainImages(chain.handle, capacity, count,
                                              static_cast<XrSwapchainImageBaseHeader*>(images));
        };
        const auto empty = blank<XrSwapchainImageOpenGLKHR>(XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR);
        for (const auto& each : enumerate("xrEnumerateSwapchainImages", empty, list))
            chain.images.push_back(each.image);
    }
    glGenFramebuffers(2, framebuffers_.data());
}

Swapchains::~Swapchains() {
    glDeleteFramebuffers(2, framebuffers_.data());
    // No drawing may still be under way when their session destroys them.
    glFinish();
}

XrSwapchainSubImage Swapchains::fill(std::size_t eye, unsigned texture, glm::ivec2 size) {
    const Chain& chain = chains_[eye];
    std::uint32_t index = 0;
    {
        const KeptContext kept;
        check(xrAcquireSwapchainImage(chain.handle, nullptr, &index), "xrAcquireSwapchainImage");
        const XrSwapchainImageWaitInfo wait{XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, nullptr,
                                            XR_INFINITE_DURATION};
        while (check(xrWaitSwapchainImage(chain.handle, &wait), "xrWaitSwapchainImage") ==
               XR_TIMEOUT_EXPIRED) {
        }
    }
    copy(texture, chain.images.at(index), size);
    const KeptContext kept;
    check(xrReleaseSwapchainImage(chain.handle, nullptr), "xrReleaseSwapchainImage");
    return {chain.handle, {{0, 0}, {size.x, size.y}}, 0};
}

void Swapchains::copy(unsigned from, unsigned to, glm::ivec2 size) const {
    // The renderer remembers OpenGL's state, so all that is changed here is put back.
    const GLint read = integerOf(GL_READ_FRAMEBUFFER_BINDING);
    const GLint drawn = integerOf(GL_DRAW_FRAMEBUFFER_BINDING);
    const bool scissored = glIsEnabled(GL_SCISSOR_TEST) != GL_FALSE;
    const bool encoded = glIsEnabled(GL_FRAMEBUFFER_SRGB) != GL_FALSE;
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_FRAMEBUFFER_SRGB);  // The bytes are sRGB already.

    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers_[0]);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers_[1]);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, from, 0);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, to, 0);
    // A swapchain's bottom row comes first.
    glBlitFramebuffer(0, 0, size.x, size.y, 0, size.y, size.x, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    for (const GLenum target : {GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER})
        glFramebufferTexture2D(target, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);

    glBindFramebuffer(GL_READ_FRAMEBUFFER, read);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn);
    if (scissored) glEnable(GL_SCISSOR_TEST);
    if (encoded) glEnable(GL_FRAMEBUFFER_SRGB);
}

KeptContext::KeptContext()
    : display_(glXGetCurrentDisplay()),
      drawable_(glXGetCurrentDrawable()),
      context_(glXGetCurrentContext()) {}

KeptContext::~KeptContext() {
    if (glXGetCurrentContext() == context_ && glXGetCurrentDrawable() == drawable_) return;
    glXMakeCurrent(static_cast<Display*>(display_), drawable_, static_cast<GLXContext>(context_));
}

}  // namespace wc::xr
