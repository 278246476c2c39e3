#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "ai/exchange.hpp"
#include "ai/history.hpp"
#include "ai/threats.hpp"

namespace wc::ai {

template <typename Bits>
bool isQuiet(const Core<Bits>& core, Move move) {
    return core.victim(move) == kNoKind && move.type() != Move::Type::Promotion;
}

/// What is known beforehand of a position's moves.
template <typename Bits>
struct Hunches {
    Move remembered = Move::null();
    Move killer = Move::null();
    const History::Context& context;
    const Threats<Bits>& threats;
    bool weighsExchanges = true;
};

/// Hands out a position's moves, the most promising first: the remembered best, captures that do
/// not lose, quiet moves, and captures that lose. It generates each sort only when its turn comes.
template <typename Bits>
class MovePicker {
public:
    MovePicker(const Core<Bits>& core, const Weights& weights, const History& history,
               const Hunches<Bits>& hunches)
        : core_(core), weights_(weights), history_(history), hunches_(hunches) {}

    void skipQuiets() { skipsQuiets_ = true; }
    /// Of the move last given.
    bool wasLosingCapture() const { return stage_ == Stage::LosingCaptures; }

    /// Move::null() after the last.
    Move next() {
        switch (stage_) {
            case Stage::Remembered:
                stage_ = Stage::RankCaptures;
                if (const Move move = hunches_.remembered;
                    move != Move::null() && core_.isLegal(move) &&
                    !(skipsQuiets_ && isQuiet(core_, move))) {
                    return move;
                }
                [[fallthrough]];
            case Stage::RankCaptures:
                rankCaptures();
                stage_ = Stage::Captures;
                [[fallthrough]];
            case Stage::Captures:
                while (given_ < end_) {
                    const Move move = takeBest();
                    if (!hunches_.weighsExchanges || exchangeHolds(core_, weights_, move, -kEven))
                        return move;
                    moves_[losing_++] = move;
                }
                if (!skipsQuiets_) rankQuiets();
                stage_ = Stage::Quiets;
                [[fallthrough]];
            case Stage::Quiets:
                if (given_ < end_ && !skipsQuiets_) return takeBest();
                given_ = 0;
                stage_ = Stage::LosingCaptures;
                [[fallthrough]];
            case Stage::LosingCaptures:
                if (given_ < losing_) return moves_[given_++];
        }
        return Move::null();
    }

private:
    enum class Stage : std::uint8_t { Remembered, RankCaptures, Captures, Quiets, LosingCaptures };
    /// A trade that loses no more than this, such as a bishop for a knight, is even.
    static constexpr int kEven = 40;

    void rankCaptures() {
        MoveList moves;
        core_.generate(moves, MoveFilter::CapturesAndPromotions);
        for (const Move move : moves) {
            if (move == hunches_.remembered) continue;
            add(move, 32 * immediateGain(core_, weights_, move) +
                          history_.captureMerit(core_, move) / 2 -
                          std::min(weights_.kinds[core_.kindAt(move.from())].value, 1000));
        }
    }

    [[gnu::flatten]] void rankQuiets() {
        MoveList moves;
        core_.generate(moves);
        const Side side = core_.sideToMove();
        const History::Context context = hunches_.context;
        const Hunches<Bits> hunches = hunches_;
        const Bits enemies = core_.pieces(opponent(side));
        const bool hasGoals = !core_.tables().goals.empty();
        int end = end_;
        for (const Move move : moves) {
            if (has(enemies, move.to()) || move == hunches.remembered ||
                move.type() == Move::Type::Promotion || move.type() == Move::Type::EnPassant)
                continue;
            const auto& placement =
                weights_.kinds[core_.kindAt(move.from())].placement[index(side)];
            const Tapered change = unpacked(placement[move.to()] - placement[move.from()]);
            int rank = history_.quietMerit(core_, context, move) + 4 * (change.early + change.late);
            rank += move == hunches.killer ? History::kLimit : 0;
            const Bits risky = hunches.threats.byCheaper[core_.kindAt(move.from())];
            const Bits watched = hunches.threats.byAny;
            const int safety = 4 * (has(risky, move.from()) - has(risky, move.to())) +
                               has(watched, move.from()) - 2 * has(watched, move.to());
            rank += safety * (History::kLimit / 4);
            if (checksDirectly(core_, move)) rank += History::kLimit / 4;
            if (hasGoals && reachesGoal(core_, move)) rank += 16 * History::kLimit;
            moves_[end] = move;
            ranks_[end++] = rank;
        }
        end_ = end;
    }

    void add(Move move, int rank) {
        moves_[end_] = move;
        ranks_[end_++] = rank;
    }

    Move takeBest() {
        // Rank and place in one number, so that the scan has no branch.
        std::int64_t best = std::numeric_limits<std::int64_t>::min();
        for (int at = given_; at < end_; ++at) {
            best = std::max(best, std::int64_t{ranks_[at]} * MoveList::kCapacity + at);
        }
        const std::size_t at = best & (MoveList::kCapacity - 1);
        const Move move = moves_[at];
        moves_[at] = moves_[given_];
        ranks_[at] = ranks_[given_++];
        return move;
    }

    const Core<Bits>& core_;
    const Weights& weights_;
    const History& history_;
    Hunches<Bits> hunches_;
    Stage stage_ = Stage::Remembered;
    bool skipsQuiets_ = false;
    int losing_ = 0;  ///< Losing captures wait at the front, in the places of moves already given.
    int given_ = 0;
    int end_ = 0;
    std::array<Move, MoveList::kCapacity> moves_;
    std::array<int, MoveList::kCapacity> ranks_;
};

}  // namespace wc::ai
