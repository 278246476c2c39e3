#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace wc::script {

/// The one of `known` that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> nearestWord(std::string_view word,
                                            const std::vector<std::string_view>& known);

}  // namespace wc::script
