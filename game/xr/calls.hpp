#pragma once

// What every call to OpenXR needs. Only this layer's sources include it.

#include <openxr/openxr.h>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/space.hpp"

namespace wc::xr {

/// Throws InputError if it is a failure.
XrResult check(XrResult result, const char* call);

template <class Struct>
Struct blank(XrStructureType type) {
    Struct value{};
    value.type = type;
    return value;
}

/// Into a name that is still blank.
template <std::size_t Size>
void writeName(char (&name)[Size], std::string_view text) {
    text.copy(name, Size - 1);
}

/// Asks `fill(capacity, &count, items)` how many there are, and then for them.
template <class Item, class Fill>
std::vector<Item> enumerate(const char* call, const Item& empty, const Fill& fill) {
    std::uint32_t count = 0;
    check(fill(0, &count, nullptr), call);
    std::vector<Item> items(count, empty);
    if (count > 0) check(fill(count, &count, items.data()), call);
    items.resize(count, empty);
    return items;
}

/// Destroying a handle destroys all that was made from it, so few need an owner.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, XrResult (*)(Handle)>;

constexpr XrPosef kUnmoved{{0.0F, 0.0F, 0.0F, 1.0F}, {0.0F, 0.0F, 0.0F}};

scene::Transform transformOf(const XrPosef& pose);
/// None while it is not known.
std::optional<scene::Transform> locate(XrSpace space, XrSpace base, XrTime time);

}  // namespace wc::xr
