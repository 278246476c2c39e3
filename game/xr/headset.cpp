// An OpenXR session: its states, and its frame loop.
#include "xr/headset.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "rules/error.hpp"
#include "rules/text.hpp"
#include "xr/controllers.hpp"
#include "xr/swapchains.hpp"

namespace wc::xr {
namespace {

constexpr XrViewConfigurationType kStereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;
/// A runtime that is asked to stop and does not is dropped after this long.
constexpr std::chrono::seconds kPatience{5};

// XR_EXT_user_presence is newer than the headers that we build with.
constexpr const char* kPresenceExtension = "XR_EXT_user_presence";
constexpr auto kPresenceChanged = static_cast<XrStructureType>(1000470000);
struct PresenceChanged {
    XrStructureType type;
    const void* next;
    XrSession session;
    XrBool32 isUserPresent;
};

/// Or the loader would add five lines to our one about a missing runtime. It is set before main(),
/// while no other thread reads the environment.
[[maybe_unused]] const int kLoaderQuietened = setenv("XR_LOADER_DEBUG", "none", 0);

std::vector<const char*> extensionsToEnable() {
    std::vector<XrExtensionProperties> offered;
    try {
        offered = enumerate(
            "xrEnumerateInstanceExtensionProperties",
            blank<XrExtensionProperties>(XR_TYPE_EXTENSION_PROPERTIES), [](auto... arguments) {
                return xrEnumerateInstanceExtensionProperties(nullptr, arguments...);
            });
    } catch (const InputError&) {
        throw InputError(tr("No OpenXR runtime, such as SteamVR or Monado, was found."));
    }
    const auto isOffered = [&](std::string_view name) {
        return std::ranges::any_of(offered,
                                   [&](const auto& each) { return each.extensionName == name; });
    };
    if (!isOffered(kOpenGlExtension))
        throw InputError(tr("The OpenXR runtime does not work with OpenGL."));
    if (isOffered(kPresenceExtension)) return {kOpenGlExtension, kPresenceExtension};
    return {kOpenGlExtension};
}

Owned<XrInstance> createInstance() {
    const std::vector<const char*> extensions = extensionsToEnable();
    auto info = blank<XrInstanceCreateInfo>(XR_TYPE_INSTANCE_CREATE_INFO);
    writeName(info.applicationInfo.applicationName, "Wizard Chess");
    info.applicationInfo.apiVersion = XR_MAKE_VERSION(1, 0, 0);
    info.enabledExtensionCount = extensions.size();
    info.enabledExtensionNames = extensions.data();
    XrInstance instance = XR_NULL_HANDLE;
    check(xrCreateInstance(&info, &instance), "xrCreateInstance");
    return {instance, xrDestroyInstance};
}

XrSystemId systemOf(XrInstance instance) {
    const XrSystemGetInfo info{XR_TYPE_SYSTEM_GET_INFO, nullptr,
                               XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrSystemId system = XR_NULL_SYSTEM_ID;
    check(xrGetSystem(instance, &info, &system), "xrGetSystem");
    return system;
}

glm::ivec2 eyeSizeOf(XrInstance instance, XrSystemId system) {
    const auto views = enumerate(
        "xrEnumerateViewConfigurationViews",
        blank<XrViewConfigurationView>(XR_TYPE_VIEW_CONFIGURATION_VIEW), [&](auto... arguments) {
            return xrEnumerateViewConfigurationViews(instance, system, kStereo, arguments...);
        });
    glm::uvec2 size(1);
    for (const XrViewConfigurationView& view : views)
        size = glm::max(size, {view.recommendedImageRectWidth, view.recommendedImageRectHeight});
    for (const XrViewConfigurationView& view : views)
        size = glm::min(size, {view.maxImageRectWidth, view.maxImageRectHeight});
    return size;
}

/// Opaque, unless the glasses cannot hide the room.
XrEnvironmentBlendMode blendModeOf(XrInstance instance, XrSystemId system) {
    constexpr XrEnvironmentBlendMode kOpaque = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
    const auto modes =
        enumerate("xrEnumerateEnvironmentBlendModes", kOpaque, [&](auto... arguments) {
            return xrEnumerateEnvironmentBlendModes(instance, system, kStereo, arguments...);
        });
    return modes.empty() || std::ranges::count(modes, kOpaque) > 0 ? kOpaque : modes.front();
}

/// Null if the runtime has no such space.
XrSpace referenceSpace(XrSession session, XrReferenceSpaceType type) {
    const auto types = enumerate("xrEnumerateReferenceSpaces", type, [&](auto... arguments) {
        return xrEnumerateReferenceSpaces(session, arguments...);
    });
    XrSpace space = XR_NULL_HANDLE;
    if (std::ranges::count(types, type) == 0) return space;
    const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, type,
                                          kUnmoved};
    check(xrCreateReferenceSpace(session, &info, &space), "xrCreateReferenceSpace");
    return space;
}

scene::CameraRig rigOf(const std::array<XrView, 2>& views) {
    scene::CameraRig rig{
        scene::mix(transformOf(views[kLeft].pose), transformOf(views[kRight].pose), 0.5F), {}};
    for (const XrView& view : views) {
        rig.eyes.push_back({rig.head.inverse() * transformOf(view.pose),
                            std::tan(view.fov.angleLeft), std::tan(view.fov.angleRight),
                            std::tan(view.fov.angleDown), std::tan(view.fov.angleUp)});
    }
    return rig;
}

class OpenXrHeadset final : public Headset {
public:
    OpenXrHeadset()
        : instance_(createInstance()),
          system_(systemOf(instance_.get())),
          eyeSize_(eyeSizeOf(instance_.get(), system_)),
          blendMode_(blendModeOf(instance_.get(), system_)),
          session_(createSession(instance_.get(), system_)),
          room_(referenceSpace(session_.get(), XR_REFERENCE_SPACE_TYPE_LOCAL)),
          floor_(referenceSpace(session_.get(), XR_REFERENCE_SPACE_TYPE_STAGE)),
          swapchains_(session_.get(), eyeSize_),
          controllers_(instance_.get(), session_.get()) {}

    glm::ivec2 eyeSize() const override { return eyeSize_; }
    std::optional<std::string> ending() const override { return ending_; }

    Moment await() override {
        Moment moment;
        attempt([&] {
            if (frameBegun_) endFrame(nullptr);
            pollEvents();
            if (leaveBy_ && std::chrono::steady_clock::now() > *leaveBy_) ending_ = "";
            if (running_ && !ending_) moment = beginFrame();
        });
        return moment;
    }

    void submit(std::span<const unsigned> textures, glm::ivec2 size) override {
        if (!frameBegun_) return;
        attempt([&] {
            if (textures.size() != views_.size()) return endFrame(nullptr);
            std::array<XrCompositionLayerProjectionView, 2> shown{};
            for (const std::size_t eye : {kLeft, kRight}) {
                shown[eye] = {XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW, nullptr, views_[eye].pose,
                              views_[eye].fov, swapchains_.fill(eye, textures[eye], size)};
            }
            const XrCompositionLayerProjection layer{
                XR_TYPE_COMPOSITION_LAYER_PROJECTION, nullptr, 0, room_, 2, shown.data()};
            endFrame(reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer));
        });
    }

    void pulse(std::size_t hand, float strength, float seconds) override {
        if (state_ == XR_SESSION_STATE_FOCUSED)
            attempt([&] { controllers_.pulse(hand, strength, seconds); });
    }

    void leave() override {
        if (leaveBy_) return;
        leaveBy_ = std::chrono::steady_clock::now() + kPatience;
        attempt([&] {
            if (running_) {
                check(xrRequestExitSession(session_.get()), "xrRequestExitSession");
            } else {
                ending_ = "";
            }
        });
    }

private:
    template <class Work>
    void attempt(const Work& work) {
        try {
            if (!ending_) work();
        } catch (const InputError& error) {
            ending_ = error.what();
        }
    }

    void pollEvents() {
        while (!ending_) {
            auto event = blank<XrEventDataBuffer>(XR_TYPE_EVENT_DATA_BUFFER);
            if (check(xrPollEvent(instance_.get(), &event), "xrPollEvent") != XR_SUCCESS) return;
            const void* data = &event;
            if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
                enter(static_cast<const XrEventDataSessionStateChanged*>(data)->state);
            } else if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
                enter(XR_SESSION_STATE_LOSS_PENDING);
            } else if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
                const auto* change =
                    static_cast<const XrEventDataReferenceSpaceChangePending*>(data);
                if (change->referenceSpaceType == XR_REFERENCE_SPACE_TYPE_LOCAL)
                    recentredFrom_ = change->changeTime;
            } else if (event.type == kPresenceChanged) {
                present_ = static_cast<const PresenceChanged*>(data)->isUserPresent != XR_FALSE;
            }
        }
    }

    void enter(XrSessionState state) {
        state_ = state;
        if (state == XR_SESSION_STATE_READY) {
            const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr, kStereo};
            check(xrBeginSession(session_.get(), &info), "xrBeginSession");
            running_ = true;
            displayTime_ = 0;
            period_ = XR_INFINITE_DURATION;
        } else if (state == XR_SESSION_STATE_STOPPING) {
            running_ = false;
            check(xrEndSession(session_.get()), "xrEndSession");
        } else if (state == XR_SESSION_STATE_EXITING) {
            ending_ = "";
        } else if (state == XR_SESSION_STATE_LOSS_PENDING) {
            ending_ = tr("The headset was lost.");
        }
    }

    Moment beginFrame() {
        auto frame = blank<XrFrameState>(XR_TYPE_FRAME_STATE);
        check(xrWaitFrame(session_.get(), nullptr, &frame), "xrWaitFrame");
        {
            const KeptContext kept;
            check(xrBeginFrame(session_.get(), nullptr), "xrBeginFrame");
        }
        frameBegun_ = true;
        const XrTime before = std::exchange(displayTime_, frame.predictedDisplayTime);
        const XrDuration passed = before == 0 ? 0 : std::max<XrDuration>(displayTime_ - before, 0);
        // A runtime lengthens the period for a game that cannot keep up, so the shortest counts.
        if (frame.predictedDisplayPeriod > 0)
            period_ = std::min(period_, frame.predictedDisplayPeriod);

        Moment moment;
        moment.seconds = static_cast<float>(passed) * 1e-9F;
        moment.missed = passed - period_ > period_ / 2;
        moment.worn = state_ == XR_SESSION_STATE_FOCUSED && present_;
        moment.recentred = recentredFrom_ && displayTime_ >= *recentredFrom_;
        if (moment.recentred) recentredFrom_.reset();
        if (frame.shouldRender != XR_FALSE) moment.head = locateHead();
        if (floor_ != XR_NULL_HANDLE) {
            if (const auto floor = locate(floor_, room_, displayTime_))
                moment.floor = floor->position.y;
        }
        if (moment.worn) moment.hands = controllers_.read(room_, displayTime_);
        return moment;
    }

    std::optional<scene::CameraRig> locateHead() {
        const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr, kStereo, displayTime_,
                                    room_};
        auto state = blank<XrViewState>(XR_TYPE_VIEW_STATE);
        views_.fill(blank<XrView>(XR_TYPE_VIEW));
        std::uint32_t count = 0;
        check(xrLocateViews(session_.get(), &info, &state, views_.size(), &count, views_.data()),
              "xrLocateViews");
        constexpr XrViewStateFlags kKnown =
            XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
        if ((state.viewStateFlags & kKnown) != kKnown) return std::nullopt;
        return rigOf(views_);
    }

    void endFrame(const XrCompositionLayerBaseHeader* layer) {
        frameBegun_ = false;
        auto info = blank<XrFrameEndInfo>(XR_TYPE_FRAME_END_INFO);
        info.displayTime = displayTime_;
        info.environmentBlendMode = blendMode_;
        if (layer != nullptr) {
            info.layerCount = 1;
            info.layers = &layer;
        }
        const KeptContext kept;
        const XrResult result = xrEndFrame(session_.get(), &info);
        // These spoil one frame, which the next xrBeginFrame discards.
        if (result != XR_ERROR_POSE_INVALID && result != XR_ERROR_TIME_INVALID)
            check(result, "xrEndFrame");
    }

    Owned<XrInstance> instance_;
    XrSystemId system_;
    glm::ivec2 eyeSize_;
    XrEnvironmentBlendMode blendMode_;
    Owned<XrSession> session_;
    XrSpace room_;
    XrSpace floor_;
    Swapchains swapchains_;
    Controllers controllers_;

    XrSessionState state_ = XR_SESSION_STATE_UNKNOWN;
    bool running_ = false;
    bool present_ = true;
    bool frameBegun_ = false;
    XrTime displayTime_ = 0;
    XrDuration period_ = XR_INFINITE_DURATION;
    std::optional<XrTime> recentredFrom_;
    std::array<XrView, 2> views_{};
    std::optional<std::chrono::steady_clock::time_point> leaveBy_;
    std::optional<std::string> ending_;
};

}  // namespace

std::unique_ptr<Headset> connect() { return std::make_unique<OpenXrHeadset>(); }

}  // namespace wc::xr
