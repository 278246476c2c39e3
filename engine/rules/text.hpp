#pragma once

#include <fmt/core.h>

#include <string>

namespace wc {

/// Translates a string that a player will read.
const char* tr(const char* english);

/// Translates, then fills in `{}` placeholders. The arguments are never taken for a format.
template <typename First, typename... Rest>
std::string tr(const char* english, const First& first, const Rest&... rest) {
    return fmt::vformat(tr(english), fmt::make_format_args(first, rest...));
}

}  // namespace wc
