#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rules/variant.hpp"
#include "script/folders.hpp"

namespace wc {

/// Loads a built-in variant or one of the player's by its id, which is its file's name without
/// ".lua"; or any script by its path. Throws an InputError: "file:line: what is wrong".
VariantPtr loadVariant(const Folders& folders, std::string_view idOrPath);

/// Compiles a script, or a Variant::source. `name` stands for the file in errors, and its stem is
/// the id.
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
