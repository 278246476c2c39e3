#pragma once

// What the runtime's own files share. It serves one instance and one session at a time.

#include <openxr/openxr.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <optional>

#include "script.hpp"

namespace wc::test::runtime {

struct Action {
    XrActionType type;
    std::string name;
    std::string label;
};

struct Space {
    std::optional<XrReferenceSpaceType> reference;  ///< Else it is a hand's.
    XrAction action = XR_NULL_HANDLE;
    int hand = 0;
};

struct Swapchain {
    enum class Stage { Free, Acquired, Awaited };
    glm::ivec2 size{0};
    std::array<unsigned, 3> images{};
    std::uint32_t latest = 0;
    Stage stage = Stage::Free;
    bool released = false;
};

struct State {
    std::vector<std::string> paths;
    std::deque<XrEventDataBuffer> events;
    bool knowsPresence = false;
    bool askedRequirements = false;
    std::map<XrAction, Action> actions;
    std::map<std::string, std::vector<XrActionSuggestedBinding>> bindings;  ///< By profile.
    bool attached = false;
    std::optional<std::array<Controller, 2>> synced;  ///< None without the focus.

    XrSession session = XR_NULL_HANDLE;
    XrSessionState phase = XR_SESSION_STATE_UNKNOWN;
    bool running = false;
    bool exiting = false;
    bool lost = false;
    bool present = true;
    bool waited = false;
    bool begun = false;
    XrTime displayTime = 1'000'000'000;
    std::optional<XrTime> recentresAt;
    std::map<XrSpace, Space> spaces;
    std::map<XrSwapchain, Swapchain> swapchains;
};

State& state();
/// Notes the breach, and gives the result.
XrResult fault(XrResult result, const std::string& what);
/// Whether an action is bound, for this hand, in the profile in use; and to which inputs.
std::vector<std::string> inputsOf(XrAction action, int hand);

using Functions = std::map<std::string, PFN_xrVoidFunction>;
Functions sessionFunctions();
Functions actionFunctions();

/// The cast fails to compile unless the function has the signature that OpenXR gives it.
#define RUNTIME_FUNCTION(name, function) \
    { #name, reinterpret_cast < PFN_xrVoidFunction>(static_cast <PFN_##name>(function)) }

std::uintptr_t nextHandle();
template <class Handle>
Handle newHandle() {
    return reinterpret_cast<Handle>(nextHandle());  // NOLINT(performance-no-int-to-ptr)
}

/// The answering half of OpenXR's two calls for a list.
template <class Item>
XrResult list(const std::vector<Item>& items, std::uint32_t capacity, std::uint32_t* count,
              Item* out) {
    *count = items.size();
    if (capacity == 0) return XR_SUCCESS;
    if (capacity < items.size()) return XR_ERROR_SIZE_INSUFFICIENT;
    std::ranges::copy(items, out);
    return XR_SUCCESS;
}

template <class Event>
void post(const Event& event) {
    std::memcpy(&state().events.emplace_back(), &event, sizeof event);
}

}  // namespace wc::test::runtime
