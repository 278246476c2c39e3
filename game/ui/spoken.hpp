#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/happening.hpp"
#include "ui/view.hpp"

/// The board, in words that are to be heard by someone who cannot see it.
namespace wc::ui {

/// In capitals, so that "a1" is not taken for a word.
std::string spokenSquare(const Board& board, Square square);
std::string spokenSquares(const Board& board, const std::vector<Square>& squares);
std::string spokenOccupant(const Variant& variant, Square square, std::optional<Piece> piece);
std::string spokenTime(const Variant& variant, Side side, Millis left);
/// Empty for one that is shown in words anyway.
std::string spokenHappening(const Variant& variant, const Happening& happening);
/// Each side's pieces, by kind.
std::vector<std::string> spokenPieces(const Variant& variant, std::vector<PlacedPiece> pieces);
/// Whose turn it is, the clocks, the evaluation and any magic.
std::vector<std::string> spokenStanding(const View& view);

}  // namespace wc::ui
