#include "notation/variant_names.hpp"

#include <array>
#include <optional>

#include "notation/pgn_symbols.hpp"
#include "rules/error.hpp"
#include "script/deck_loader.hpp"
#include "script/variant_loader.hpp"

namespace wc {
namespace {

/// What other programs call the games that we know.
constexpr auto kAliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"standard", "chess"},
    {"standardchess", "chess"},
    {"normal", "chess"},
    {"regular", "chess"},
    {"classic", "chess"},
    {"classical", "chess"},
    {"orthodox", "chess"},
    {"fromposition", "chess"},
    {"wizardchess", "chess"},
    {"960", "chess960"},
    {"fischerandom", "chess960"},
    {"fischerrandom", "chess960"},
    {"fischerrandomchess", "chess960"},
    {"frc", "chess960"},
    {"freestyle", "chess960"},
    {"chinesechess", "xiangqi"},
    {"象棋", "xiangqi"},
    {"中国象棋", "xiangqi"},
    {"中國象棋", "xiangqi"},
    {"3check", "threecheck"},
    {"koth", "kingofthehill"},
});

}  // namespace

std::string variantKey(std::string_view name) {
    std::string key;
    for (const char c : name) {
        if (isLetter(c)) key += static_cast<char>(c | 0x20);
        if (isDigit(c) || static_cast<unsigned char>(c) >= 0x80) key += c;
    }
    for (const auto& alias : kAliases) {
        if (key == alias.first) return std::string(alias.second);
    }
    return key;
}

std::string variantTag(const Variant& variant) {
    const std::string key = variantKey(variant.id);
    if (key == "chess") return "";
    // A copied script may keep the name of another game; its id is its own.
    return variantKey(variant.name) == key ? variant.name : variant.id;
}

VariantResolver installedVariants(const Folders& folders) {
    return [folders, all = std::optional<std::vector<VariantEntry>>()](
               const std::string& key) mutable -> VariantPtr {
        if (key == kDeckKey) return withDeck(std::make_shared<Variant>(), loadDeck(folders));
        // Listing compiles every script, which the common case has no need of.
        std::error_code ignored;
        if (key == variantKey(key) &&
            std::filesystem::exists(folders.scripts() / "variants" / (key + ".lua"), ignored)) {
            return loadVariant(folders, key);
        }
        if (!all) all = listVariants(folders);
        for (const VariantEntry& entry : *all) {
            if (variantKey(entry.id) != key) continue;
            if (!entry.variant) throw InputError(entry.error);
            return entry.variant;
        }
        for (const VariantEntry& entry : *all) {
            if (entry.variant && variantKey(entry.variant->name) == key) return entry.variant;
        }
        return nullptr;
    };
}

}  // namespace wc
