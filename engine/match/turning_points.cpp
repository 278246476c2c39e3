#include "match/turning_points.hpp"

#include <algorithm>

namespace wc {
namespace {

// In a level game, about a pawn and a quarter, and two and a half.
constexpr float kMistake = 0.11F;
constexpr float kBlunder = 0.22F;
/// A longer win than this is not one that a player is blamed for missing.
constexpr int kPlainWin = 3;

}  // namespace

std::optional<Flaw> flawOf(Move move, Side mover, const Appraisal& before, const Appraisal& after) {
    if (before.line.empty() || before.line.front() == move) return std::nullopt;
    const float cost = before.prospects(mover) - after.prospects(mover);
    const bool hadPlainWin = before.win && before.winsFor(mover) && before.win->moves <= kPlainWin;
    if (hadPlainWin && !after.win) return Flaw::MissedWin;
    if (cost >= kBlunder) return Flaw::Blunder;
    if (cost >= kMistake) return Flaw::Mistake;
    return std::nullopt;
}

std::vector<TurningPoint> turningPoints(std::span<const Move> moves, Side firstMover,
                                        const Appraisals& appraisals) {
    std::vector<TurningPoint> points;
    for (int ply = 0; ply < std::ssize(moves) && ply + 1 < std::ssize(appraisals); ++ply) {
        const std::optional<Appraisal>& before = appraisals[ply];
        const std::optional<Appraisal>& after = appraisals[ply + 1];
        if (!before || !after || moves[ply] == Move::null()) continue;
        const Side mover = ply % 2 == 0 ? firstMover : opponent(firstMover);
        if (const std::optional<Flaw> flaw = flawOf(moves[ply], mover, *before, *after))
            points.push_back(
                {ply, mover, *flaw, before->prospects(mover) - after->prospects(mover)});
    }
    std::ranges::stable_sort(points, std::greater(), &TurningPoint::cost);
    points.resize(std::min(points.size(), kMostTurningPoints));
    std::ranges::sort(points, {}, &TurningPoint::ply);
    return points;
}

}  // namespace wc
