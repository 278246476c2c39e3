#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

#include "ai/large_pages.hpp"
#include "ai/score.hpp"
#include "rules/bits.hpp"
#include "rules/move.hpp"

namespace wc::ai {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

struct Entry {
    Move move = Move::null();
    int score = 0;
    int evaluation = -kInfinite;  ///< So when it is not known.
    int depth = 0;
    Bound bound = Bound::None;
    bool wasPrincipal = false;

    /// Whether the score answers a search with this window.
    bool settles(int alpha, int beta) const {
        return bound == Bound::Exact || (bound == Bound::Lower && score >= beta) ||
               (bound == Bound::Upper && score <= alpha);
    }
};

/// What the search has learnt of positions that it may reach again. Threads share it without locks.
class TranspositionTable {
public:
    /// Empties it, and gives it a size.
    void reset(std::size_t bytes) {
        buckets_.assign(std::max<std::size_t>(bytes / sizeof(Bucket), 256), {});
        age_ = 0;
    }
    /// Entries of earlier searches give way first.
    void startSearch() { age_ = (age_ + 1) % kAges; }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[bucketOf(hash)]); }

    /// An entry with Bound::None if the position is not there.
    Entry find(std::uint64_t hash, int ply) {
        for (Slot& slot : buckets_[bucketOf(hash)].slots) {
            const auto [label, data] = slot.read();
            if (label.check != checkOf(hash)) continue;
            return {data.move,   shifted(data.score, -ply), data.evaluation, label.depth,
                    label.bound, label.wasPrincipal};
        }
        return {};
    }

    void store(std::uint64_t hash, int ply, Entry entry) {
        Slot* target = nullptr;
        int leastWorth = kInfinite;
        for (Slot& slot : buckets_[bucketOf(hash)].slots) {
            const auto [label, data] = slot.read();
            if (label.check == checkOf(hash)) {
                const bool deeper = label.age == age_ && label.depth > entry.depth + 3;
                if (deeper && entry.bound != Bound::Exact) return;
                if (entry.move == Move::null()) entry.move = data.move;
                target = &slot;
                break;
            }
            const int staleness = (kAges + age_ - label.age) % kAges;
            const int worth = label.check == 0 ? -kInfinite : label.depth - 4 * staleness;
            if (worth < leastWorth || target == nullptr) {
                leastWorth = worth;
                target = &slot;
            }
        }
        target->write({checkOf(hash), static_cast<std::uint8_t>(entry.depth), age_, entry.bound,
                       entry.wasPrincipal},
                      {entry.move, static_cast<std::int16_t>(shifted(entry.score, ply)),
                       static_cast<std::int16_t>(entry.evaluation)});
    }

    /// The thousandths that this search has filled, judged by a sample.
    int fill() {
        int filled = 0;
        for (std::size_t at = 0; at < 250; ++at) {
            for (Slot& slot : buckets_[at].slots) {
                const Label label = slot.read().first;
                filled += label.check != 0 && label.age == age_ ? 1 : 0;
            }
        }
        return filled;
    }

private:
    static constexpr int kAges = 256;

    struct Label {
        std::uint32_t check;
        std::uint8_t depth;
        std::uint8_t age;
        Bound bound;
        bool wasPrincipal;
    };
    struct Data {
        Move move;
        std::int16_t score;
        std::int16_t evaluation;
    };

    /// The check is mixed with the data, so that halves written by two threads match no position.
    struct Slot {
        std::uint64_t label = 0;
        std::uint64_t data = 0;

        static std::uint32_t folded(std::uint64_t word) { return word ^ word >> 32; }
        std::pair<Label, Data> read() {
            const std::uint64_t word = std::atomic_ref(data).load(std::memory_order_relaxed);
            auto seen =
                std::bit_cast<Label>(std::atomic_ref(label).load(std::memory_order_relaxed));
            seen.check ^= folded(word);
            return {seen, std::bit_cast<Data>(word)};
        }
        void write(Label newLabel, Data newData) {
            const auto word = std::bit_cast<std::uint64_t>(newData);
            newLabel.check ^= folded(word);
            std::atomic_ref(data).store(word, std::memory_order_relaxed);
            std::atomic_ref(label).store(std::bit_cast<std::uint64_t>(newLabel),
                                         std::memory_order_relaxed);
        }
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    std::size_t bucketOf(std::uint64_t hash) const { return Bits128{hash} * buckets_.size() >> 64; }
    /// Never 0, which marks an empty slot.
    static std::uint32_t checkOf(std::uint64_t hash) { return hash | 1; }

    /// A win is stored by its distance from the position, not from the root.
    static int shifted(int score, int plies) {
        if (!isDecisive(score)) return score;
        return score > 0 ? score + plies : score - plies;
    }

    std::vector<Bucket, LargePages<Bucket>> buckets_;
    std::uint8_t age_ = 0;
};

}  // namespace wc::ai
