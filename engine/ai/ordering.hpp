#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "ai/exchange.hpp"
#include "ai/score.hpp"

namespace wc::ai {

template <typename Bits>
bool isQuiet(const Core<Bits>& core, Move move) {
    return core.victim(move) == kNoKind && move.type() != Move::Type::Promotion;
}

/// Which quiet moves have refuted others so far.
class History {
public:
    int merit(Side side, Move move) const { return merits_[slotOf(side, move)]; }
    const std::array<Move, 2>& killers(int ply) const { return killers_[ply]; }

    /// `best` refuted a move, after the quiet moves in `tried` had failed to.
    void reward(Side side, int ply, int depth, Move best, std::span<const Move> tried) {
        if (killers_[ply][0] != best) killers_[ply] = {best, killers_[ply][0]};
        const int bonus = std::min(24 * depth * depth, kLimit / 8);
        adjust(side, best, bonus);
        for (const Move move : tried) adjust(side, move, -bonus);
    }

    static constexpr int kLimit = 16384;

private:
    static std::size_t slotOf(Side side, Move move) {
        return (index(side) * kMaxCells + move.from()) * kMaxCells + move.to();
    }
    void adjust(Side side, Move move, int bonus) {
        std::int16_t& merit = merits_[slotOf(side, move)];
        merit += bonus - merit * std::abs(bonus) / kLimit;
    }

    std::vector<std::int16_t> merits_ = std::vector<std::int16_t>(2 * kMaxCells * kMaxCells);
    std::vector<std::array<Move, 2>> killers_{kMaxPly, {Move::null(), Move::null()}};
};

/// Hands out a position's moves, the most promising first: the remembered best, captures that do
/// not lose, killers, quiet moves by history, and captures that lose.
template <typename Bits>
class MovePicker {
public:
    MovePicker(const Core<Bits>& core, const Weights& weights, const History& history, int ply,
               MoveFilter filter, Move remembered)
        : core_(core), weights_(weights) {
        core.generate(moves_, filter);
        const std::array<Move, 2>& killers = history.killers(ply);
        for (std::size_t at = 0; at < moves_.size(); ++at) {
            const Move move = moves_[at];
            if (move == remembered) {
                ranks_[at] = kRemembered;
            } else if (!isQuiet(core, move)) {
                ranks_[at] = kCapture + 64 * immediateGain(core, weights, move) -
                             weights.kinds[core.kindAt(move.from())].value / 16;
            } else if (move == killers[0] || move == killers[1]) {
                ranks_[at] = move == killers[0] ? kKiller + 1 : kKiller;
            } else {
                ranks_[at] = history.merit(core.sideToMove(), move) + improvement(move);
            }
        }
    }

    bool empty() const { return moves_.empty(); }

    std::optional<Move> next() {
        while (given_ < moves_.size()) {
            const auto rest = ranks_.begin() + given_;
            const auto best = std::max_element(rest, ranks_.begin() + moves_.size());
            std::swap(moves_[given_], moves_[best - ranks_.begin()]);
            std::swap(*rest, *best);
            // An exchange is worked out only for a capture whose turn has come.
            const bool unproven = *rest > kCapture / 2 && *rest != kRemembered;
            if (!unproven || !losesMaterial(core_, weights_, moves_[given_])) {
                return moves_[given_++];
            }
            *rest -= 2 * kCapture;
        }
        return std::nullopt;
    }

    /// Of the move last given.
    bool wasLosingCapture() const { return ranks_[given_ - 1] < -kCapture / 2; }
    bool wasKiller() const { return (ranks_[given_ - 1] & ~1) == kKiller; }

private:
    static constexpr int kRemembered = 1 << 30;
    static constexpr int kCapture = 1 << 26;
    static constexpr int kKiller = 1 << 20;

    /// Orders the quiet moves of which history knows nothing yet.
    int improvement(Move move) const {
        const auto& placement =
            weights_.kinds[core_.kindAt(move.from())].placement[index(core_.sideToMove())];
        const Tapered change = placement[move.to()] - placement[move.from()];
        return change.early + change.late;
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    MoveList moves_;
    std::array<int, MoveList::kCapacity> ranks_;
    std::size_t given_ = 0;
};

}  // namespace wc::ai
