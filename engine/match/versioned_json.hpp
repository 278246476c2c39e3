#pragma once

#include <string>
#include <string_view>

#include "rules/error.hpp"
#include "rules/text.hpp"
#include "script/json_nesting.hpp"

namespace wc {

/// Parses a stored file. Throws an InputError if it is damaged, or its version is past `newest`.
template <typename Json>
Json parseVersioned(std::string_view text, int newest) {
    if (isNestedTooDeeply(text)) throw InputError(tr("it is nested too deeply"));
    Json json;
    try {
        json = Json::parse(text);
    } catch (const typename Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError(std::string(what.substr(what.find(' ') + 1)));
    }
    if (!json.contains("version") || !json["version"].is_number_integer())
        throw InputError(tr("it has no version number"));
    if (json["version"] > newest) throw InputError(tr("it comes from a newer version of the game"));
    return json;
}

}  // namespace wc
