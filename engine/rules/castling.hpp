#pragma once

#include <vector>

#include "rules/move.hpp"
#include "rules/setup.hpp"

namespace wc {

inline Wing wingOf(Move castling) {
    return castling.to() > castling.from() ? Wing::Short : Wing::Long;
}

struct CastlingEnds {
    Square king;
    Square rook;
};

inline CastlingEnds castlingEnds(const Variant& variant, Side side, Wing wing) {
    const Castling& castling = *variant.rules.castling;
    const Castling::Files files = *castling.ends[index(wing)];
    const int rank = castling.rank[index(side)];
    return {variant.board.square(files.king, rank), variant.board.square(files.rook, rank)};
}

/// The rooks with which the placement allows `side` to castle on one wing, outermost first.
std::vector<Square> castlingRooks(const Variant& variant, const std::vector<PlacedPiece>& pieces,
                                  Side side, Wing wing);

/// Grants the right to castle with the first of those, if there is one.
void grantOutermost(const Variant& variant, Side side, Wing wing, Setup& setup);

}  // namespace wc
