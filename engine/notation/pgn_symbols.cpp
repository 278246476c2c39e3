#include "notation/pgn_symbols.hpp"

#include <algorithm>
#include <array>

#include "notation/algebraic.hpp"
#include "notation/xiangqi_moves.hpp"

namespace wc {
namespace {

template <typename Meaning>
struct Spelling {
    std::string_view text;
    Meaning meaning;
};

// Where one ends another, the longer comes first.
constexpr auto kMarks = std::to_array<Spelling<std::uint8_t>>({
    {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"‼", 3},
    {"⁇", 4},    {"⁉", 5},   {"⁈", 6},    {"□", 7},    {"∞", 13},   {"⩲", 14},   {"⩱", 15},
    {"±", 16},   {"∓", 17},  {"+/=", 14}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+--", 20},
    {"--+", 21}, {"+=", 14}, {"=+", 15},  {"+-", 18},  {"-+", 19},  {"⨀", 22},   {"↑", 36},
    {"→", 40},   {"⇆", 132}, {"∆", 140},  {"⌓", 142},
});
/// These could be part of a move, so they count only as words of their own.
constexpr auto kLoneMarks = std::to_array<Spelling<std::uint8_t>>(
    {{"=", 10}, {"~", 13}, {"inf", 13}, {"RR", 145}, {"N", 146}, {"TN", 146}});

constexpr auto kResults = std::to_array<Spelling<std::string_view>>({
    {"1-0", "1-0"},
    {"0-1", "0-1"},
    {"1/2-1/2", "1/2-1/2"},
    {"*", "*"},
    {"1:0", "1-0"},
    {"0:1", "0-1"},
    {"1/2:1/2", "1/2-1/2"},
    {"1/2", "1/2-1/2"},
    {"1-O", "1-0"},
    {"O-1", "0-1"},
    {"0.5-0.5", "1/2-1/2"},
    {"红胜", "1-0"},
    {"紅勝", "1-0"},
    {"黑胜", "0-1"},
    {"黑勝", "0-1"},
    {"和棋", "1/2-1/2"},
});

constexpr auto kLookAlikes = std::to_array<Spelling<std::string_view>>({
    {"‐", "-"},
    {"‑", "-"},
    {"‒", "-"},
    {"–", "-"},
    {"—", "-"},
    {"−", "-"},
    {"…", "..."},
    {"½", "1/2"},
    {"×", "x"},
    {"。", "."},
    {"、", "."},
});

constexpr auto kWideSpaces = std::to_array<std::string_view>(
    {"\u00A0", "\u3000", "\uFEFF", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u200E",
     "\u202F", "\u2028", "\u2029", "\u0085"});

}  // namespace

bool sameIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](char x, char y) { return x == y || (isLetter(x) && (x ^ y) == 0x20); });
}

std::size_t spaceLength(std::string_view text) {
    if (text.empty()) return 0;
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80) return first <= ' ' ? 1 : 0;
    for (const std::string_view space : kWideSpaces) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t length = spaceLength(text)) text.remove_prefix(length);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    return text;
}

std::string withPlainLetters(std::string_view word) {
    std::string plain;
    while (!word.empty()) {
        const auto alike = std::ranges::find_if(
            kLookAlikes, [&](const auto& each) { return word.starts_with(each.text); });
        if (word.size() >= 3 && word >= "！" && word.substr(0, 3) <= "～") {
            plain += static_cast<char>((word[2] & 0x3F) + (word[1] == '\xBC' ? 0x20 : 0x60));
            word.remove_prefix(3);
        } else if (alike != kLookAlikes.end()) {
            plain += alike->meaning;
            word.remove_prefix(alike->text.size());
        } else {
            plain += word[0];
            word.remove_prefix(1);
        }
    }
    return plain;
}

std::string_view resultOf(std::string_view word) {
    const auto found = std::ranges::find(kResults, word, &Spelling<std::string_view>::text);
    return found == kResults.end() ? std::string_view() : found->meaning;
}

std::optional<std::uint8_t> markOf(std::string_view symbol) {
    for (const auto& mark : kMarks) {
        if (mark.text == symbol) return mark.meaning;
    }
    for (const auto& mark : kLoneMarks) {
        if (mark.text == symbol) return mark.meaning;
    }
    return std::nullopt;
}

std::size_t markSuffixLength(std::string_view word) {
    for (const auto& mark : kMarks) {
        if (word.ends_with(mark.text)) return mark.text.size();
    }
    return 0;
}

std::size_t moveNumberLength(std::string_view word) {
    std::size_t digits = 0;
    while (digits < word.size() && isDigit(word[digits])) ++digits;
    if (digits == word.size()) return word == "0000" ? 0 : digits;
    if (word[digits] != '.') return 0;
    // "27.8" moves the second soldier on file 7 sideways.
    if (digits == 2 && word.size() > 3 && isDigit(word[3]) && word[3] != '0' &&
        word.find_first_not_of("!?", 4) == std::string_view::npos) {
        return 0;
    }
    return std::min(word.find_first_not_of('.', digits), word.size());
}

bool isNullMove(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

bool isShapedLikeMove(std::string_view word) {
    word = word.substr(0, word.find_last_not_of("+#!?,") + 1);
    if (word.starts_with("O-O") || word.starts_with("0-0") || parseXiangqiMove(word) ||
        leadingChineseMoveLength(word) > 0)
        return true;
    const std::size_t digit = word.find_first_of("0123456789");
    constexpr std::size_t kLongestMove = 10;
    const bool coordinates = digit == 1 || (digit == 2 && word[0] <= 'Z') ||
                             (digit == 3 && (word[1] == 'x' || word[0] <= 'Z'));
    return coordinates && isLetter(word[0]) && word.size() <= kLongestMove &&
           ((word[digit - 1] >= 'a' && word[digit - 1] <= 'p') || isCoordinateMove(word));
}

}  // namespace wc
