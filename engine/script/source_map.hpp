#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace wc::script {

/// One `{ ... }` in a script's text.
struct Constructor {
    struct Entry {
        int line = 0;
        std::string_view literal;  ///< The value's first word, number or string, without quotes.
    };
    int line = 0;
    std::vector<Entry> items;
    std::map<std::string_view, Entry> fields;
};

/// The table constructors of a script, keyed by the line that Lua reports for each: that of the
/// token before the brace.
std::multimap<int, Constructor> findConstructors(std::string_view source);

}  // namespace wc::script
