#pragma once

#include <array>
#include <vector>

#include "rules/magic.hpp"
#include "rules/variant.hpp"

namespace wc {

/// A position without its past: all that a FEN says.
struct Setup {
    std::vector<PlacedPiece> pieces;
    Side sideToMove = Side::White;
    /// By side and wing: the rook that may still castle.
    std::array<std::array<Square, 2>, 2> castlingRooks{
        {{kNoSquare, kNoSquare}, {kNoSquare, kNoSquare}}};
    Square enPassant = kNoSquare;
    int quietPlies = 0;
    int moveNumber = 1;
    std::array<int, 2> checksGiven{};
    std::vector<Charm> charms{};  ///< By square, and then by type.

    bool operator==(const Setup&) const = default;
};

/// Throws an InputError that says why, if the pieces cannot stand so or the rights do not fit them.
void checkSetup(const Variant& variant, const Setup& setup);

/// Whether the pieces stand as a double step over the en passant square would have left them.
bool followsDoubleStep(const Variant& variant, const Setup& setup);

}  // namespace wc
