#include "rules/castling.hpp"

#include <algorithm>

namespace wc {

std::vector<Square> castlingRooks(const Variant& variant, const std::vector<PlacedPiece>& pieces,
                                  Side side, Wing wing) {
    if (!variant.rules.castling || !variant.rules.castling->ends[index(wing)]) return {};
    const Castling& castling = *variant.rules.castling;
    const int rank = castling.rank[index(side)];
    const auto king =
        std::ranges::find(pieces, Piece{side, *variant.rules.royal}, &PlacedPiece::piece);
    if (king == pieces.end() || variant.board.rankOf(king->square) != rank) return {};
    if (!castling.shuffled && king->square != castling.kingStart[index(side)]) return {};

    std::vector<Square> rooks;
    for (const PlacedPiece& rook : pieces) {
        if (rook.piece == Piece{side, castling.rook} && variant.board.rankOf(rook.square) == rank &&
            (rook.square > king->square) == (wing == Wing::Short) &&
            (castling.shuffled || rook.square == castling.rookStart[index(side)][index(wing)])) {
            rooks.push_back(rook.square);
        }
    }
    std::ranges::sort(rooks);
    if (wing == Wing::Short) std::ranges::reverse(rooks);
    return rooks;
}

void grantOutermost(const Variant& variant, Side side, Wing wing, Setup& setup) {
    const std::vector<Square> rooks = castlingRooks(variant, setup.pieces, side, wing);
    if (!rooks.empty()) setup.castlingRooks[index(side)][index(wing)] = rooks.front();
}

}  // namespace wc
