#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "ai/score.hpp"
#include "rules/move.hpp"

namespace wc::ai {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

struct Entry {
    std::uint32_t check = 0;
    Move move = Move::null();
    std::int16_t score = 0;
    std::int16_t evaluation = 0;
    std::uint8_t depth = 0;
    Bound bound = Bound::None;

    /// Whether the score answers a search with this window.
    bool settles(int alpha, int beta) const {
        return bound == Bound::Exact || (bound == Bound::Lower && score >= beta) ||
               (bound == Bound::Upper && score <= alpha);
    }
};

/// What the search has learnt of positions that it may reach again.
class TranspositionTable {
public:
    /// Sized for a search of so many nodes, up to 32 MB.
    explicit TranspositionTable(std::uint64_t nodes)
        : entries_(std::bit_ceil(std::clamp<std::uint64_t>(nodes / 2, 1 << 10, 1 << 21))) {}

    /// An entry with Bound::None if the position is not there.
    Entry find(std::uint64_t hash, int ply) const {
        Entry entry = entries_[slotOf(hash)];
        if (entry.check != checkOf(hash)) return {};
        entry.score = shifted(entry.score, -ply);
        return entry;
    }

    void store(std::uint64_t hash, int ply, Move move, int score, int evaluation, int depth,
               Bound bound) {
        Entry& entry = entries_[slotOf(hash)];
        if (bound != Bound::Exact && entry.depth > depth + 3) return;
        if (entry.check != checkOf(hash) || move != Move::null()) entry.move = move;
        entry.check = checkOf(hash);
        entry.score = shifted(score, ply);
        entry.evaluation = static_cast<std::int16_t>(evaluation);
        entry.depth = static_cast<std::uint8_t>(depth);
        entry.bound = bound;
    }

private:
    std::size_t slotOf(std::uint64_t hash) const { return hash & (entries_.size() - 1); }
    static std::uint32_t checkOf(std::uint64_t hash) { return hash >> 32; }

    /// A win is stored by its distance from the position, not from the root.
    static std::int16_t shifted(int score, int plies) {
        if (isDecisive(score)) score += score > 0 ? plies : -plies;
        return static_cast<std::int16_t>(score);
    }

    std::vector<Entry> entries_;
};

}  // namespace wc::ai
