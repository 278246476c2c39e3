#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rules/variant.hpp"
#include "script/folders.hpp"

namespace wc {

struct MagicWish;

/// Loads a built-in variant or one of the player's by its id, which is its file's name without
/// ".lua"; or any script by its path. Throws an InputError: "file:line: what is wrong".
VariantPtr loadVariant(const Folders& folders, std::string_view idOrPath);
/// The same, with the magic that a player asks for.
VariantPtr loadVariant(const Folders& folders, std::string_view idOrPath, const MagicWish& wish);
/// Only by its id: for a name from a file, which may come from anyone.
VariantPtr loadInstalledVariant(const Folders& folders, std::string_view id);

/// Compiles a script, or a Variant::source. `name` stands for the file in errors, and its stem is
/// the id. It is never opened: only an installed variant lends its tuned weights.
VariantPtr compileVariant(const std::string& text, const std::string& name, const Folders& folders);

struct VariantEntry {
    std::string id;
    std::filesystem::path path;
    bool builtIn = false;
    VariantPtr variant;  ///< Null if the script has a mistake.
    std::string error;
};

/// The built-in variants, the main games first, and then the player's (userData/variants/*.lua).
std::vector<VariantEntry> listVariants(const Folders& folders);

}  // namespace wc
