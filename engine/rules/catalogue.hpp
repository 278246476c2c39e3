#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace wc {

/// Translations by their English.
using Catalogue = std::map<std::string, std::string, std::less<>>;

/// Reads a gettext .po file without plurals or contexts, and leaves out fuzzy and empty entries.
/// The C library's gettext will not serve: it translates only in a locale that is generated.
/// Throws an InputError, "name:line: what is wrong", also for placeholders that do not match.
Catalogue parseCatalogue(std::string_view text, const std::string& name);

}  // namespace wc
