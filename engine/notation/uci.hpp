#pragma once

#include <string>
#include <string_view>

#include "rules/position.hpp"

namespace wc {

/// Coordinates, with ranks from 1: "e2e4", "a7a8q", "h3h10"; "0000" for Move::null(). Castling is
/// the king's own move, or king takes rook where that could be mistaken, as in Chess960.
std::string toUci(const Position& position, Move move);

/// Reads a legal move, with castling written either way. Throws an InputError that names it.
Move parseUci(const Position& position, std::string_view text);

}  // namespace wc
