#pragma once

#include <map>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace wc::cli {

struct EpdEntry {
    std::string fen;
    /// Operands by opcode, without quotes: "bm" gives the best moves.
    std::map<std::string, std::vector<std::string>> operations;
    int lineNumber = 0;
};

/// Reads a position a line, as FEN or EPD, and skips empty lines and those that start with #.
/// Throws an InputError that names the line; also if there is no position, or one in which the game
/// is over.
std::vector<EpdEntry> readEpd(const std::string& file, const VariantPtr& variant);

}  // namespace wc::cli
