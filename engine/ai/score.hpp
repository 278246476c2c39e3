#pragma once

namespace wc::ai {

/// Each ply keeps its moves on the stack, and a thread's stack may be as small as 2 MB.
constexpr int kMaxPly = 100;

/// A win `n` plies from the root scores kWin - n, by mate or by any other ending.
constexpr int kWin = 32000;
constexpr int kInfinite = kWin + 1;
/// No evaluation reaches this, and every forced win does.
constexpr int kForcedWin = kWin - 2 * kMaxPly;

constexpr int winIn(int plies) { return kWin - plies; }
constexpr int lossIn(int plies) { return plies - kWin; }
constexpr bool isDecisive(int score) { return score >= kForcedWin || score <= -kForcedWin; }

}  // namespace wc::ai
