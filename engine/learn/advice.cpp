#include "learn/advice.hpp"

#include <algorithm>

#include "learn/task.hpp"
#include "rules/text.hpp"

namespace wc::learn {
namespace {

bool isCharmed(const Position& position, Charm::Type type, Square square) {
    return std::ranges::any_of(position.charms(), [&](const Charm& charm) {
        return charm.type == type && charm.square == square;
    });
}

/// Whether the move would leave nothing between the two royal pieces on one file.
bool wouldFace(const Position& position, Square from, Square to) {
    const Board& board = position.variant().board;
    const std::optional<Square> own = position.royalSquare(position.sideToMove());
    const std::optional<Square> other = position.royalSquare(opponent(position.sideToMove()));
    if (position.variant().rules.royalsMayFace || !own || !other) return false;
    const auto [low, high] = std::minmax<int>({*own == from ? to : *own, *other});
    if ((high - low) % board.files != 0) return false;
    for (int square = low + board.files; square < high; square += board.files) {
        if (square == to || (square != from && position.pieceAt(static_cast<Square>(square))))
            return false;
    }
    return true;
}

Objection escapeFrom(const Position& position, Square checker) {
    const Board& board = position.variant().board;
    if (const std::optional<Move> capture = captureOn(position, checker)) {
        return {
            tr("That is check, but not mate: the piece on {} can be taken.", board.name(checker)),
            capture};
    }
    const Move escape = position.legalMoves().front();
    return {tr("That is check, but not mate: there is a way out, from {} to {}.",
               board.name(escape.from()), board.name(escape.to())),
            escape};
}

}  // namespace

std::optional<Move> captureOn(const Position& position, Square square) {
    std::optional<Move> cheapest;
    int least = 0;
    for (const Move move : position.legalMoves()) {
        const MoveEffect effect = position.effectOf(move);
        if (!effect.victim || effect.victim->square != square) continue;
        const int value = position.variant().kinds[effect.mover.piece.kind].value;
        if (cheapest && value >= least) continue;
        cheapest = move;
        least = value;
    }
    return cheapest;
}

std::string whyIllegal(const Position& position, Square from, Square to) {
    const Variant& variant = position.variant();
    const std::optional<Piece> piece = position.pieceAt(from);
    if (!piece) return {};
    if (isCharmed(position, Charm::Type::Frozen, from))
        return tr("The piece on {} is frozen, and cannot move yet.", variant.board.name(from));
    if (isCharmed(position, Charm::Type::Closed, to))
        return tr("Magic has closed {}, so nothing can go there.", variant.board.name(to));
    if (isCharmed(position, Charm::Type::Shielded, to))
        return tr("The piece on {} is shielded, and cannot be taken.", variant.board.name(to));

    const PieceKind& kind = variant.kinds[piece->kind];
    const Reach reach = reachOf(variant, {*piece, from}, position.pieces());
    if (!(position.pieceAt(to) ? reach.attacks[to] : reach.moves[to])) {
        return tr("That piece cannot go to {}.\n{}: {}", variant.board.name(to),
                  tr(kind.name.c_str()), tr(kind.description.c_str()));
    }
    if (wouldFace(position, from, to))
        return tr("The two generals may never face each other with nothing between them.");
    if (position.royalSquare(piece->side) == from)
        return tr("You would be in check on {}, so you may not go there.", variant.board.name(to));
    if (position.inCheck()) return tr("You are in check, and that move does not end it.");
    if (!position.charms().empty()) return tr("That move is not possible just now.");
    return tr("That move would put you in check, so it is not allowed.");
}

Objection objectionTo(Position position, Move move, bool mateWasWanted) {
    const Square landing = position.effectOf(move).mover.to;
    position.make(move);
    const bool hasRoyal = position.variant().rules.royal.has_value();
    if (hasRoyal && !position.hasLegalMove()) {
        if (hasJustWon(position)) return {tr("That wins, but here we want another move.")};
        return {tr("That is stalemate: no check, and no move left. It would only be a draw.")};
    }
    if (mateWasWanted && position.inCheck()) return escapeFrom(position, landing);
    if (mateWasWanted) return {tr("That move gives no check, so it is not mate.")};
    if (const std::optional<Move> capture = captureOn(position, landing)) {
        position.make(*capture);
        if (!captureOn(position, landing)) {
            return {tr("Careful! On {} your piece can be taken.",
                       position.variant().board.name(landing)),
                    capture};
        }
    }
    return {tr("That move is allowed, but it is not the one we are looking for.")};
}

}  // namespace wc::learn
