#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "ai/tree.hpp"

namespace wc::ai {

/// Once a card has struck that the search knew nothing of, its line may be illegal.
template <typename Bits>
std::size_t pliesForeseen(const Core<Bits>& core, bool blind) {
    if (!core.variant().deck) return kMaxPly;
    const int move = core.moveNumber();
    const int nextTurning = move + kMovesBetweenCards - (move - 1) % kMovesBetweenCards;
    const int due =
        blind && core.foretold() ? core.foretold()->dueAtMove : nextTurning + kMovesOfWarning;
    return 2 * (due - move) - index(core.sideToMove());
}

/// One thread's iterative deepening at the root, where a level's prejudices count.
template <typename Bits>
class Deepening {
public:
    Deepening(const Core<Bits>& core, Expedition& expedition, Notebook& notebook, bool leads)
        : expedition_(expedition),
          request_(expedition.request),
          tree_(core, expedition, notebook, leads),
          leads_(leads),
          foreseen_(pliesForeseen(core, request_.blind)) {
        const std::vector<Move> moves = tree_.rootMoves();
        const auto isAsked = [&](Move move) {
            return std::ranges::count(request_.among, move) > 0;
        };
        const bool restricted = std::ranges::any_of(moves, isAsked);
        for (const Move move : moves) {
            if (!restricted || isAsked(move))
                candidates_.push_back({{{move}}, tree_.prejudice(move)});
        }
        lines_ = std::min<std::size_t>(std::max(request_.lines, 1), candidates_.size());
    }

    /// The position must have a move.
    Choice run() {
        int steadyIterations = 0;
        for (int depth = 1; depth <= std::min(expedition_.level.depth, kMaxPly - 1); ++depth) {
            const Move before = candidates_.front().move();
            tree_.startIteration(depth);
            for (std::size_t line = 0; line < lines_ && !tree_.stopped(); ++line) {
                aspire(std::span(candidates_).subspan(line), depth);
            }
            if (tree_.stopped()) break;
            std::stable_sort(candidates_.begin(), candidates_.begin() + lines_,
                             [](const Candidate& one, const Candidate& other) {
                                 return one.standing() > other.standing();
                             });
            depth_ = depth;
            steadyIterations = candidates_.front().move() == before ? steadyIterations + 1 : 0;
            if (!leads_) continue;
            if (request_.onProgress) request_.onProgress(choice());
            if (isSettled(steadyIterations)) break;
        }
        return choice();
    }

private:
    struct Candidate {
        Line line;
        int prejudice = 0;
        std::uint64_t nodes = 0;

        Move move() const { return line.moves.front(); }
        int standing() const { return judged(line.score); }
        /// No prejudice hides a forced win or loss.
        int judged(int score) const {
            if (isDecisive(score)) return score;
            return std::clamp(score + prejudice, 1 - kForcedWin, kForcedWin - 1);
        }
        /// The true score that is judged as `standing`.
        int unjudged(int standing) const {
            if (isDecisive(standing)) return standing;
            return std::clamp(standing - prejudice, -kForcedWin, kForcedWin - 1);
        }
    };

    /// Brings the best to the front, trying a window around the last iteration's score first.
    void aspire(std::span<Candidate> candidates, int depth) {
        constexpr int kWidest = 600;
        const int expected = candidates.front().standing();
        const bool narrow =
            depth > 3 && !isDecisive(expected) && request_.techniques.has(Technique::Aspiration);
        int width = 10 + std::abs(expected) / 16;
        int alpha = narrow ? std::max(expected - width, -kInfinite) : -kInfinite;
        int beta = narrow ? std::min(expected + width, kInfinite) : kInfinite;
        int surprises = 0;  // A move that keeps beating the window needs less proof.
        while (true) {
            const int best =
                searchAll(candidates, alpha, beta, std::max(1, depth - std::min(surprises, 3)));
            if (tree_.stopped() || (best > alpha && best < beta)) return;
            width += width * 2 / 3;
            const bool giveUp = width > kWidest || isDecisive(best);
            surprises = best <= alpha || isDecisive(best) ? 0 : surprises + 1;
            if (best <= alpha) {
                if (!giveUp) beta = (alpha + beta + 1) / 2;
                alpha = giveUp ? -kInfinite : std::max(best - width, -kInfinite);
            } else {
                beta = giveUp ? kInfinite : std::min(best + width, kInfinite);
            }
        }
    }

    /// The best move so far goes first, so a part of one pass is worth keeping.
    int searchAll(std::span<Candidate> candidates, int alpha, int beta, int depth) {
        int best = -kInfinite;
        for (auto each = candidates.begin(); each != candidates.end() && best < beta; ++each) {
            const int floor = each->unjudged(std::max(alpha, best));
            const int ceiling = std::max(each->unjudged(beta), floor + 1);
            const std::uint64_t nodesBefore = tree_.nodes();
            const int score = tree_.searchRootMove(each->move(), floor, ceiling, depth,
                                                   each - candidates.begin());
            each->nodes += tree_.nodes() - nodesBefore;
            if (tree_.stopped()) break;
            best = std::max(best, each->judged(score));
            if (score <= floor) continue;

            Line& line = each->line;
            line.score = score;
            line.moves.resize(1);
            line.moves.insert(line.moves.end(), tree_.continuation().begin(),
                              tree_.continuation().end());
            std::rotate(candidates.begin(), each, each + 1);
        }
        return best;
    }

    bool isSettled(int steadyIterations) const {
        const Candidate& best = candidates_.front();
        const int pliesToEnd = kWin - std::abs(best.line.score);
        if (best.line.score > 0 && pliesToEnd < 2 * request_.mateIn) return true;
        // The margin lets a quicker win show through the reductions.
        if (lines_ == 1 && depth_ >= 2 * pliesToEnd + 4) return true;
        // A forced move needs only a score, by which to answer a draw offer.
        const bool plays = !expedition_.level.analyst || request_.clock;
        if (plays && candidates_.size() == 1 && depth_ >= 4) return true;
        const auto share =
            static_cast<int>(100 * best.nodes / std::max<std::uint64_t>(tree_.nodes(), 1));
        return expedition_.budget.isEnough(steadyIterations, share);
    }

    Choice choice() const {
        const Candidate& best = candidates_.front();
        Choice choice{best.move(),
                      best.line.score,
                      depth_,
                      tree_.nodes() + expedition_.helpersNodes,
                      tree_.selectiveDepth(),
                      expedition_.table.fill()};
        for (std::size_t line = 0; line < lines_; ++line) {
            std::vector<Move>& moves = choice.lines.emplace_back(candidates_[line].line).moves;
            moves.resize(std::min(moves.size(), foreseen_));
        }
        return choice;
    }

    Expedition& expedition_;
    const Request& request_;
    Tree<Bits> tree_;
    bool leads_;
    std::size_t foreseen_;
    std::vector<Candidate> candidates_;
    std::size_t lines_ = 1;
    int depth_ = 0;
};

}  // namespace wc::ai
