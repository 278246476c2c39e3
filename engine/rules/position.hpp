#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/move.hpp"
#include "rules/outcome.hpp"
#include "rules/variant.hpp"

namespace wc {

/// A position with the moves that led to it. A copyable value.
class Position {
public:
    const Variant& variant() const;
    const VariantPtr& sharedVariant() const;
    Side sideToMove() const;
    int moveNumber() const;
    std::optional<Piece> pieceAt(Square square) const;
    std::vector<PlacedPiece> pieces() const;
    std::uint64_t hash() const;

    std::vector<Move> legalMoves() const;
    MoveEffect effectOf(Move move) const;
    void make(Move move);
    void unmake();

    bool inCheck() const;
    std::vector<Square> checkers() const;
    std::optional<Square> royalSquare(Side side) const;

    /// The ending that the rules give by themselves, if any.
    std::optional<Outcome> outcome() const;
    /// The draw that the side to move may claim: "threefold" or "fifty-moves".
    std::optional<std::string> claimableDraw() const;
    /// False when no series of legal moves lets `side` win; its opponent's flag is then a draw.
    bool canWin(Side side) const;
};

/// Where a piece may go and what it attacks, whoever is to move and whatever is pinned.
struct Reach {
    SquareSet moves;
    SquareSet attacks;
};
/// For `subject` on a board that otherwise holds only `others`.
Reach reachOf(const Variant& variant, PlacedPiece subject, const std::vector<PlacedPiece>& others);

}  // namespace wc
