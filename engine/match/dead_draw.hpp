#pragma once

#include "match/appraisal.hpp"
#include "rules/position.hpp"

namespace wc {

/// Follows one game, move by move, and tells when nothing more will come of it.
class DeadDrawWatch {
public:
    /// `position` is the one before the move.
    void note(const Position& position, Move move, const Appraisal& after);
    bool dead() const;

private:
    int levelPlies_ = 0;
    int idlePlies_ = 0;  ///< Since a capture, or a pawn's advance.
    bool fewPieces_ = false;
    bool openingIsOver_ = false;
    bool winInSight_ = false;
};

}  // namespace wc
