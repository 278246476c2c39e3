#include "script/json_nesting.hpp"

namespace wc {

bool isNestedTooDeeply(std::string_view json) {
    constexpr int kDeepestJson = 32;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < json.size() && depth <= kDeepestJson; ++at) {
        const char c = json[at];
        if (c == '"') quoted = !quoted;
        if (quoted && c == '\\') ++at;
        if (!quoted && (c == '[' || c == '{')) ++depth;
        if (!quoted && (c == ']' || c == '}')) --depth;
    }
    return depth > kDeepestJson;
}

}  // namespace wc
