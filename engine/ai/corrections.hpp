#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "ai/evaluation.hpp"
#include "ai/history.hpp"

namespace wc::ai {

/// How far the evaluation has been off in positions that were alike in some way.
class Corrections {
public:
    /// By the pawns, by each side's other pieces, and by the last two moves.
    using Likeness = std::array<std::uint32_t, 4>;

    void reset() { errors_.assign(Likeness().size() * 2 * kSlots, 0); }

    template <typename Bits>
    static Likeness likenessOf(const Core<Bits>& core, const Weights& weights,
                               std::uint64_t lastMoves) {
        Bits infantry = 0;
        for (const Kind kind : weights.infantry) infantry |= core.pieces(kind);
        const Bits white = core.pieces(Side::White);
        const auto slot = [&](std::uint32_t table, Bits bits) {
            std::uint64_t word = bits;
            if constexpr (sizeof(Bits) > sizeof(word)) word ^= mixed(bits >> 64);
            return static_cast<std::uint32_t>((2 * table + index(core.sideToMove())) * kSlots +
                                              mixed(word) % kSlots);
        };
        return {slot(0, infantry ^ (infantry & white) * 0x2545f4914f6cdd1d),
                slot(1, white & ~infantry), slot(2, core.pieces(Side::Black) & ~infantry),
                slot(3, lastMoves)};
    }

    void prefetch(const Likeness& likeness) const {
        for (const std::uint32_t slot : likeness) __builtin_prefetch(&errors_[slot]);
    }
    /// In centipawns.
    int of(const Likeness& likeness) const {
        int sum = 0;
        for (const std::uint32_t slot : likeness) sum += errors_[slot];
        return sum / 224;
    }
    void note(const Likeness& likeness, int error, int depth) {
        constexpr int kMost = History::kLimit / 4;
        const int bonus = std::clamp(2 * error * depth, -kMost, kMost);
        for (const std::uint32_t slot : likeness) History::adjust(errors_[slot], bonus);
    }

private:
    static constexpr std::uint32_t kSlots = 1 << 13;

    std::vector<std::int16_t> errors_;
};

}  // namespace wc::ai
