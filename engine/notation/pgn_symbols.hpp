#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The many spellings of the small words in a game's moves.
namespace wc {

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
bool sameIgnoringCase(std::string_view a, std::string_view b);

/// The length of the space that starts `text`, be it a no-break space or a byte order mark; or 0.
std::size_t spaceLength(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Turns full-width letters, and a word processor's dashes and fractions, into ASCII.
std::string withPlainLetters(std::string_view word);

/// The standard spelling of a result; empty if `word` is none.
std::string_view resultOf(std::string_view word);
/// The numeric annotation glyph that a symbol such as "!?" or "+/-" stands for.
std::optional<std::uint8_t> markOf(std::string_view symbol);
/// The length of a symbol that is joined to the end of a move; or 0.
std::size_t markSuffixLength(std::string_view word);
/// The length of the "12." or "12..." that starts `word`; or 0.
std::size_t moveNumberLength(std::string_view word);

bool isNullMove(std::string_view word);
/// Whether `word` is built like a move of some variant, rather than like prose.
bool isShapedLikeMove(std::string_view word);

}  // namespace wc
