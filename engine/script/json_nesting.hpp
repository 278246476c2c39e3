#pragma once

#include <string_view>

namespace wc {

/// To be asked before JSON is parsed. The library copies nested values by recursion, which could
/// overflow the stack; and to count the depth through its callback takes quadratic time.
bool isNestedTooDeeply(std::string_view json);

}  // namespace wc
