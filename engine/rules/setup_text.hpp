#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

/// A set-up as FEN. It lies beneath notation/fen.hpp, because a variant's script states its start
/// in it. The readers throw an InputError that quotes the text and says what is wrong.
namespace wc {

Position readPosition(const VariantPtr& variant, std::string_view fen);
/// Only the pieces, whether or not the rules let them stand so.
std::vector<PlacedPiece> readPlacedPieces(const Variant& variant, std::string_view fen);

std::string writeSetup(const Variant& variant, const Setup& setup);

}  // namespace wc
