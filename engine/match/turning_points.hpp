#pragma once

#include <span>

#include "match/appraisal.hpp"

namespace wc {

enum class Flaw { Mistake, Blunder, MissedWin };

/// What is wrong with a move, by the appraisals on either side of it. The move that the search
/// would itself have played has no flaw, whatever is found afterwards.
std::optional<Flaw> flawOf(Move move, Side mover, const Appraisal& before, const Appraisal& after);

struct TurningPoint {
    int ply = 0;  ///< The moves before it.
    Side mover = Side::White;
    Flaw flaw = Flaw::Mistake;
    float cost = 0.0F;  ///< The mover's loss of prospects.
    bool operator==(const TurningPoint&) const = default;
};

constexpr std::size_t kMostTurningPoints = 8;

/// The costliest flawed moves among those appraised so far, in the order of play.
std::vector<TurningPoint> turningPoints(std::span<const Move> moves, Side firstMover,
                                        const Appraisals& appraisals);

}  // namespace wc
