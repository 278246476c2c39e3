#include "rules/language.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "rules/catalogue.hpp"
#include "rules/error.hpp"
#include "rules/text.hpp"
#include "rules/whole_file.hpp"

namespace wc {
namespace {

constexpr std::size_t kMaxCatalogueBytes = 16 << 20;

struct Tongue {
    const Language& language;
    Catalogue catalogue;
};

/// Null for English. One for the whole process, as gettext has it.
std::atomic<const Tongue*> spoken = nullptr;

}  // namespace

const char* tr(const char* english) {
    const Tongue* tongue = spoken;
    if (tongue == nullptr) return english;
    const auto found = tongue->catalogue.find(std::string_view(english));
    return found == tongue->catalogue.end() ? english : found->second.c_str();
}

const Language* findLanguage(std::string_view locale) {
    std::string code(locale.substr(0, locale.find_first_of("_-.@")));
    for (char& letter : code) letter |= 0x20;
    if (code == "no" || code == "nn") code = "nb";
    const auto* found = std::ranges::find(kLanguages, code, &Language::code);
    return found == kLanguages.end() ? nullptr : found;
}

const Language& preferredLanguage(const std::function<const char*(const char*)>& variable) {
    const auto valueOf = [&](const char* name) {
        const char* value = variable(name);
        return std::string_view(value == nullptr ? "" : value);
    };
    std::string_view locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = valueOf(name);
    }
    // Scripts set the C locale to get English.
    if (locale == "C" || locale == "POSIX") return kLanguages.front();
    const std::string list = std::string(valueOf("LANGUAGE")) + ':' + std::string(locale) + ':';
    for (std::size_t at = 0; at < list.size(); at = list.find(':', at) + 1) {
        if (const Language* language = findLanguage(list.substr(at, list.find(':', at) - at)))
            return *language;
    }
    return kLanguages.front();
}

void useLanguage(const Language& language, const std::filesystem::path& folder) {
    if (&language == &kLanguages.front()) {
        spoken = nullptr;
        return;
    }
    // Never freed, since callers keep what tr() has given them.
    static auto& loaded = *new std::map<std::filesystem::path, Tongue>;
    static std::mutex loading;
    const std::lock_guard lock(loading);
    const std::filesystem::path file = folder / (std::string(language.code) + ".po");
    if (!loaded.contains(file)) {
        if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
            throw InputError(tr("{}: the translation cannot be read", file.string()));
        const std::string text = readWholeFile(file, kMaxCatalogueBytes);
        loaded.emplace(file, Tongue{language, parseCatalogue(text, file.string())});
    }
    spoken = &loaded.at(file);
}

const Language& currentLanguage() {
    const Tongue* tongue = spoken;
    return tongue == nullptr ? kLanguages.front() : tongue->language;
}

}  // namespace wc
