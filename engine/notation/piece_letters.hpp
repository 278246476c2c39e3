#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// The screen and the keyboard have the piece letters of the player's language. Files never do.
/// A variant in which those would clash with its other pieces keeps its own.
namespace wc {

std::string shownLetter(const Variant& variant, Kind kind);
/// Of a move in SAN, which marks may follow.
std::string shownMove(const Variant& variant, std::string_view san);
std::vector<std::string> shownMoves(const Variant& variant, std::vector<std::string> sans);
std::string shownSan(const Position& position, Move move);
/// A typed move, with the standard letters. Those still serve where they mean nothing else.
std::string withStandardLetters(const Variant& variant, std::string_view typed);

}  // namespace wc
