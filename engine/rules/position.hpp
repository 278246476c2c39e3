#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/core.hpp"
#include "rules/move.hpp"
#include "rules/outcome.hpp"
#include "rules/setup.hpp"
#include "rules/variant.hpp"

namespace wc {

struct Chronicle;

/// A position with the moves that led to it. A copyable value.
class Position {
public:
    /// Throws an InputError that says why, if the rules allow no such position. An en passant
    /// square is kept only if the capture is legal.
    Position(VariantPtr variant, const Setup& setup);
    Setup setup() const;

    const Variant& variant() const { return *variant_; }
    const VariantPtr& sharedVariant() const { return variant_; }
    Side sideToMove() const;
    int moveNumber() const;
    std::optional<Piece> pieceAt(Square square) const;
    std::vector<PlacedPiece> pieces() const;
    std::uint64_t hash() const;

    /// No ending but mate and stalemate empties these, so that a record may play past one.
    std::vector<Move> legalMoves() const;
    /// Appends those by which a piece of one kind goes to one square, castling apart.
    void legalMovesTo(Square to, Kind kind, MoveList& moves) const;
    std::optional<Move> legalCastling(Wing wing) const;
    bool isLegal(Move move) const;
    bool hasLegalMove() const;

    MoveEffect effectOf(Move move) const;
    /// The move must be legal, or Move::null(). Whatever magic follows it happens too.
    void make(Move move);
    void unmake();
    /// The moves made since the set-up, which unmake can take back.
    int plies() const;

    /// What magic did after the last move; nothing, in a game without it.
    const Omens& omens() const;
    const std::vector<Charm>& charms() const;
    /// The card that has been turned and is not yet due, or null.
    SpellPtr foretold() const;
    /// Those who have left the board since the set-up and not come back, oldest first.
    std::vector<Fallen> fallen() const;

    bool inCheck() const;
    std::vector<Square> checkers() const;
    std::optional<Square> royalSquare(Side side) const;

    /// The ending that the rules give by themselves, if any.
    std::optional<Outcome> outcome() const;
    /// The draw that the side to move may claim: "threefold" or "fifty-moves"; or, where a script
    /// sets other counts, "repetition" or "move-limit".
    std::optional<std::string> claimableDraw() const;
    /// False when no series of legal moves lets `side` win; its opponent's flag is then a draw.
    bool canWin(Side side) const;
    /// Whether one of the variant's own ways to win, such as a hill, has ended the game.
    bool isDecided() const;

    /// Calls `visitor` with the Core<Bits64> or Core<Bits128> inside, for loops that must be fast.
    /// A copy of the core is independent, but needs the variant to stay alive.
    template <typename Visitor>
    decltype(auto) visit(Visitor&& visitor) {
        return std::visit(std::forward<Visitor>(visitor), core_);
    }
    template <typename Visitor>
    decltype(auto) visit(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), core_);
    }

private:
    VariantPtr variant_;
    std::variant<Core<Bits64>, Core<Bits128>> core_;
    /// With magic, one for the set-up and one for each move.
    std::vector<std::shared_ptr<const Chronicle>> chronicles_;
};

/// Counts the series of `depth` legal moves. None goes on from a position that isDecided.
std::uint64_t perft(Position position, int depth);

/// Where a piece may go and what it attacks, whoever is to move and whatever is pinned.
struct Reach {
    SquareSet moves;    ///< Empty squares.
    SquareSet attacks;  ///< Squares of the enemy, and empty ones on which it would capture.
};
/// For `subject` on a board that otherwise holds only `others`.
Reach reachOf(const Variant& variant, PlacedPiece subject, const std::vector<PlacedPiece>& others);

}  // namespace wc
