#include "xr/calls.hpp"

#include <openxr/openxr_reflection.h>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::xr {
namespace {

/// xrResultToString needs an instance, which may be what has failed.
std::string nameOfResult(XrResult result) {
#define WIZARDCHESS_NAME_IF(name, value) \
    if (result == (value)) return #name;
    XR_LIST_ENUM_XrResult(WIZARDCHESS_NAME_IF);
#undef WIZARDCHESS_NAME_IF
    return std::to_string(result);
}

}  // namespace

XrResult check(XrResult result, const char* call) {
    if (XR_SUCCEEDED(result)) return result;
    if (result == XR_ERROR_SESSION_LOST || result == XR_ERROR_INSTANCE_LOST)
        throw InputError(tr("The headset was lost."));
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED)
        throw InputError(tr("No headset is connected."));
    throw InputError(tr("The OpenXR runtime answered {} with {}.", call, nameOfResult(result)));
}

scene::Transform transformOf(const XrPosef& pose) {
    const auto& [turn, at] = pose;
    return {{at.x, at.y, at.z}, glm::normalize(glm::quat(turn.w, turn.x, turn.y, turn.z))};
}

std::optional<scene::Transform> locate(XrSpace space, XrSpace base, XrTime time) {
    constexpr XrSpaceLocationFlags kKnown =
        XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
    auto location = blank<XrSpaceLocation>(XR_TYPE_SPACE_LOCATION);
    check(xrLocateSpace(space, base, time, &location), "xrLocateSpace");
    if ((location.locationFlags & kKnown) != kKnown) return std::nullopt;
    return transformOf(location.pose);
}

}  // namespace wc::xr
