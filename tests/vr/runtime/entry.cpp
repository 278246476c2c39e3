// The loader's way in, and the instance.
#include "state.hpp"

namespace wc::test::runtime {
namespace {

constexpr XrSystemId kSystem = 7;

XrResult listExtensions(const char*, std::uint32_t capacity, std::uint32_t* count,
                        XrExtensionProperties* out) {
    return list<XrExtensionProperties>(
        {{XR_TYPE_EXTENSION_PROPERTIES, nullptr, "XR_KHR_opengl_enable", 9},
         {XR_TYPE_EXTENSION_PROPERTIES, nullptr, "XR_EXT_user_presence", 1}},
        capacity, count, out);
}

XrResult createInstance(const XrInstanceCreateInfo* info, XrInstance* instance) {
    if (script().instances > 0) return fault(XR_ERROR_LIMIT_REACHED, "an instance was left over");
    ++script().instances;
    state() = {};
    for (std::uint32_t i = 0; i < info->enabledExtensionCount; ++i)
        state().knowsPresence |=
            info->enabledExtensionNames[i] == std::string("XR_EXT_user_presence");
    *instance = newHandle<XrInstance>();
    return XR_SUCCESS;
}

XrResult destroyInstance(XrInstance) {
    --script().instances;
    return XR_SUCCESS;
}

XrResult getSystem(XrInstance, const XrSystemGetInfo* info, XrSystemId* system) {
    if (info->formFactor != XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY)
        return XR_ERROR_FORM_FACTOR_UNSUPPORTED;
    *system = kSystem;
    return script().connected ? XR_SUCCESS : XR_ERROR_FORM_FACTOR_UNAVAILABLE;
}

XrResult listViews(XrInstance, XrSystemId, XrViewConfigurationType, std::uint32_t capacity,
                   std::uint32_t* count, XrViewConfigurationView* out) {
    const glm::uvec2 size = script().eyeSize;
    const XrViewConfigurationView view{
        XR_TYPE_VIEW_CONFIGURATION_VIEW, nullptr, size.x, 4096, size.y, 4096, 1, 1};
    return list({view, view}, capacity, count, out);
}

XrResult listBlendModes(XrInstance, XrSystemId, XrViewConfigurationType, std::uint32_t capacity,
                        std::uint32_t* count, XrEnvironmentBlendMode* out) {
    return list({XR_ENVIRONMENT_BLEND_MODE_OPAQUE}, capacity, count, out);
}

XrResult pollEvent(XrInstance, XrEventDataBuffer* event) {
    if (state().events.empty()) return XR_EVENT_UNAVAILABLE;
    *event = state().events.front();
    state().events.pop_front();
    return XR_SUCCESS;
}

XrResult findFunction(XrInstance, const char* name, PFN_xrVoidFunction* function) {
    Functions all{RUNTIME_FUNCTION(xrGetInstanceProcAddr, findFunction),
                  RUNTIME_FUNCTION(xrEnumerateInstanceExtensionProperties, listExtensions),
                  RUNTIME_FUNCTION(xrCreateInstance, createInstance),
                  RUNTIME_FUNCTION(xrDestroyInstance, destroyInstance),
                  RUNTIME_FUNCTION(xrGetSystem, getSystem),
                  RUNTIME_FUNCTION(xrEnumerateViewConfigurationViews, listViews),
                  RUNTIME_FUNCTION(xrEnumerateEnvironmentBlendModes, listBlendModes),
                  RUNTIME_FUNCTION(xrPollEvent, pollEvent)};
    all.merge(sessionFunctions());
    all.merge(actionFunctions());
    *function = all[name];
    return *function != nullptr ? XR_SUCCESS : XR_ERROR_FUNCTION_UNSUPPORTED;
}

}  // namespace

Script& script() {
    static Script one;
    return one;
}

State& state() {
    static State one;
    return one;
}

std::uintptr_t nextHandle() {
    static std::uintptr_t last = 0;
    return ++last;
}

XrResult fault(XrResult result, const std::string& what) {
    script().faults.push_back(what);
    return result;
}

/// The loader's headers for this are not installed.
struct RuntimeRequest {
    std::uint32_t type;
    std::uint32_t version;
    std::size_t size;
    std::uint32_t interfaceVersion;
    XrVersion apiVersion;
    PFN_xrGetInstanceProcAddr findFunction;
};

extern "C" XrResult xrNegotiateLoaderRuntimeInterface(const void*, RuntimeRequest* request) {
    request->interfaceVersion = 1;
    request->apiVersion = XR_CURRENT_API_VERSION;
    request->findFunction = findFunction;
    return XR_SUCCESS;
}

}  // namespace wc::test::runtime
