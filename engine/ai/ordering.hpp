#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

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

/// How promising each quiet move of one position is.
template <typename Bits>
class QuietRanker {
public:
    QuietRanker(const Core<Bits>& core, const Weights& weights, const History& history,
                const Hunches<Bits>& hunches)
        : core_(core),
          reader_(history, core.sideToMove(), hunches.context),
          killer_(hunches.killer),
          watched_(hunches.threats.byAny),
          hasGoals_(!core.tables().goals.empty()) {
        const Side side = core.sideToMove();
        const Square prey = core.royalSquare(opponent(side));
        for (Kind kind = 0, kinds = core.tables().kinds; kind < kinds; ++kind) {
            kinds_[kind] = {weights.kinds[kind].appeal[index(side)].data(),
                            hunches.threats.byCheaper[kind],
                            prey == kNoSquare ? 0 : core.tables().of(side, kind).to[prey].threats};
        }
    }

    int rank(Move move) const {
        const Square from = move.from();
        const Square to = move.to();
        const Kind kind = core_.kindAt(from);
        const auto& [appeal, risky, aiming] = kinds_[kind];
        const int safety =
            4 * (has(risky, from) - has(risky, to)) + has(watched_, from) - 2 * has(watched_, to);
        int rank = reader_.merit(kind, from, to, History::perilOf(watched_, move)) + appeal[to] -
                   appeal[from] + safety * (History::kLimit / 10) +
                   (move == killer_ ? History::kLimit * 3 / 2 : 0);
        if (has(aiming, to) && checksDirectly(core_, move)) rank += History::kLimit / 4;
        if (hasGoals_ && reachesGoal(core_, move)) rank += 16 * History::kLimit;
        return rank;
    }

private:
    struct OfKind {
        const int* appeal;
        Bits risky;
        Bits aiming;  ///< At the enemy royal, whatever is in the way.
    };

    const Core<Bits>& core_;
    History::Reader reader_;
    Move killer_;
    Bits watched_;
    bool hasGoals_;
    std::array<OfKind, kMaxKinds> kinds_;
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
                    if (!hunches_.weighsExchanges ||
                        exchangeHolds(core_, weights_, move, -kEvenTrade))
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

    void rankCaptures() {
        MoveList moves;
        core_.generate(moves, MoveFilter::CapturesAndPromotions);
        for (const Move move : moves) {
            if (move == hunches_.remembered) continue;
            const int rank = 32 * immediateGain(core_, weights_, move) +
                             history_.captureMerit(core_, move) / 2 -
                             std::min(weights_.kinds[core_.kindAt(move.from())].value, 1000);
            moves_[end_] = move;
            standings_[end_] = standingOf(rank, end_);
            ++end_;
        }
    }

    void rankQuiets() {
        MoveList moves;
        core_.generate(moves);
        end_ = runWith(core_.tables().bitInstructions, [&] {
            const QuietRanker<Bits> ranker(core_, weights_, history_, hunches_);
            const Bits enemies = core_.pieces(opponent(core_.sideToMove()));
            const Move remembered = hunches_.remembered;
            int end = end_;
            for (const Move move : moves) {
                if (has(enemies, move.to()) || move == remembered ||
                    move.type() == Move::Type::Promotion || move.type() == Move::Type::EnPassant)
                    continue;
                standings_[end] = standingOf(ranker.rank(move), end);
                moves_[end++] = move;
            }
            return end;
        });
    }

    /// Rank and place in one number, so that the scan for the best has no branch. The bounds on
    /// weights and on merits keep a rank within a million, so that it fits.
    static int standingOf(int rank, int place) { return rank * MoveList::kCapacity + place; }

    Move takeBest() {
        int best = standings_[given_];
        for (int at = given_ + 1; at < end_; ++at) best = std::max(best, standings_[at]);
        const int at = best & (MoveList::kCapacity - 1);
        const Move move = moves_[at];
        moves_[at] = moves_[given_];
        standings_[at] = standings_[given_] + at - given_;
        ++given_;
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
    std::array<int, MoveList::kCapacity> standings_;
};

}  // namespace wc::ai
