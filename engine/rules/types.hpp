#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wc {

constexpr int kMaxCells = 128;
constexpr int kMaxKinds = 26;

/// White moves first, from rank 1. A variant may call its sides something else.
enum class Side : std::uint8_t { White, Black };
constexpr Side opponent(Side side) { return side == Side::White ? Side::Black : Side::White; }
constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }

/// file + rank * files, both counted from 0.
using Square = std::uint8_t;
constexpr Square kNoSquare = 255;

/// An index into Variant::kinds.
using Kind = std::uint8_t;
constexpr Kind kNoKind = 255;

struct Piece {
    Side side = Side::White;
    Kind kind = 0;
    bool operator==(const Piece&) const = default;
};

struct PlacedPiece {
    Piece piece;
    Square square = kNoSquare;
    bool operator==(const PlacedPiece&) const = default;
};

struct Journey {
    Piece piece;
    Square from = kNoSquare;
    Square to = kNoSquare;
    bool operator==(const Journey&) const = default;
};

/// What a move does to the board, for those who show it and need not know the rules.
struct MoveEffect {
    Journey mover;                      ///< In Chess960 castling, `from` may equal `to`.
    std::optional<Journey> companion;   ///< The rook, in castling.
    std::optional<PlacedPiece> victim;  ///< Not on `mover.to` when taken en passant.
    std::optional<Kind> promotion;
    bool leaps = false;  ///< By a leap or a hop, not along a free line.
    bool operator==(const MoveEffect&) const = default;
};

}  // namespace wc
