// The session's states, its spaces, its swapchains and its frames.
#include <chrono>
#include <thread>

#include "state.hpp"

#define GL_GLEXT_PROTOTYPES
#define XR_USE_GRAPHICS_API_OPENGL
#define XR_USE_PLATFORM_XLIB
#include <GL/glx.h>
#include <openxr/openxr_platform.h>

namespace wc::test::runtime {
namespace {

constexpr float kHalfEyeGap = 0.032F;
/// Each eye sees farther towards its temple, and farther down than up.
constexpr std::array<XrFovf, 2> kFields{
    {{-0.87F, 0.72F, 0.75F, -0.87F}, {-0.72F, 0.87F, 0.75F, -0.87F}}};
constexpr XrSpaceLocationFlags kLocated =
    XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;

XrPosef poseFor(const Pose& pose) {
    const auto& [at, turn] = pose;
    return {{turn.x, turn.y, turn.z, turn.w}, {at.x, at.y, at.z}};
}

Pose poseFrom(const XrPosef& pose) {
    const auto& [turn, at] = pose;
    return {{at.x, at.y, at.z}, {turn.w, turn.x, turn.y, turn.z}};
}

Pose eyeOf(std::size_t eye) {
    return script().head * Pose{{eye == 0 ? -kHalfEyeGap : kHalfEyeGap, 0.0F, 0.0F}};
}

XrDuration period() { return static_cast<XrDuration>(script().period * 1e9F); }

void pass(std::initializer_list<XrSessionState> phases) {
    for (const XrSessionState phase : phases) {
        state().phase = phase;
        post(XrEventDataSessionStateChanged{XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, nullptr,
                                            state().session, phase, state().displayTime});
    }
}

void stop() {
    if (state().phase == XR_SESSION_STATE_FOCUSED) pass({XR_SESSION_STATE_VISIBLE});
    pass({XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_STOPPING});
}

XrResult whileRunning(const char* call) {
    if (state().lost) return XR_ERROR_SESSION_LOST;
    if (state().running) return XR_SUCCESS;
    return fault(XR_ERROR_SESSION_NOT_RUNNING, call + std::string(" while it was not running"));
}

XrResult getRequirements(XrInstance, XrSystemId, XrGraphicsRequirementsOpenGLKHR* out) {
    state().askedRequirements = true;
    out->minApiVersionSupported = XR_MAKE_VERSION(3, 3, 0);
    out->maxApiVersionSupported = XR_MAKE_VERSION(4, 6, 0);
    return XR_SUCCESS;
}

XrResult createSession(XrInstance, const XrSessionCreateInfo* info, XrSession* session) {
    if (!state().askedRequirements)
        return fault(XR_ERROR_GRAPHICS_REQUIREMENTS_CALL_MISSING, "the requirements were not read");
    const auto* binding = static_cast<const XrGraphicsBindingOpenGLXlibKHR*>(info->next);
    if (binding == nullptr || binding->xDisplay == nullptr || binding->visualid == 0 ||
        binding->glxFBConfig == nullptr || binding->glxDrawable == 0 ||
        binding->glxContext != glXGetCurrentContext()) {
        return fault(XR_ERROR_GRAPHICS_DEVICE_INVALID, "the OpenGL binding is not whole");
    }
    *session = state().session = newHandle<XrSession>();
    pass({XR_SESSION_STATE_IDLE, XR_SESSION_STATE_READY});
    return XR_SUCCESS;
}

XrResult destroySession(XrSession) {
    for (const auto& [handle, chain] : state().swapchains)
        glDeleteTextures(chain.images.size(), chain.images.data());
    state().swapchains.clear();
    state().events.clear();
    return XR_SUCCESS;
}

XrResult beginSession(XrSession, const XrSessionBeginInfo*) {
    if (state().running || state().phase != XR_SESSION_STATE_READY)
        return fault(XR_ERROR_SESSION_NOT_READY, "begun before it was ready");
    state().running = true;
    state().waited = state().begun = false;
    setPresent(state().present);
    return XR_SUCCESS;
}

XrResult endSession(XrSession) {
    if (state().phase != XR_SESSION_STATE_STOPPING)
        return fault(XR_ERROR_SESSION_NOT_STOPPING, "ended before it was stopping");
    state().running = false;
    ++script().sessionsEnded;
    pass({XR_SESSION_STATE_IDLE});
    if (state().exiting) pass({XR_SESSION_STATE_EXITING});
    return XR_SUCCESS;
}

XrResult requestExit(XrSession) {
    if (const XrResult result = whileRunning("xrRequestExitSession"); XR_FAILED(result))
        return result;
    state().exiting = true;
    stop();
    return XR_SUCCESS;
}

XrResult listSpaces(XrSession, std::uint32_t capacity, std::uint32_t* count,
                    XrReferenceSpaceType* out) {
    return list({XR_REFERENCE_SPACE_TYPE_VIEW, XR_REFERENCE_SPACE_TYPE_LOCAL,
                 XR_REFERENCE_SPACE_TYPE_STAGE},
                capacity, count, out);
}

XrResult createSpace(XrSession, const XrReferenceSpaceCreateInfo* info, XrSpace* space) {
    *space = newHandle<XrSpace>();
    state().spaces[*space].reference = info->referenceSpaceType;
    return XR_SUCCESS;
}

std::optional<Pose> placeOf(XrSpace handle) {
    const Space& space = state().spaces.at(handle);
    if (space.reference == XR_REFERENCE_SPACE_TYPE_VIEW) return script().head;
    if (space.reference == XR_REFERENCE_SPACE_TYPE_LOCAL) return script().origin;
    if (space.reference) return Pose{};
    const Controller& hand = script().hands.at(space.hand);
    if (!hand.tracked || inputsOf(space.action, space.hand).empty()) return std::nullopt;
    return hand.aim;
}

XrResult atDisplayTime(XrTime time) {
    if (state().lost) return XR_ERROR_SESSION_LOST;
    if (time == state().displayTime) return XR_SUCCESS;
    return fault(XR_ERROR_TIME_INVALID, "a time other than the predicted one");
}

XrResult locateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* out) {
    const std::optional<Pose> place = placeOf(space);
    out->locationFlags = place ? kLocated : 0;
    if (place) out->pose = poseFor(placeOf(base).value().inverse() * *place);
    return atDisplayTime(time);
}

XrResult locateViews(XrSession, const XrViewLocateInfo* info, XrViewState* viewState,
                     std::uint32_t capacity, std::uint32_t* count, XrView* out) {
    viewState->viewStateFlags = script().headTracked ? kLocated : 0;
    std::vector<XrView> views;
    for (const std::size_t eye : {0, 1}) {
        const Pose pose = placeOf(info->space).value().inverse() * eyeOf(eye);
        views.push_back({XR_TYPE_VIEW, nullptr, script().headTracked ? poseFor(pose) : XrPosef{},
                         kFields[eye]});
    }
    const XrResult listed = list(views, capacity, count, out);
    return XR_FAILED(listed) ? listed : atDisplayTime(info->displayTime);
}

XrResult listFormats(XrSession, std::uint32_t capacity, std::uint32_t* count, std::int64_t* out) {
    std::vector<std::int64_t> formats{GL_RGBA16F, GL_RGBA8, GL_SRGB8_ALPHA8};
    if (!script().offersSrgb) formats.pop_back();
    return list(formats, capacity, count, out);
}

/// Leaves the game's own binding as it was.
template <class Work>
void withTexture(unsigned texture, const Work& work) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture);
    work();
    glBindTexture(GL_TEXTURE_2D, bound);
}

XrResult createSwapchain(XrSession, const XrSwapchainCreateInfo* info, XrSwapchain* handle) {
    if (info->format != GL_SRGB8_ALPHA8)
        return fault(XR_ERROR_SWAPCHAIN_FORMAT_UNSUPPORTED, "a swapchain that is not sRGB");
    *handle = newHandle<XrSwapchain>();
    Swapchain& chain = state().swapchains[*handle];
    chain.size = {info->width, info->height};
    glGenTextures(chain.images.size(), chain.images.data());
    for (const unsigned image : chain.images) {
        withTexture(image, [&] {
            glTexStorage2D(GL_TEXTURE_2D, 1, GL_SRGB8_ALPHA8, chain.size.x, chain.size.y);
        });
    }
    return XR_SUCCESS;
}

XrResult listImages(XrSwapchain handle, std::uint32_t capacity, std::uint32_t* count,
                    XrSwapchainImageBaseHeader* out) {
    std::vector<XrSwapchainImageOpenGLKHR> images;
    for (const unsigned image : state().swapchains.at(handle).images)
        images.push_back({XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR, nullptr, image});
    return list(images, capacity, count, reinterpret_cast<XrSwapchainImageOpenGLKHR*>(out));
}

XrResult stepImage(XrSwapchain handle, Swapchain::Stage from, Swapchain::Stage to) {
    if (state().lost) return XR_ERROR_SESSION_LOST;
    Swapchain& chain = state().swapchains.at(handle);
    if (chain.stage != from) return fault(XR_ERROR_CALL_ORDER_INVALID, "an image out of turn");
    chain.stage = to;
    chain.released = to == Swapchain::Stage::Free;
    return XR_SUCCESS;
}

XrResult acquireImage(XrSwapchain handle, const XrSwapchainImageAcquireInfo*,
                      std::uint32_t* index) {
    Swapchain& chain = state().swapchains.at(handle);
    *index = chain.latest = (chain.latest + 1) % chain.images.size();
    return stepImage(handle, Swapchain::Stage::Free, Swapchain::Stage::Acquired);
}

XrResult waitImage(XrSwapchain handle, const XrSwapchainImageWaitInfo*) {
    return stepImage(handle, Swapchain::Stage::Acquired, Swapchain::Stage::Awaited);
}

XrResult releaseImage(XrSwapchain handle, const XrSwapchainImageReleaseInfo*) {
    return stepImage(handle, Swapchain::Stage::Awaited, Swapchain::Stage::Free);
}

XrResult waitFrame(XrSession, const XrFrameWaitInfo*, XrFrameState* out) {
    if (const XrResult result = whileRunning("xrWaitFrame"); XR_FAILED(result)) return result;
    if (state().waited) return fault(XR_ERROR_CALL_ORDER_INVALID, "waited twice for a frame");
    state().waited = true;
    if (script().sleeps) std::this_thread::sleep_for(std::chrono::nanoseconds(period()));
    state().displayTime += period() * script().periodsPerFrame;
    if (state().recentresAt && state().displayTime >= *state().recentresAt) {
        state().recentresAt.reset();
        const glm::vec3 back = script().head.rotation * glm::vec3(0, 0, 1);
        script().origin = {script().head.position,
                           glm::angleAxis(std::atan2(back.x, back.z), glm::vec3(0, 1, 0))};
    }
    out->predictedDisplayTime = state().displayTime;
    out->predictedDisplayPeriod = period() * script().periodsPerFrame;
    out->shouldRender =
        state().phase == XR_SESSION_STATE_VISIBLE || state().phase == XR_SESSION_STATE_FOCUSED;
    return XR_SUCCESS;
}

XrResult beginFrame(XrSession, const XrFrameBeginInfo*) {
    if (const XrResult result = whileRunning("xrBeginFrame"); XR_FAILED(result)) return result;
    if (!state().waited) return fault(XR_ERROR_CALL_ORDER_INVALID, "a frame was not waited for");
    state().waited = false;
    if (state().begun) return fault(XR_FRAME_DISCARDED, "a frame was never ended");
    state().begun = true;
    return XR_SUCCESS;
}

XrResult show(const XrCompositionLayerProjectionView& view, const Pose& space, std::size_t eye) {
    const Swapchain& chain = state().swapchains.at(view.subImage.swapchain);
    const auto& [corner, extent] = view.subImage.imageRect;
    if (!chain.released) return fault(XR_ERROR_LAYER_INVALID, "an image was not released");
    if (corner.x + extent.width > chain.size.x || corner.y + extent.height > chain.size.y)
        return fault(XR_ERROR_SWAPCHAIN_RECT_INVALID, "a picture outside its image");
    Picture& picture = script().eyes.at(eye);
    picture = {{extent.width, extent.height},
               {},
               space * poseFrom(view.pose),
               glm::tan(glm::vec4(view.fov.angleLeft, view.fov.angleRight, view.fov.angleDown,
                                  view.fov.angleUp))};
    if (!(glm::distance(picture.eye.position, eyeOf(eye).position) < 1e-4F) ||
        view.fov.angleLeft != kFields.at(eye).angleLeft) {
        return fault(XR_ERROR_POSE_INVALID, "a view that is not the eye's");
    }

    std::vector<std::uint8_t> stored(std::size_t{4} * chain.size.x * chain.size.y);
    withTexture(chain.images.at(chain.latest),
                [&] { glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, stored.data()); });
    // With OpenGL, an image's origin is its bottom left corner.
    for (int row = corner.y + extent.height - 1; row >= corner.y; --row) {
        const auto start = stored.begin() + 4 * (row * chain.size.x + corner.x);
        picture.pixels.insert(picture.pixels.end(), start, start + 4 * extent.width);
    }
    return XR_SUCCESS;
}

XrResult endFrame(XrSession, const XrFrameEndInfo* info) {
    if (const XrResult result = whileRunning("xrEndFrame"); XR_FAILED(result)) return result;
    if (!state().begun) return fault(XR_ERROR_CALL_ORDER_INVALID, "a frame was not begun");
    state().begun = false;
    if (script().framesToRefuse > 0) {
        --script().framesToRefuse;
        return XR_ERROR_POSE_INVALID;
    }
    for (std::uint32_t i = 0; i < info->layerCount; ++i) {
        const auto* layer = reinterpret_cast<const XrCompositionLayerProjection*>(info->layers[i]);
        if (layer->type != XR_TYPE_COMPOSITION_LAYER_PROJECTION || layer->viewCount != 2)
            return fault(XR_ERROR_LAYER_INVALID, "a layer that is not two eyes");
        for (const std::size_t eye : {0, 1}) {
            const XrResult result = show(layer->views[eye], placeOf(layer->space).value(), eye);
            if (XR_FAILED(result)) return result;
        }
        ++script().picturesShown;
    }
    if (state().phase == XR_SESSION_STATE_READY)
        pass({XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_FOCUSED});
    if (script().unbindsContext) glXMakeCurrent(glXGetCurrentDisplay(), 0, nullptr);
    return atDisplayTime(info->displayTime);
}

}  // namespace

void setFocused(bool focused) {
    pass({focused ? XR_SESSION_STATE_FOCUSED : XR_SESSION_STATE_VISIBLE});
}

void setPresent(bool present) {
    struct Event {
        std::int32_t type;
        const void* next;
        XrSession session;
        XrBool32 isUserPresent;
    };
    state().present = present;
    if (state().knowsPresence) post(Event{1000470000, nullptr, state().session, present});
}

void setAsleep(bool asleep) {
    if (asleep) return stop();
    pass({XR_SESSION_STATE_READY});
}

void recentre() {
    state().recentresAt = state().displayTime + 2 * period();
    post(XrEventDataReferenceSpaceChangePending{
        XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING, nullptr, state().session,
        XR_REFERENCE_SPACE_TYPE_LOCAL, *state().recentresAt, XR_FALSE, poseFor({})});
}

void loseSession(bool withWarning) {
    if (withWarning) return pass({XR_SESSION_STATE_LOSS_PENDING});
    state().lost = true;
}

Functions sessionFunctions() {
    return {RUNTIME_FUNCTION(xrGetOpenGLGraphicsRequirementsKHR, getRequirements),
            RUNTIME_FUNCTION(xrCreateSession, createSession),
            RUNTIME_FUNCTION(xrDestroySession, destroySession),
            RUNTIME_FUNCTION(xrBeginSession, beginSession),
            RUNTIME_FUNCTION(xrEndSession, endSession),
            RUNTIME_FUNCTION(xrRequestExitSession, requestExit),
            RUNTIME_FUNCTION(xrEnumerateReferenceSpaces, listSpaces),
            RUNTIME_FUNCTION(xrCreateReferenceSpace, createSpace),
            RUNTIME_FUNCTION(xrLocateSpace, locateSpace),
            RUNTIME_FUNCTION(xrLocateViews, locateViews),
            RUNTIME_FUNCTION(xrEnumerateSwapchainFormats, listFormats),
            RUNTIME_FUNCTION(xrCreateSwapchain, createSwapchain),
            RUNTIME_FUNCTION(xrEnumerateSwapchainImages, listImages),
            RUNTIME_FUNCTION(xrAcquireSwapchainImage, acquireImage),
            RUNTIME_FUNCTION(xrWaitSwapchainImage, waitImage),
            RUNTIME_FUNCTION(xrReleaseSwapchainImage, releaseImage),
            RUNTIME_FUNCTION(xrWaitFrame, waitFrame),
            RUNTIME_FUNCTION(xrBeginFrame, beginFrame),
            RUNTIME_FUNCTION(xrEndFrame, endFrame)};
}

}  // namespace wc::test::runtime
