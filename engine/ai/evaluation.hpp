#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

#include "ai/account.hpp"
#include "ai/accumulator.hpp"
#include "ai/weights.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// How the pawns stand before a royal piece, on the files around it.
struct Shelter {
    Square royal = kNoSquare;  ///< Until it is surveyed.
    std::uint8_t files = 0;
    std::uint8_t bareFiles = 0;
    /// For each file, its place in the tables of shelters and of storms.
    std::array<std::uint8_t, 3> covers{};
    std::array<std::uint8_t, 3> storms{};
};

/// What is known of the pawns and soldiers by themselves. They seldom move, so it is kept.
template <typename Bits>
struct PawnStructure {
    std::uint64_t key = 0;
    Packed lead = 0;  ///< White's.
    BySide<Bits> attacks{};
    BySide<Bits> outposts{};  ///< Attacked by its own, and never by the enemy's pawns.
    BySide<Bits> files{};     ///< Those that hold a pawn of the side.
    Bits passed = 0;
    BySide<int> space{};
    BySide<Shelter> shelters{};  ///< Where each royal last stood.
};

/// Good for one set of weights.
class PawnCache {
public:
    template <typename Bits>
    PawnStructure<Bits>& slotFor(std::uint64_t key) {
        auto& slots = std::get<std::vector<PawnStructure<Bits>>>(slots_);
        if (slots.empty()) slots.resize(kSlots);
        return slots[key % kSlots];
    }

private:
    static constexpr std::size_t kSlots = 1 << 12;
    std::tuple<std::vector<PawnStructure<Bits64>>, std::vector<PawnStructure<Bits128>>> slots_;
};

/// Spreads every bit of a word over the whole of it.
inline std::uint64_t mixed(std::uint64_t word) {
    const Bits128 product = Bits128{word ^ 0xbf58476d1ce4e5b9} * 0x9e3779b97f4a7c15;
    return product ^ product >> 64;
}

/// A hash of the pawns and soldiers; never 0.
template <typename Bits>
std::uint64_t pawnKey(const Core<Bits>& core, const Weights& weights) {
    std::uint64_t key = 1;
    for (const Kind kind : weights.infantry) {
        for (const Side side : {Side::White, Side::Black}) {
            const Bits pieces = core.pieces(side, kind);
            key = mixed(key ^ pieces);
            if constexpr (sizeof(Bits) > sizeof(key)) key = mixed(key ^ pieces >> 64);
        }
    }
    return key | std::uint64_t{1} << 63;
}

/// Apart from the Judge's own sum of officers, as the pieces are entered before it looks.
template <typename Bits>
GameStage stageOf(const Core<Bits>& core, const Weights& weights) {
    int value = 0;
    Bits heavy = 0;
    for (const Kind kind : weights.officers) {
        value += weights.kinds[kind].value * count(core.pieces(kind));
        if (weights.kinds[kind].heavy) heavy |= core.pieces(kind);
    }
    const auto leaves = [&](int share) {
        return kFullPhase * value >= share * weights.startingOfficers;
    };
    if (heavy != 0) return leaves(190) ? GameStage::Middlegame : GameStage::HeavyEnding;
    return leaves(70) ? GameStage::LightMiddlegame : GameStage::Ending;
}

/// Judges a position as it stands: centipawns for the side to move, never a decisive score. The
/// cache and the accumulator only save time.
template <typename Bits>
int evaluate(const Core<Bits>& core, const Weights& weights, PawnCache* cache = nullptr,
             Accumulator* accumulator = nullptr);

/// An edge fades as a draw by quiet moves nears, which urges progress.
template <typename Bits>
int fadedByQuietMoves(const Core<Bits>& core, int score) {
    const Endings& endings = core.variant().rules.endings;
    const int limit =
        2 * (endings.quietMovesToClaim > 0 ? endings.quietMovesToClaim : endings.quietMovesToEnd);
    return limit > 0 ? score - score * std::min(core.quietPlies(), limit) / (2 * limit) : score;
}

}  // namespace wc::ai
