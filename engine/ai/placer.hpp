#pragma once

#include <algorithm>
#include <cmath>

#include "ai/survey.hpp"

namespace wc::ai {

inline int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// Weighs one side's piece on each square.
class Placer {
public:
    Placer(const Variant& variant, Side side, const Survey& survey, const KindWeights& weights)
        : variant_(variant),
          board_(variant.board),
          side_(side),
          survey_(survey),
          weights_(weights) {
        for (Bits128 rest = survey.starts; rest != 0;) {
            startRank_ = std::max(startRank_, advanceOf(popLowest(rest)));
        }
    }

    Tapered weigh(Square square) const {
        switch (weights_.role) {
            case Role::Royal:
                return survey_.crossesMiddle ? roamingRoyal(square) : palaceRoyal(square);
            case Role::Pawn:
                return pawn(square);
            case Role::Soldier:
                return soldier(square);
            case Role::Guard:
                return {rounded(12 * scope(square)), rounded(8 * scope(square))};
            case Role::Officer:
                return officer(square);
        }
        return {};
    }

private:
    int advanceOf(Square square) const { return ai::advanceOf(board_, side_, square); }
    double fileMiddleness(Square square) const {
        return middleness(board_.fileOf(square), board_.files);
    }
    double centrality(Square square) const {
        return (fileMiddleness(square) + middleness(board_.rankOf(square), board_.ranks)) / 2;
    }
    /// Above 0 where the piece reaches more squares than it usually does.
    double scope(Square square) const {
        return count(survey_.targets[square]) / survey_.meanTargets - 1;
    }

    Tapered roamingRoyal(Square square) const {
        // Safest on a wing of its own rank, but a step short of the corner.
        const int fromEdge =
            std::min(board_.fileOf(square), board_.files - 1 - board_.fileOf(square));
        const int wing = fromEdge == 0 ? 25 : fromEdge == 1 ? 40 : fromEdge == 2 ? 8 : 0;
        const int strayed = std::clamp(advanceOf(square) - startRank_, 0, 4);
        return {wing - 25 * strayed, rounded(70 * centrality(square)) - 35};
    }

    Tapered palaceRoyal(Square square) const {
        if (has(survey_.starts, square)) return {20, 5};
        return Tapered{-30, -5} * std::max(0, advanceOf(square) - startRank_);
    }

    Tapered pawn(Square square) const {
        const int steps = std::max(0, advanceOf(square) - startRank_);
        const double middle = fileMiddleness(square);
        const double central = middle * middle * middle;
        const int space = steps == 0 ? 0 : steps == 1 ? 6 : 30 + std::min(steps - 2, 2) * 3;
        const int wingPush = middle < 0.5 ? -3 * std::min(steps, 2) : 0;
        return {rounded(central * space) + wingPush, weights_.value / 8 + 3 * steps};
    }

    /// It gains by the moves that it has won, and by nearing the enemy's middle; on the last rank
    /// it has run past the fight.
    Tapered soldier(Square square) const {
        const int steps = std::max(0, advanceOf(square) - startRank_);
        const bool spent = advanceOf(square) == board_.ranks - 1;
        const bool widened = count(survey_.targets[square]) > 1;
        const double middle = fileMiddleness(square);
        int percent = rounded(middle * 12) + (steps > 0 && middle > 0 && middle < 1 ? 14 : 0);
        if (widened) percent += 40 + rounded(middle * 14 * std::min(steps, 4));
        if (spent) percent = 10;
        return {weights_.value * (percent - 30) / 100, weights_.value * percent / 100};
    }

    Tapered officer(Square square) const {
        const double central = centrality(square) - 0.5;
        const double fromScope = 14 * std::clamp(scope(square), -1.0, 1.0);
        const bool atHome = advanceOf(square) <= startRank_;
        if (weights_.hops) {
            // It works from afar, and best against the middle.
            const bool afar = advanceOf(square) * 2 < board_.ranks;
            return {(fileMiddleness(square) == 1 ? 25 : 0) + (afar ? 10 : 0), 0};
        }
        if (weights_.minor) {
            const int base = rounded(fromScope + 24 * central);
            return {base * 3 / 4 - (atHome ? 12 : 0), base};
        }
        if (weights_.runsOnFiles) {
            // With no castling to bring it out, it has to be developed like any other.
            if (!variant_.rules.castling && has(survey_.starts, square)) return {-35, 0};
            const bool seventh = advanceOf(square) == board_.ranks - 2;
            return {rounded(12 * fileMiddleness(square)) - 6 + (seventh ? 12 : 0),
                    seventh ? 15 : 0};
        }
        return {rounded(fromScope / 2 + 6 * central), rounded(fromScope + 24 * central)};
    }

    const Variant& variant_;
    const Board& board_;
    Side side_;
    const Survey& survey_;
    const KindWeights& weights_;
    int startRank_ = 0;
};

}  // namespace wc::ai
