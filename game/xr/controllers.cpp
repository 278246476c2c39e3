#include "xr/controllers.hpp"

#include "rules/text.hpp"

namespace wc::xr {
namespace {

constexpr std::array kHandPaths{"/user/hand/left", "/user/hand/right"};
/// A pad that is pressed this near its middle is a button, not a direction.
constexpr float kPadMiddle = 0.5F;

struct Binding {
    Controllers::Action action;
    const char* input;
    std::optional<std::size_t> onlyHand{};
};

struct Profile {
    const char* name;
    std::vector<Binding> bindings;
};

/// A button that is bound to a value is pressed at a threshold of the runtime's choosing.
std::vector<Profile> profiles() {
    using enum Controllers::Action;
    return {{"khr/simple_controller", {{Select, "select/click"}, {Menu, "menu/click"}}},
            {"oculus/touch_controller",
             {{Select, "trigger/value"},
              {Squeeze, "squeeze/value"},
              {Stick, "thumbstick"},
              {Scale, "thumbstick/click"},
              {Menu, "menu/click", kLeft},
              {Menu, "y/click", kLeft},
              {Menu, "b/click", kRight},
              {Talk, "x/click", kLeft},
              {Talk, "a/click", kRight}}},
            {"valve/index_controller",
             {{Select, "trigger/click"},
              // Its squeeze/value rises with fingers that only rest on the handle.
              {Squeeze, "squeeze/force"},
              {Stick, "thumbstick"},
              {Scale, "thumbstick/click"},
              {Menu, "b/click"},
              {Talk, "a/click"}}},
            {"htc/vive_controller",
             {{Select, "trigger/click"},
              {Squeeze, "squeeze/click"},
              {Pad, "trackpad"},
              {PadClick, "trackpad/click"},
              {Menu, "menu/click"}}},
            {"microsoft/motion_controller",
             {{Select, "trigger/value"},
              {Squeeze, "squeeze/click"},
              {Stick, "thumbstick"},
              {Scale, "thumbstick/click"},
              {Menu, "menu/click"},
              {Talk, "trackpad/click"}}}};
}

struct Declaration {
    XrActionType type;
    const char* name;
    const char* label;  ///< Shown where a runtime lets the player change the bindings.
};

/// In the order of Controllers::Action.
std::array<Declaration, Controllers::Count> declarations() {
    return {{{XR_ACTION_TYPE_POSE_INPUT, "aim", tr("Wand")},
             {XR_ACTION_TYPE_POSE_INPUT, "palm", tr("Hand")},
             {XR_ACTION_TYPE_VIBRATION_OUTPUT, "buzz", tr("Vibration")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "select", tr("Choose")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "squeeze", tr("Grip a piece")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "menu", tr("Menu")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "scale", tr("Change the scale")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "talk", tr("Talk")},
             {XR_ACTION_TYPE_VECTOR2F_INPUT, "stick", tr("Turn and teleport")},
             {XR_ACTION_TYPE_VECTOR2F_INPUT, "pad", tr("The thumb on the pad")},
             {XR_ACTION_TYPE_BOOLEAN_INPUT, "pad_click", tr("Press the pad")}}};
}

}  // namespace

Controllers::Controllers(XrInstance instance, XrSession session)
    : instance_(instance), session_(session) {
    auto set = blank<XrActionSetCreateInfo>(XR_TYPE_ACTION_SET_CREATE_INFO);
    writeName(set.actionSetName, "play");
    writeName(set.localizedActionSetName, tr("Wizard Chess"));
    check(xrCreateActionSet(instance, &set, &set_), "xrCreateActionSet");

    const std::array hands{pathOf(kHandPaths[kLeft]), pathOf(kHandPaths[kRight])};
    std::size_t made = 0;
    for (const Declaration& declared : declarations()) {
        auto action = blank<XrActionCreateInfo>(XR_TYPE_ACTION_CREATE_INFO);
        action.actionType = declared.type;
        writeName(action.actionName, declared.name);
        writeName(action.localizedActionName, declared.label);
        action.countSubactionPaths = hands.size();
        action.subactionPaths = hands.data();
        check(xrCreateAction(set_, &action, &actions_[made++]), "xrCreateAction");
    }
    suggestBindings();

    for (const std::size_t hand : {kLeft, kRight}) {
        Side& side = sides_[hand];
        side.path = hands[hand];
        side.aim = spaceOf(Aim, side);
        side.palm = spaceOf(Palm, side);
    }
    auto attach = blank<XrSessionActionSetsAttachInfo>(XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO);
    attach.countActionSets = 1;
    attach.actionSets = &set_;
    check(xrAttachSessionActionSets(session, &attach), "xrAttachSessionActionSets");
}

XrPath Controllers::pathOf(const std::string& name) const {
    XrPath path = XR_NULL_PATH;
    check(xrStringToPath(instance_, name.c_str(), &path), "xrStringToPath");
    return path;
}

void Controllers::suggestBindings() const {
    for (const Profile& profile : profiles()) {
        std::vector<XrActionSuggestedBinding> bindings;
        for (const std::size_t hand : {kLeft, kRight}) {
            const auto bind = [&](Action action, const std::string& part) {
                bindings.push_back({actions_[action], pathOf(kHandPaths[hand] + part)});
            };
            bind(Aim, "/input/aim/pose");
            bind(Palm, "/input/grip/pose");
            bind(Buzz, "/output/haptic");
            for (const Binding& binding : profile.bindings) {
                if (binding.onlyHand.value_or(hand) == hand)
                    bind(binding.action, std::string("/input/") + binding.input);
            }
        }
        auto suggestion = blank<XrInteractionProfileSuggestedBinding>(
            XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING);
        suggestion.interactionProfile =
            pathOf(std::string("/interaction_profiles/") + profile.name);
        suggestion.countSuggestedBindings = bindings.size();
        suggestion.suggestedBindings = bindings.data();
        const XrResult result = xrSuggestInteractionProfileBindings(instance_, &suggestion);
        // A runtime that does not know one controller can still serve the others.
        if (result != XR_ERROR_PATH_UNSUPPORTED)
            check(result, "xrSuggestInteractionProfileBindings");
    }
}

XrSpace Controllers::spaceOf(Action action, const Side& side) const {
    auto info = blank<XrActionSpaceCreateInfo>(XR_TYPE_ACTION_SPACE_CREATE_INFO);
    info.action = actions_[action];
    info.subactionPath = side.path;
    info.poseInActionSpace = kUnmoved;
    XrSpace space = XR_NULL_HANDLE;
    check(xrCreateActionSpace(session_, &info, &space), "xrCreateActionSpace");
    return space;
}

XrActionStateGetInfo Controllers::about(Action action, const Side& side) const {
    return {XR_TYPE_ACTION_STATE_GET_INFO, nullptr, actions_[action], side.path};
}

bool Controllers::held(Action action, const Side& side) const {
    const XrActionStateGetInfo info = about(action, side);
    auto state = blank<XrActionStateBoolean>(XR_TYPE_ACTION_STATE_BOOLEAN);
    check(xrGetActionStateBoolean(session_, &info, &state), "xrGetActionStateBoolean");
    return state.isActive != XR_FALSE && state.currentState != XR_FALSE;
}

std::optional<glm::vec2> Controllers::tilt(Action action, const Side& side) const {
    const XrActionStateGetInfo info = about(action, side);
    auto state = blank<XrActionStateVector2f>(XR_TYPE_ACTION_STATE_VECTOR2F);
    check(xrGetActionStateVector2f(session_, &info, &state), "xrGetActionStateVector2f");
    if (state.isActive == XR_FALSE) return std::nullopt;
    return glm::vec2(state.currentState.x, state.currentState.y);
}

void Controllers::readPad(Side& side, Hand& hand) const {
    const std::optional<glm::vec2> thumb = tilt(Pad, side);
    if (!thumb) return;
    // A thumb rests on a pad, and slides while it presses: only where the press began counts.
    if (!held(PadClick, side)) {
        side.padPressedAt.reset();
    } else if (!side.padPressedAt) {
        side.padPressedAt = thumb;
    }
    hand.stick = glm::vec2(0.0F);
    if (!side.padPressedAt) return;
    if (glm::length(*side.padPressedAt) < kPadMiddle) {
        hand.talk = true;
    } else {
        hand.stick = glm::normalize(*side.padPressedAt);
    }
}

std::array<Hand, 2> Controllers::read(XrSpace room, XrTime time) {
    const XrActiveActionSet active{set_, XR_NULL_PATH};
    const XrActionsSyncInfo sync{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
    std::array<Hand, 2> hands;
    if (check(xrSyncActions(session_, &sync), "xrSyncActions") != XR_SUCCESS) return hands;
    for (const std::size_t which : {kLeft, kRight}) {
        Side& side = sides_[which];
        Hand& hand = hands[which];
        if (const std::optional<scene::Transform> aim = locate(side.aim, room, time)) {
            hand.tracked = true;
            hand.aim = *aim;
            hand.palm = locate(side.palm, room, time).value_or(*aim).position;
        }
        hand.select = held(Select, side);
        hand.squeeze = held(Squeeze, side);
        hand.menu = held(Menu, side);
        hand.scale = held(Scale, side);
        hand.talk = held(Talk, side);
        hand.stick = tilt(Stick, side);
        readPad(side, hand);
    }
    return hands;
}

void Controllers::pulse(std::size_t hand, float strength, float seconds) {
    const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, actions_[Buzz],
                                  sides_[hand].path};
    const XrHapticVibration vibration{XR_TYPE_HAPTIC_VIBRATION, nullptr,
                                      static_cast<XrDuration>(seconds * 1e9F),
                                      XR_FREQUENCY_UNSPECIFIED, glm::clamp(strength, 0.0F, 1.0F)};
    check(xrApplyHapticFeedback(session_, &info,
                                reinterpret_cast<const XrHapticBaseHeader*>(&vibration)),
          "xrApplyHapticFeedback");
}

}  // namespace wc::xr
