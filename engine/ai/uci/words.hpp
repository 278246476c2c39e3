#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// UCI is lines of words, with any white space between them.
namespace wc::uci {

using Words = std::span<const std::string>;

std::vector<std::string> split(std::string_view line);
std::string join(Words words);

/// The words after the first `from` and before the next `until`. None without a `from`.
Words between(Words words, std::string_view from, std::string_view until = {});

/// One too large for 64 bits becomes the largest.
std::optional<std::int64_t> toNumber(std::string_view word);

/// Names and values of options are compared without regard to case.
bool sameName(std::string_view first, std::string_view second);

/// Another program's text, made fit for a message: short, UTF-8, and on one line.
std::string tidy(std::string_view text);

}  // namespace wc::uci
