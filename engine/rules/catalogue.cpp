#include "rules/catalogue.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc {
namespace {

/// Each as its argument's number and its format: "0", "1:.1f". None if fmt would refuse them.
std::optional<std::set<std::string>> placeholdersOf(std::string_view text) {
    std::set<std::string> found;
    int automatic = 0;
    bool numbered = false;
    for (std::size_t at = 0; (at = text.find_first_of("{}", at)) != text.npos;) {
        if (at + 1 < text.size() && text[at + 1] == text[at]) {
            at += 2;
            continue;
        }
        const std::size_t end = text.find('}', at + 1);
        if (text[at] == '}' || end == text.npos) return std::nullopt;
        const std::string inside(text.substr(at + 1, end - at - 1));
        const bool inTurn = inside.empty() || inside.front() == ':';
        numbered |= !inTurn;
        found.insert(inTurn ? std::to_string(automatic++) + inside : inside);
        at = end + 1;
    }
    if (numbered && automatic > 0) return std::nullopt;
    return found;
}

std::optional<std::string> unquoted(std::string_view line) {
    const std::size_t first = line.find('"');
    const std::size_t last = line.rfind('"');
    if (first == last) return std::nullopt;
    std::string text;
    for (std::size_t at = first + 1; at < last; ++at) {
        const bool escaped = line[at] == '\\';
        const char next = line[at += escaped ? 1 : 0];
        text += !escaped ? next : next == 'n' ? '\n' : next == 't' ? '\t' : next;
    }
    return text;
}

struct Message {
    std::string english;
    std::string translation;
    int line = 0;
    bool fuzzy = false;
};

}  // namespace

Catalogue parseCatalogue(std::string_view text, const std::string& name) {
    Catalogue catalogue;
    Message message;
    const auto keep = [&] {
        if (message.fuzzy || message.english.empty() || message.translation.empty()) return;
        if (placeholdersOf(message.english) != placeholdersOf(message.translation)) {
            throw InputError(
                tr("{}:{}: the placeholders differ from the English", name, message.line));
        }
        catalogue[message.english] = message.translation;
    };

    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    std::string* growing = nullptr;
    bool nextIsFuzzy = false;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
        nextIsFuzzy |= line.starts_with("#,") && line.find("fuzzy") != line.npos;
        if (line.starts_with("#~")) nextIsFuzzy = false;
        if (line.empty() || line.starts_with('#')) continue;

        if (line.starts_with("msgid ")) {
            keep();
            message = {"", "", number, nextIsFuzzy};
            nextIsFuzzy = false;
            growing = &message.english;
        } else if (line.starts_with("msgstr ")) {
            growing = &message.translation;
        } else if (!line.starts_with('"')) {
            growing = nullptr;
        }
        const std::optional<std::string> part = unquoted(line);
        if (growing == nullptr || !part)
            throw InputError(tr("{}:{}: expected msgid, msgstr or a quoted text", name, number));
        *growing += *part;
    }
    keep();
    return catalogue;
}

}  // namespace wc
