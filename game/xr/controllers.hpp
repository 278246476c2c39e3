#pragma once

#include "xr/calls.hpp"
#include "xr/headset.hpp"

namespace wc::xr {

/// The game's actions, and where each kind of controller has them. All throw InputError.
class Controllers {
public:
    enum Action {
        Aim,
        Palm,
        Buzz,
        Select,
        Squeeze,
        Menu,
        Scale,
        Talk,
        Stick,
        Pad,
        PadClick,
        Count
    };

    Controllers(XrInstance instance, XrSession session);

    /// Neither is tracked unless the session has the focus.
    std::array<Hand, 2> read(XrSpace room, XrTime time);
    void pulse(std::size_t hand, float strength, float seconds);

private:
    struct Side {
        XrPath path = XR_NULL_PATH;
        XrSpace aim = XR_NULL_HANDLE;
        XrSpace palm = XR_NULL_HANDLE;
        std::optional<glm::vec2> padPressedAt;
    };

    XrPath pathOf(const std::string& name) const;
    void suggestBindings() const;
    XrSpace spaceOf(Action action, const Side& side) const;
    XrActionStateGetInfo about(Action action, const Side& side) const;
    bool held(Action action, const Side& side) const;
    std::optional<glm::vec2> tilt(Action action, const Side& side) const;
    void readPad(Side& side, Hand& hand) const;

    XrInstance instance_;
    XrSession session_;
    XrActionSet set_ = XR_NULL_HANDLE;
    std::array<XrAction, Count> actions_{};
    std::array<Side, 2> sides_;
};

}  // namespace wc::xr
