#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/types.hpp"

namespace wc {

/// Bitboards: bit N stands for square N. A variant uses the narrower one that holds its board.
using Bits64 = std::uint64_t;
using Bits128 = __uint128_t;

template <typename Bits>
constexpr int kWidth = sizeof(Bits) * 8;

/// A load is quicker than a shift of 128 bits.
inline constexpr std::array<Bits128, kMaxCells> kWideBits = [] {
    std::array<Bits128, kMaxCells> bits{};
    for (int square = 0; square < kMaxCells; ++square) bits[square] = Bits128{1} << square;
    return bits;
}();

template <typename Bits>
constexpr Bits bit(Square square) {
    if constexpr (kWidth<Bits> == 64) {
        return Bits{1} << square;
    } else {
        return kWideBits[square];
    }
}

template <typename Bits>
constexpr bool has(Bits bits, Square square) {
    return (bits & bit<Bits>(square)) != 0;
}

template <typename Bits>
constexpr bool several(Bits bits) {
    return (bits & (bits - 1)) != 0;
}

constexpr int count(Bits64 bits) { return std::popcount(bits); }
constexpr int count(Bits128 bits) {
    return count(static_cast<Bits64>(bits)) + count(static_cast<Bits64>(bits >> 64));
}

/// `bits` must not be empty, here and below.
constexpr Square lowest(Bits64 bits) { return static_cast<Square>(__builtin_ctzll(bits)); }
constexpr Square lowest(Bits128 bits) {
    const auto low = static_cast<Bits64>(bits);
    return low != 0 ? lowest(low) : 64 + lowest(static_cast<Bits64>(bits >> 64));
}

constexpr Bits64 highestBit(Bits64 bits) { return (Bits64{1} << 63) >> __builtin_clzll(bits); }
constexpr Bits128 highestBit(Bits128 bits) {
    const auto high = static_cast<Bits64>(bits >> 64);
    const Bits64 inHigh = -static_cast<Bits64>(high != 0);
    const Bits64 top = highestBit(high | (static_cast<Bits64>(bits) & ~inHigh));
    return Bits128{top & inHigh} << 64 | (top & ~inHigh);
}

template <typename Bits>
constexpr Square popLowest(Bits& bits) {
    const Square square = lowest(bits);
    bits &= bits - 1;
    return square;
}

template <typename Visitor>
constexpr void forEachSquare(Bits64 bits, Visitor visit) {
    while (bits != 0) visit(popLowest(bits));
}
template <typename Visitor>
constexpr void forEachSquare(Bits128 bits, Visitor visit) {
    for (auto low = static_cast<Bits64>(bits); low != 0;) visit(popLowest(low));
    for (auto high = static_cast<Bits64>(bits >> 64); high != 0;) visit(64 + popLowest(high));
}

}  // namespace wc
