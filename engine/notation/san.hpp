#pragma once

#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace wc {

/// Standard algebraic notation of a legal move, with its + or #; "--" for Move::null().
std::string toSan(const Position& position, Move move);

/// Reads a move as people type it and files hold it: SAN, long algebraic or coordinates; 0-0; with
/// or without x, +, #, =, e.p. and marks such as !?; figurines; lower case where that is clear.
/// Throws an InputError that names the move as unreadable, illegal or ambiguous. A null move is
/// for the reader of a record to recognise.
Move parseSan(const Position& position, std::string_view text);

}  // namespace wc
