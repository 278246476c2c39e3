#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "ai/large_pages.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// How often each move has refuted another so far.
class History {
public:
    static constexpr int kLimit = 16384;
    /// Merits by the piece that moves and its target, as answers to one earlier move.
    using Answers = std::int16_t*;
    struct Context {
        std::array<Answers, 3> answers{};  ///< To the moves one, two and four plies ago.
        Bits128 threatened = 0;
    };

    /// The nearer a merit is to the limit, the less it moves toward it.
    static void adjust(std::int16_t& merit, int bonus) {
        merit += bonus - merit * std::abs(bonus) / kLimit;
    }

    void reset(const Variant& variant) {
        squares_ = variant.board.size();
        kinds_ = static_cast<int>(variant.kinds.size());
        arrivals_ = 2 * kinds_ * squares_;
        // On a large board, earlier moves share rows: the whole table would not fit any cache.
        rows_ = std::min(arrivals_, 2'000'000 / arrivals_ | 1);
        quiets_.assign(8 * squares_ * squares_, 0);
        captures_.assign(arrivals_ * (kinds_ + 1), 0);
        answers_.assign((rows_ + 1) * arrivals_, 0);
    }

    /// Where no move went before.
    Answers unprompted() { return &answers_[rows_ * arrivals_]; }
    /// Of a move that is about to be made.
    template <typename Bits>
    Answers answersTo(const Core<Bits>& core, Move move) {
        const int arrival = arrivalOf(core, move);
        return &answers_[(arrival < rows_ ? arrival : arrival % rows_) * arrivals_];
    }

    /// Where the merits of a quiet move are kept; they can be changed after it has been made.
    using Merits = std::array<std::int16_t*, 4>;

    /// For the merits of many quiet moves of one position.
    class Reader {
    public:
        Reader(const History& history, Side side, const Context& context)
            : squares_(history.squares_),
              quiets_(&history.quiets_[4 * index(side) * squares_ * squares_]),
              last_(context.answers[0] + index(side) * squares_),
              second_(context.answers[1] + index(side) * squares_),
              fourth_(context.answers[2] + index(side) * squares_) {}

        /// `peril` is as perilOf gives it.
        int merit(Kind kind, Square from, Square to, std::size_t peril) const {
            const std::size_t arrival = 2 * squares_ * kind + to;
            return quiets_[(peril * squares_ + from) * squares_ + to] + last_[arrival] +
                   second_[arrival] + fourth_[arrival] / 2;
        }

    private:
        std::size_t squares_;
        const std::int16_t* quiets_;
        const std::int16_t* last_;
        const std::int16_t* second_;
        const std::int16_t* fourth_;
    };

    /// Whether a move leaves a threatened square, and whether it enters one.
    template <typename Bits>
    static int perilOf(Bits threatened, Move move) {
        return 2 * has(threatened, move.from()) + has(threatened, move.to());
    }

    template <typename Bits>
    int quietMerit(const Core<Bits>& core, const Context& context, Move move) const {
        return Reader(*this, core.sideToMove(), context)
            .merit(core.kindAt(move.from()), move.from(), move.to(),
                   perilOf(static_cast<Bits>(context.threatened), move));
    }
    template <typename Bits>
    Merits meritsOf(const Core<Bits>& core, const Context& context, Move move) {
        const int arrival = arrivalOf(core, move);
        const auto& [last, second, fourth] = context.answers;
        return {&quiets_[journeyOf(core, context, move)], last + arrival, second + arrival,
                fourth + arrival};
    }
    static void reward(const Merits& merits, int bonus) {
        adjust(*merits[0], bonus);
        adjust(*merits[1], bonus);
        adjust(*merits[2], bonus);
        adjust(*merits[3], bonus / 2);
    }

    template <typename Bits>
    int captureMerit(const Core<Bits>& core, Move move) const {
        return captures_[captureOf(core, move)];
    }
    template <typename Bits>
    void rewardCapture(const Core<Bits>& core, Move move, int bonus) {
        adjust(captures_[captureOf(core, move)], bonus);
    }

private:
    template <typename Bits>
    int arrivalOf(const Core<Bits>& core, Move move) const {
        return (core.kindAt(move.from()) * 2 + index(core.sideToMove())) * squares_ + move.to();
    }
    template <typename Bits>
    int journeyOf(const Core<Bits>& core, const Context& context, Move move) const {
        const int table =
            4 * index(core.sideToMove()) + perilOf(static_cast<Bits>(context.threatened), move);
        return (table * squares_ + move.from()) * squares_ + move.to();
    }
    template <typename Bits>
    int captureOf(const Core<Bits>& core, Move move) const {
        return arrivalOf(core, move) * (kinds_ + 1) + std::min<int>(core.victim(move), kinds_);
    }

    int squares_ = 0;
    int kinds_ = 0;
    int arrivals_ = 0;
    int rows_ = 0;
    std::vector<std::int16_t> quiets_;
    std::vector<std::int16_t> captures_;
    std::vector<std::int16_t, LargePages<std::int16_t>> answers_;
};

}  // namespace wc::ai
