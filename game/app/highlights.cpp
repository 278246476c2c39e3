#include "app/highlights.hpp"

#include <algorithm>

namespace wc::app {
namespace {

constexpr std::size_t kMostMoments = 7;
constexpr int kClosingPlies = 3;
/// A cut over no more plies than this would be more confusing than they are long.
constexpr int kShortestCut = 1;
constexpr int kCheckBonus = 150;
constexpr int kMarkBonus = 600;

struct Moment {
    int ply = 0;
    int worth = 0;  ///< In centipawns.
};

bool isMarked(const RecordedMove& move) {
    constexpr std::array<std::uint8_t, 3> kGoodBrilliantBlunder{1, 3, 4};
    return std::ranges::find_first_of(move.marks, kGoodBrilliantBlunder) != move.marks.end();
}

int materialAtStake(const Position& position, Move move) {
    const std::vector<PieceKind>& kinds = position.variant().kinds;
    const MoveEffect effect = position.effectOf(move);
    int worth = effect.promotion ? kinds[*effect.promotion].value : 0;
    if (effect.victim) {
        const int victim = kinds[effect.victim->piece.kind].value;
        // A small piece that fells a great one makes the better scene.
        worth += victim + std::max(victim - kinds[effect.mover.piece.kind].value, 0) / 2;
    }
    return worth;
}

}  // namespace

std::vector<Passage> highlightsOf(const Record& record, int first) {
    const int length = static_cast<int>(record.line.moves.size());
    const int closing = std::max(length - kClosingPlies, first);
    std::vector<Moment> moments;
    Position position = record.startPosition();
    for (int ply = 0; ply < closing; ++ply) {
        const RecordedMove& recorded = record.line.moves[ply];
        int worth = recorded.move == Move::null() ? 0 : materialAtStake(position, recorded.move);
        position.make(recorded.move);
        if (isMarked(recorded)) worth += kMarkBonus;
        if (ply < first || worth <= 0) continue;
        moments.push_back({ply, worth + (position.inCheck() ? kCheckBonus : 0)});
    }
    std::ranges::stable_sort(moments, std::greater{}, &Moment::worth);
    moments.resize(std::min(moments.size(), kMostMoments));
    std::ranges::sort(moments, {}, &Moment::ply);

    std::vector<Passage> passages;
    const auto add = [&](Passage passage) {
        if (!passages.empty() && passage.first <= passages.back().end + kShortestCut) {
            passages.back().end = passage.end;
        } else {
            passages.push_back(passage);
        }
    };
    // With the move that led to it.
    for (const Moment& moment : moments) add({std::max(moment.ply - 1, first), moment.ply + 1});
    add({closing, length});
    return passages;
}

}  // namespace wc::app
