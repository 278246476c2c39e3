#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_reader.hpp"
#include "support/files.hpp"

namespace wc::test {

/// Finds the shipped variants alone, and compiles each once.
VariantPtr shippedVariant(const std::string& key);
std::vector<VariantPtr> shippedVariants();

struct Reading {
    std::vector<Record> games;
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};
Reading readAll(const std::string& text, const VariantPtr& fallback = nullptr);
/// Throws unless the text is one good game.
Record readOne(const std::string& text);
/// Of a text that has exactly one bad game.
std::string errorOf(const std::string& text);

/// The main line in coordinates, with ranks from 1.
std::string movesOf(const Record& record);
/// What follows the tags in the export, on one line.
std::string movetextOf(const Record& record);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, int count);
/// Characters that the target lacks become '?'.
std::string recoded(std::string text, const char* from, const char* to);

}  // namespace wc::test
