#include "script/source_map.hpp"

#include <algorithm>
#include <string>

namespace wc::script {
namespace {

struct Token {
    std::string_view text;
    int line;
    bool quoted;
    bool is(std::string_view symbol) const { return !quoted && text == symbol; }
};

/// The length of the `[==[ ... ]==]` that starts `text`, or 0.
std::size_t longBracketLength(std::string_view text) {
    if (!text.starts_with('[')) return 0;
    const std::size_t second = text.find_first_not_of('=', 1);
    if (second == std::string_view::npos || text[second] != '[') return 0;
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    return std::min(text.find(closing, second), text.size()) + closing.size();
}

bool isWordLetter(char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' ||
           c == '.';
}

/// Good only for text that Lua has compiled.
std::vector<Token> tokenize(std::string_view rest) {
    std::vector<Token> tokens;
    for (int line = 1; !rest.empty();) {
        std::size_t length = 1;
        if (rest.starts_with("--")) {
            const std::size_t block = longBracketLength(rest.substr(2));
            length = block > 0 ? block + 2 : rest.find('\n');
        } else if (rest[0] == '"' || rest[0] == '\'') {
            while (length < rest.size() && rest[length] != rest[0]) {
                length += rest[length] == '\\' ? 2 : 1;
            }
            tokens.push_back({rest.substr(1, length++ - 1), line, true});
        } else if (const std::size_t block = longBracketLength(rest)) {
            length = block;
            tokens.push_back({{}, line, true});
        } else if (rest[0] > ' ') {
            while (isWordLetter(rest[0]) && length < rest.size() && isWordLetter(rest[length])) {
                ++length;
            }
            if (rest.starts_with("==")) length = 2;
            tokens.push_back({rest.substr(0, length), line, false});
        }
        const std::string_view taken = rest.substr(0, length);
        line += static_cast<int>(std::ranges::count(taken, '\n'));
        rest.remove_prefix(taken.size());
    }
    return tokens;
}

void addEntry(Constructor& table, const std::vector<Token>& tokens, std::size_t first) {
    const auto at = [&](std::size_t i) { return tokens[std::min(first + i, tokens.size() - 1)]; };
    if (at(1).is("=")) {
        table.fields[at(0).text] = {at(0).line, at(2).text};
    } else if (!at(0).is("[")) {
        table.items.push_back({at(0).line, at(0).text});
    } else if (at(1).quoted) {
        table.fields[at(1).text] = {at(0).line, at(4).text};
    }
}

}  // namespace

std::multimap<int, Constructor> findConstructors(std::string_view source) {
    std::multimap<int, Constructor> found;
    const std::vector<Token> tokens = tokenize(source);
    std::vector<Constructor*> open{nullptr};  // Null for brackets and blocks of other kinds.
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        const Token& previous = tokens[i - 1];
        const bool startsEntry = previous.is("{") || previous.is(",") || previous.is(";");
        if (open.back() && startsEntry && !token.is("}")) addEntry(*open.back(), tokens, i);

        if (token.is("{")) {
            open.push_back(&found.emplace(previous.line, Constructor{token.line, {}, {}})->second);
        } else if (token.is("(") || token.is("function") || token.is("do") || token.is("if")) {
            open.push_back(nullptr);
        } else if ((token.is("}") || token.is(")") || token.is("end")) && open.size() > 1) {
            open.pop_back();
        }
    }
    return found;
}

}  // namespace wc::script
