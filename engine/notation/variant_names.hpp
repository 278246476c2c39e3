#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rules/variant.hpp"
#include "script/folders.hpp"

// How records name their variants.
namespace wc {

/// Finds the variant whose id or name has this variantKey; null if there is none.
using VariantResolver = std::function<VariantPtr(const std::string& key)>;

/// Under this key, which no name has, is a variant with nothing in it but the installed deck.
constexpr const char* kDeckKey = "*";

/// Finds the built-in variants and the player's. A record can never make it open another file.
VariantResolver installedVariants(const Folders& folders);

/// The same for every spelling of a name: "Chess 960" and "fischerandom" both give "chess960".
std::string variantKey(std::string_view name);

/// The value of a Variant tag; empty for the game that PGN assumes without one.
std::string variantTag(const Variant& variant);

}  // namespace wc
