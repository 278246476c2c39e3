#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/types.hpp"

namespace wc {

/// A move in 32 bits. Castling is stored as the king going to its rook's square, which is never
/// ambiguous; Position::effectOf says where the two end.
class Move {
public:
    enum class Type : std::uint8_t { Normal, DoubleStep, EnPassant, Castling, Promotion, Null };

    Move() = default;
    constexpr Move(Square from, Square to, Type type = Type::Normal, Kind promotion = 0)
        : bits_(from | to << 8 | static_cast<std::uint32_t>(type) << 16 | promotion << 24) {}
    /// A pass: never legal, but records and the search use it.
    static constexpr Move null() { return {0, 0, Type::Null}; }

    constexpr Square from() const { return static_cast<Square>(bits_); }
    constexpr Square to() const { return static_cast<Square>(bits_ >> 8); }
    constexpr Type type() const {
        return static_cast<Type>(static_cast<std::uint8_t>(bits_ >> 16));
    }
    constexpr std::optional<Kind> promotion() const {
        if (type() != Type::Promotion) return std::nullopt;
        return static_cast<Kind>(bits_ >> 24);
    }
    constexpr std::uint32_t bits() const { return bits_; }
    bool operator==(const Move&) const = default;

private:
    std::uint32_t bits_;  // Left uninitialised, so that a move list costs nothing to create.
};

/// Holds the moves of any position: one that could ever have more is refused when it is set up.
class MoveList {
public:
    static constexpr int kCapacity = 2048;

    void push(Move move) { moves_[size_++] = move; }
    void clear() { size_ = 0; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move& operator[](std::size_t at) { return moves_[at]; }
    Move operator[](std::size_t at) const { return moves_[at]; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    const Move* begin() const { return moves_.data(); }
    const Move* end() const { return moves_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Move, kCapacity> moves_;
};

}  // namespace wc
