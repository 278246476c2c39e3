#include "notation/pgn_tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "notation/pgn_symbols.hpp"

namespace wc {
namespace {

std::string standardName(std::string_view name) {
    constexpr auto kNames =
        std::to_array<std::string_view>({"Event", "Site", "Date", "Round", "White", "Black", "Red",
                                         "Result", "FEN", "SetUp", "Variant", "Game", "Format"});
    for (const std::string_view known : kNames) {
        if (sameIgnoringCase(name, known)) return std::string(known);
    }
    return std::string(name);
}

std::size_t skipSpace(std::string_view text, std::size_t at) {
    while (const std::size_t length = spaceLength(text.substr(at))) at += length;
    return at;
}

std::size_t endOfName(std::string_view text, std::size_t at) {
    while (at < text.size() && spaceLength(text.substr(at)) == 0 && text[at] != '"' &&
           text[at] != ']' && text[at] != '[' && text[at] != '%') {
        ++at;
    }
    return at;
}

/// Reads a value as the standard has it, though it may be wrapped or lack its bracket. Returns
/// where the tag ends.
std::size_t scanEscapedValue(std::string_view text, std::size_t at, std::string& value) {
    for (; at < text.size() && text[at] != '"'; ++at) {
        const char following = at + 1 < text.size() ? text[at + 1] : '\n';
        if (text[at] == '\n' && (following == '[' || following == '\n'))
            return std::string_view::npos;
        if (text[at] == '\\' && (following == '"' || following == '\\')) ++at;
        value += static_cast<unsigned char>(text[at]) < ' ' ? ' ' : text[at];
    }
    if (at >= text.size()) return std::string_view::npos;
    const std::size_t next = skipSpace(text, at + 1);
    if (next < text.size() && text[next] == ']') return next + 1;
    return text.substr(at, next - at).find('\n') != std::string_view::npos ? at + 1
                                                                           : std::string_view::npos;
}

std::string_view withoutQuotes(std::string_view value) {
    for (const std::string_view quote : {"\"", "“", "”", "„", "'"}) {
        if (value.starts_with(quote)) value.remove_prefix(quote.size());
        if (value.ends_with(quote)) value.remove_suffix(quote.size());
    }
    return value;
}

/// WXF files put the day first.
std::string pgnDate(std::string_view date) {
    if (date.size() != 10 || date[2] != '-' || date[5] != '-') return std::string(date);
    return fmt::format("{}.{}.{}", date.substr(6), date.substr(3, 2), date.substr(0, 2));
}

}  // namespace

bool startsTag(std::string_view text) {
    if (!text.starts_with('[')) return false;
    constexpr std::size_t kLongestOpening = 300;
    text = text.substr(0, kLongestOpening);
    const std::size_t name = skipSpace(text, 1);
    const std::size_t end = endOfName(text, name);
    return end > name && text.substr(skipSpace(text, end)).starts_with('"');
}

ScannedTag scanTag(std::string_view text) {
    const std::size_t nameStart = skipSpace(text, 1);
    const std::size_t nameEnd = endOfName(text, nameStart);
    Tag tag{standardName(text.substr(nameStart, nameEnd - nameStart)), ""};
    const std::size_t valueStart = skipSpace(text, nameEnd);
    const bool quoted = text.substr(valueStart).starts_with('"');
    if (quoted) {
        const std::size_t end = scanEscapedValue(text, valueStart + 1, tag.value);
        if (end != std::string_view::npos) return {std::move(tag), end};
    }

    // Otherwise take the value as it stands, up to a bracket in the same line.
    constexpr std::size_t kLongestSloppyTag = 1024;
    std::string_view line = text.substr(0, kLongestSloppyTag);
    line = line.substr(0, line.find('\n', nameEnd));
    std::size_t close = quoted ? line.find("\"]", valueStart + 1) : std::string_view::npos;
    close = close != std::string_view::npos ? close + 1 : line.find(']', nameEnd);
    if (close == std::string_view::npos)
        return {std::nullopt, std::min(text.find('\n', nameEnd), text.size())};
    tag.value = withoutQuotes(trimmed(line.substr(nameEnd, close - nameEnd)));
    std::ranges::replace(tag.value, '\t', ' ');
    return {std::move(tag), close + 1};
}

std::optional<Tag> tagOfWxfLine(std::string_view line) {
    const std::size_t nameEnd = endOfName(line, 0);
    std::string_view value = trimmed(line.substr(nameEnd));
    value = value.substr(0, value.find_last_not_of("; ") + 1);
    if (value.empty() || nameEnd == 0) return std::nullopt;
    Tag tag{standardName(line.substr(0, nameEnd)), std::string(value)};
    std::ranges::replace(tag.value, '\t', ' ');
    if (tag.name == "Date") tag.value = pgnDate(tag.value);
    // Here it is the game's title, not its kind.
    if (tag.name == "Game") tag.name = "Title";
    return tag;
}

}  // namespace wc
