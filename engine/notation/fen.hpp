#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace wc {

/// Reads FEN, X-FEN or Shredder-FEN. Every field after the first may be missing, and a KQkq right
/// that the placement rules out is dropped. Throws an InputError that says what is wrong.
Position parseFen(const VariantPtr& variant, std::string_view fen);

/// Writes X-FEN, with an en passant square only if the capture is legal.
std::string toFen(const Position& position);

/// For a position editor: grants every castling right that the placement allows, and checks
/// nothing. parseFen says whether the result is a position.
std::string toFen(const Variant& variant, const std::vector<PlacedPiece>& pieces, Side sideToMove);

}  // namespace wc
