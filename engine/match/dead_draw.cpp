#include "match/dead_draw.hpp"

#include <cstdlib>

namespace wc {
namespace {

constexpr int kLevelScore = 30;
constexpr int kOpeningMoves = 30;
constexpr std::size_t kFewPieces = 7;
constexpr int kLevelAndIdle = 16;
constexpr int kLevelAndBare = 12;
/// Longer than any built-in game's own limit; a player's script may have none.
constexpr int kIdleWhateverTheScore = 160;

}  // namespace

void DeadDrawWatch::note(const Position& position, Move move, const Appraisal& after) {
    if (move == Move::null()) return;
    const Variant& variant = position.variant();
    const MoveEffect effect = position.effectOf(move);
    const int files = variant.board.files;
    const bool advances = variant.kinds[effect.mover.piece.kind].pawnLike &&
                          effect.mover.from / files != effect.mover.to / files;
    idlePlies_ = effect.victim || advances ? 0 : idlePlies_ + 1;
    levelPlies_ = std::abs(after.score) <= kLevelScore ? levelPlies_ + 1 : 0;
    fewPieces_ = position.pieces().size() <= kFewPieces;
    openingIsOver_ = position.moveNumber() > kOpeningMoves;
    winInSight_ = after.win.has_value();
}

bool DeadDrawWatch::dead() const {
    if (fewPieces_ && levelPlies_ >= kLevelAndBare) return true;
    if (openingIsOver_ && levelPlies_ >= kLevelAndIdle && idlePlies_ >= kLevelAndIdle) return true;
    return idlePlies_ >= kIdleWhateverTheScore && !winInSight_;
}

}  // namespace wc
