// Paths, actions and bindings.
#include <set>

#include "state.hpp"

namespace wc::test::runtime {
namespace {

constexpr std::array kHands{"/user/hand/left", "/user/hand/right"};

/// What the specification lists for each profile, but for touch sensors and the system button.
bool hasInput(const std::string& profile, int hand, const std::string& input) {
    static const std::map<std::string, std::set<std::string>> kInputs{
        {"khr/simple_controller", {"select/click", "menu/click"}},
        {"oculus/touch_controller",
         {"squeeze/value", "trigger/value", "thumbstick", "thumbstick/click"}},
        {"valve/index_controller",
         {"a/click", "b/click", "squeeze/value", "squeeze/force", "trigger/click", "trigger/value",
          "thumbstick", "thumbstick/click", "trackpad", "trackpad/force"}},
        {"htc/vive_controller",
         {"squeeze/click", "menu/click", "trigger/click", "trigger/value", "trackpad",
          "trackpad/click"}},
        {"microsoft/motion_controller",
         {"menu/click", "squeeze/click", "trigger/value", "thumbstick", "thumbstick/click",
          "trackpad", "trackpad/click"}}};
    static const std::array<std::set<std::string>, 2> kTouchOnly{
        {{"x/click", "y/click", "menu/click"}, std::set<std::string>{"a/click", "b/click"}}};
    if (!kInputs.contains(profile)) return false;
    return input == "aim/pose" || input == "grip/pose" || input == "haptic" ||
           kInputs.at(profile).contains(input) ||
           (profile == "oculus/touch_controller" && kTouchOnly.at(hand).contains(input));
}

const std::string& nameOfPath(XrPath path) { return state().paths.at(path - 1); }

int handOf(XrPath path) { return nameOfPath(path).starts_with(kHands[0]) ? 0 : 1; }

/// Empty if it is no hand's.
std::string inputOf(XrPath path) {
    const std::string& name = nameOfPath(path);
    const std::string start =
        kHands.at(handOf(path)) + std::string(name.ends_with("/haptic") ? "/output/" : "/input/");
    return name.starts_with(start) ? name.substr(start.size()) : "";
}

XrResult stringToPath(XrInstance, const char* name, XrPath* path) {
    std::vector<std::string>& paths = state().paths;
    if (std::ranges::count(paths, name) == 0) paths.emplace_back(name);
    *path = std::ranges::find(paths, name) - paths.begin() + 1;
    return XR_SUCCESS;
}

XrResult createActionSet(XrInstance, const XrActionSetCreateInfo*, XrActionSet* set) {
    *set = newHandle<XrActionSet>();
    return XR_SUCCESS;
}

XrResult createAction(XrActionSet, const XrActionCreateInfo* info, XrAction* action) {
    if (state().attached) return fault(XR_ERROR_ACTIONSETS_ALREADY_ATTACHED, "a late action");
    for (const auto& [handle, other] : state().actions) {
        if (other.name == info->actionName || other.label == info->localizedActionName)
            return fault(XR_ERROR_NAME_DUPLICATED, "two actions are called " + other.name);
    }
    *action = newHandle<XrAction>();
    state().actions[*action] = {info->actionType, info->actionName, info->localizedActionName};
    return XR_SUCCESS;
}

XrResult suggestBindings(XrInstance, const XrInteractionProfileSuggestedBinding* info) {
    if (state().attached) return fault(XR_ERROR_ACTIONSETS_ALREADY_ATTACHED, "a late binding");
    const std::string profile =
        nameOfPath(info->interactionProfile).substr(std::strlen("/interaction_profiles/"));
    const std::vector bindings(info->suggestedBindings,
                               info->suggestedBindings + info->countSuggestedBindings);
    for (const XrActionSuggestedBinding& each : bindings) {
        if (!hasInput(profile, handOf(each.binding), inputOf(each.binding)))
            return fault(XR_ERROR_PATH_UNSUPPORTED, profile + " lacks " + nameOfPath(each.binding));
    }
    state().bindings[profile] = bindings;
    return XR_SUCCESS;
}

XrResult attachActionSets(XrSession, const XrSessionActionSetsAttachInfo*) {
    if (state().attached) return fault(XR_ERROR_ACTIONSETS_ALREADY_ATTACHED, "attached twice");
    state().attached = true;
    return XR_SUCCESS;
}

XrResult createActionSpace(XrSession, const XrActionSpaceCreateInfo* info, XrSpace* space) {
    if (state().actions.at(info->action).type != XR_ACTION_TYPE_POSE_INPUT)
        return fault(XR_ERROR_ACTION_TYPE_MISMATCH, "a space for what is no pose");
    *space = newHandle<XrSpace>();
    state().spaces[*space] = {std::nullopt, info->action, handOf(info->subactionPath)};
    return XR_SUCCESS;
}

XrResult mayUse(XrAction action, XrActionType type) {
    if (state().lost) return XR_ERROR_SESSION_LOST;
    if (!state().attached) return fault(XR_ERROR_ACTIONSET_NOT_ATTACHED, "no set is attached");
    if (!state().running) return fault(XR_ERROR_SESSION_NOT_RUNNING, "input after the end");
    if (action != XR_NULL_HANDLE && state().actions.at(action).type != type)
        return fault(XR_ERROR_ACTION_TYPE_MISMATCH, state().actions.at(action).name);
    return XR_SUCCESS;
}

XrResult syncActions(XrSession, const XrActionsSyncInfo*) {
    if (const XrResult result = mayUse(XR_NULL_HANDLE, {}); XR_FAILED(result)) return result;
    state().synced.reset();
    if (state().phase != XR_SESSION_STATE_FOCUSED) return XR_SESSION_NOT_FOCUSED;
    state().synced = script().hands;
    return XR_SUCCESS;
}

XrResult getBoolean(XrSession, const XrActionStateGetInfo* info, XrActionStateBoolean* out) {
    const int hand = handOf(info->subactionPath);
    out->isActive = out->currentState = XR_FALSE;
    for (const std::string& input : inputsOf(info->action, hand)) {
        out->isActive = XR_TRUE;
        if (state().synced->at(hand).inputs[input] > 0.5F) out->currentState = XR_TRUE;
    }
    return mayUse(info->action, XR_ACTION_TYPE_BOOLEAN_INPUT);
}

XrResult getVector(XrSession, const XrActionStateGetInfo* info, XrActionStateVector2f* out) {
    const int hand = handOf(info->subactionPath);
    out->isActive = XR_FALSE;
    out->currentState = {};
    for (const std::string& input : inputsOf(info->action, hand)) {
        auto& inputs = state().synced->at(hand).inputs;
        out->isActive = XR_TRUE;
        out->currentState = {inputs[input + "/x"], inputs[input + "/y"]};
    }
    return mayUse(info->action, XR_ACTION_TYPE_VECTOR2F_INPUT);
}

XrResult applyHaptics(XrSession, const XrHapticActionInfo* info, const XrHapticBaseHeader* what) {
    const int hand = handOf(info->subactionPath);
    if (!inputsOf(info->action, hand).empty())
        script().buzzes.push_back(
            {hand, reinterpret_cast<const XrHapticVibration*>(what)->amplitude});
    return mayUse(info->action, XR_ACTION_TYPE_VIBRATION_OUTPUT);
}

}  // namespace

std::vector<std::string> inputsOf(XrAction action, int hand) {
    std::vector<std::string> inputs;
    if (!state().synced) return inputs;
    for (const XrActionSuggestedBinding& each : state().bindings[script().profile]) {
        if (each.action == action && handOf(each.binding) == hand)
            inputs.push_back(inputOf(each.binding));
    }
    return inputs;
}

Functions actionFunctions() {
    return {RUNTIME_FUNCTION(xrStringToPath, stringToPath),
            RUNTIME_FUNCTION(xrCreateActionSet, createActionSet),
            RUNTIME_FUNCTION(xrCreateAction, createAction),
            RUNTIME_FUNCTION(xrSuggestInteractionProfileBindings, suggestBindings),
            RUNTIME_FUNCTION(xrAttachSessionActionSets, attachActionSets),
            RUNTIME_FUNCTION(xrCreateActionSpace, createActionSpace),
            RUNTIME_FUNCTION(xrSyncActions, syncActions),
            RUNTIME_FUNCTION(xrGetActionStateBoolean, getBoolean),
            RUNTIME_FUNCTION(xrGetActionStateVector2f, getVector),
            RUNTIME_FUNCTION(xrApplyHapticFeedback, applyHaptics)};
}

}  // namespace wc::test::runtime
