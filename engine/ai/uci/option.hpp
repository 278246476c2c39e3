#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ai/uci/words.hpp"

namespace wc::uci {

/// As an engine declares it in an `option` line.
struct Option {
    std::string name;
    std::string type;  ///< "check", "spin", "combo", "button" or "string".
    std::string preset{};
    std::optional<std::int64_t> least{};
    std::optional<std::int64_t> most{};
    std::vector<std::string> choices{};
};

Option readOption(Words line);
std::string writeOption(const Option& option);

/// Null if there is none of that name.
const Option* findOption(const std::vector<Option>& options, std::string_view name);

/// Why a check or a spin cannot take this value; none if it can.
std::optional<std::string> objectionTo(const Option& option, const std::string& value);

}  // namespace wc::uci
