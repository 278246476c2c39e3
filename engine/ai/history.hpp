#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "ai/large_pages.hpp"
#include "rules/core.hpp"

namespace wc::ai {

/// How often each move has refuted another so far, and how far the evaluation has been off.
class History {
public:
    static constexpr int kLimit = 16384;
    /// Merits by the piece that moves and its target, as answers to one earlier move.
    using Answers = std::int16_t*;
    /// To the last move, and to the one before.
    using Context = std::array<Answers, 2>;

    void reset(const Variant& variant) {
        squares_ = variant.board.size();
        kinds_ = static_cast<int>(variant.kinds.size());
        arrivals_ = 2 * kinds_ * squares_;
        // On a large board, earlier moves share rows: the whole table would not fit any cache.
        rows_ = std::min(arrivals_, 2'000'000 / arrivals_ | 1);
        quiets_.assign(2 * squares_ * squares_, 0);
        captures_.assign(arrivals_ * (kinds_ + 1), 0);
        answers_.assign((rows_ + 1) * arrivals_, 0);
        corrections_.assign(2 * kCorrections, 0);
    }

    /// Where no move went before.
    Answers unprompted() { return &answers_[rows_ * arrivals_]; }
    /// Of a move that is about to be made.
    template <typename Bits>
    Answers answersTo(const Core<Bits>& core, Move move) {
        const int arrival = arrivalOf(core, move);
        return &answers_[(arrival < rows_ ? arrival : arrival % rows_) * arrivals_];
    }

    template <typename Bits>
    int quietMerit(const Core<Bits>& core, const Context& context, Move move) const {
        const int arrival = arrivalOf(core, move);
        return quiets_[journeyOf(core, move)] + context[0][arrival] + context[1][arrival];
    }
    template <typename Bits>
    void rewardQuiet(const Core<Bits>& core, const Context& context, Move move, int bonus) {
        adjust(quiets_[journeyOf(core, move)], bonus);
        for (const Answers answers : context) adjust(answers[arrivalOf(core, move)], bonus);
    }

    template <typename Bits>
    int captureMerit(const Core<Bits>& core, Move move) const {
        return captures_[captureOf(core, move)];
    }
    template <typename Bits>
    void rewardCapture(const Core<Bits>& core, Move move, int bonus) {
        adjust(captures_[captureOf(core, move)], bonus);
    }

    /// In centipawns, for positions with these pawns.
    int correction(Side side, std::uint64_t pawnKey) const {
        return corrections_[correctionOf(side, pawnKey)] / 192;
    }
    void noteError(Side side, std::uint64_t pawnKey, int error, int depth) {
        adjust(corrections_[correctionOf(side, pawnKey)],
               std::clamp(2 * error * depth, -kLimit / 4, kLimit / 4));
    }

private:
    static constexpr int kCorrections = 1 << 14;

    /// The nearer a merit is to the limit, the less it moves toward it.
    static void adjust(std::int16_t& merit, int bonus) {
        merit += bonus - merit * std::abs(bonus) / kLimit;
    }
    static std::size_t correctionOf(Side side, std::uint64_t pawnKey) {
        return pawnKey % kCorrections * 2 + index(side);
    }
    template <typename Bits>
    int arrivalOf(const Core<Bits>& core, Move move) const {
        return (core.kindAt(move.from()) * 2 + index(core.sideToMove())) * squares_ + move.to();
    }
    template <typename Bits>
    int journeyOf(const Core<Bits>& core, Move move) const {
        return (index(core.sideToMove()) * squares_ + move.from()) * squares_ + move.to();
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
    std::vector<std::int16_t> corrections_;
};

}  // namespace wc::ai
