#include "ai/uci/words.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "script/unicode.hpp"

namespace wc::uci {
namespace {

bool isBlank(char c) { return static_cast<unsigned char>(c) <= ' ' || c == '\x7f'; }

}  // namespace

std::vector<std::string> split(std::string_view line) {
    std::vector<std::string> words;
    for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), isBlank)) != line.end();) {
        const auto end = std::find_if(at, line.end(), isBlank);
        words.emplace_back(at, end);
        at = end;
    }
    return words;
}

std::string join(Words words) {
    std::string text;
    for (const std::string& word : words) text.append(text.empty() ? "" : " ").append(word);
    return text;
}

Words between(Words words, std::string_view from, std::string_view until) {
    const auto first = std::ranges::find(words, from);
    if (first == words.end()) return {};
    return {first + 1, std::find(first + 1, words.end(), until)};
}

std::optional<std::int64_t> toNumber(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::invalid_argument || end != word.data() + word.size()) {
        return std::nullopt;
    }
    constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
    if (error != std::errc()) return word.starts_with('-') ? -kLargest : kLargest;
    return number;
}

bool sameName(std::string_view first, std::string_view second) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(first, second, {}, lower, lower);
}

std::string tidy(std::string_view text) {
    constexpr std::size_t kLongest = 80;
    return fromUtf8OrLatin(join(split(text.substr(0, kLongest))));
}

}  // namespace wc::uci
