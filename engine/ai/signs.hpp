#pragma once

#include "ai/terms.hpp"

/// A sign is a feature that has no weight in the sum: only a network is told of it. Signs are
/// numbered on from the terms.
namespace wc::ai {

struct Weights;

/// Counts of squares stop at these.
constexpr int kMostSafeMoves = 7;
constexpr int kMostAroundRoyal = 8;

/// The first sign of each table of one kind of piece.
struct KindSigns {
    Term outnumbered = 0;
    Term tied = 0;              ///< Attacked, and defended by no pawn.
    Term besideEnemyRoyal = 0;  ///< Alone, and defended.

    // Of an officer or a guard.
    Term dearestInDanger = 0;  ///< By how many are in danger: one, or more.
    Term safeMoves = 0;        ///< By their number; and again, for a piece that is in danger.
    /// One piece screens it from the royal, or from a dearer piece: by the screen's side and kind.
    Term screens = 0;
};

struct GeneralSigns {
    Term lead = 0;  ///< The sum itself.
    Term levers = 0;
    // By the number of squares around the royal piece.
    Term flights = 0;
    Term watched = 0;
    Term overrun = 0;  ///< For each that is attacked twice; and that is not defended twice.
};

/// Returns how many terms and signs there are together.
int numberSigns(Weights& weights);

}  // namespace wc::ai
