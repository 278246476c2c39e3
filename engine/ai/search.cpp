#include "ai/search.hpp"

#include <algorithm>
#include <bit>

#include "ai/evaluation.hpp"
#include "ai/fallibility.hpp"
#include "ai/ordering.hpp"
#include "ai/table.hpp"

namespace wc::ai {
namespace {

int scoreOf(Verdict verdict, int ply) {
    return verdict == Verdict::Win ? winIn(ply) : verdict == Verdict::Loss ? lossIn(ply) : 0;
}

/// Grows with the logarithm of each. In integers, so that every machine plays the same game.
int lateMoveReduction(int depth, int tried) {
    const auto doubledLog = [](int number) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(number * number)));
    };
    return (doubledLog(depth) * doubledLog(tried) + 8) / 26;
}

/// Principal variation search. Once `stopped_` is set, every score is meaningless.
template <typename Bits>
class Search {
public:
    Search(const Core<Bits>& core, const Weights& weights, const Level& level, std::uint64_t seed,
           const std::atomic<Signal>& signal)
        : core_(core),
          weights_(weights),
          level_(level),
          signal_(signal),
          fallibility_(level, weights, Random(seed).stream(core.hash() + core.moveNumber())),
          table_(level.nodes) {
        core_.reserve(kMaxPly);
    }

    Choice run() {
        MovePicker<Bits> picker(core_, weights_, history_, 0, MoveFilter::All, Move::null());
        while (const auto move = picker.next()) {
            candidates_.push_back({*move, fallibility_.prejudice(core_, *move)});
        }
        if (candidates_.empty()) return {Move::null(), scoreOf(core_.withoutMoves().verdict, 0)};
        choice_.move = candidates_.front().move;

        // A forced move needs only a score, by which to answer a draw offer.
        const int deepest = candidates_.size() == 1 ? std::min(level_.depth, 4) : level_.depth;
        for (int depth = 1; depth <= deepest && !stopped_; ++depth) {
            deepen(depth);
            if (!stopped_) choice_.depth = depth;
            // The margin lets a quicker win show through the reductions.
            if (depth >= 2 * (kWin - std::abs(choice_.score)) + 2) break;
        }
        choice_.nodes = nodes_;
        return choice_;
    }

private:
    struct Candidate {
        Move move;
        int prejudice = 0;

        /// No prejudice hides a forced win or loss.
        int judged(int score) const {
            if (isDecisive(score)) return score;
            return std::clamp(score + prejudice, 1 - kForcedWin, kForcedWin - 1);
        }
        /// The true score that it must beat to be judged above `best`.
        int toBeat(int best) const {
            if (isDecisive(best)) return best;
            return std::clamp(best - prejudice, -kForcedWin, kForcedWin - 1);
        }
    };

    /// What is known of a node before its moves are tried.
    struct Node {
        int depth = 0;
        int ply = 0;
        int evaluation = 0;
        bool inCheck = false;
        bool principal = false;
        bool improving = false;
    };

    /// One iteration. The best move so far goes first, so a part of one is worth keeping.
    void deepen(int depth) {
        int best = -kInfinite;
        for (auto each = candidates_.begin(); each != candidates_.end(); ++each) {
            const bool first = each == candidates_.begin();
            const int alpha = each->toBeat(best);
            core_.make(each->move);
            int score = first ? aspire(depth) : -search(-alpha - 1, -alpha, depth - 1, 1);
            if (!first && score > alpha) score = -search(-kInfinite, -alpha, depth - 1, 1);
            core_.unmake();
            if (stopped_) return;
            if (score <= alpha) continue;
            best = each->judged(score);
            choice_.move = each->move;
            choice_.score = score;
            std::rotate(candidates_.begin(), each, each + 1);
        }
    }

    /// Scores the root move just made, trying a window around the last iteration's score first.
    int aspire(int depth) {
        for (int width = 30; depth > 4 && width < 500 && !isDecisive(choice_.score); width *= 4) {
            const int alpha = choice_.score - width;
            const int beta = choice_.score + width;
            const int score = -search(-beta, -alpha, depth - 1, 1);
            if (score > alpha && score < beta) return score;
        }
        return -search(-kInfinite, kInfinite, depth - 1, 1);
    }

    /// Counts a node, and gives its score if it needs no search.
    std::optional<int> enter(int ply) {
        const Signal signal = signal_.load(std::memory_order_relaxed);
        const bool spent = ++nodes_ > level_.nodes || signal == Signal::Hurry;
        stopped_ |= signal == Signal::Abandon || (spent && choice_.depth > 0);
        if (stopped_) return 0;

        const Verdict verdict = core_.searchVerdict();
        if (verdict == Verdict::Draw && core_.inCheck() && core_.countMoves() == 0) {
            return scoreOf(core_.withoutMoves().verdict, ply);
        }
        if (verdict != Verdict::None) return scoreOf(verdict, ply);
        if (ply >= kMaxPly - 1) return evaluate(core_, weights_);
        return std::nullopt;
    }

    int search(int alpha, int beta, int depth, int ply) {
        if (depth <= 0) return quiesce(alpha, beta, 0, ply);
        if (const auto score = enter(ply)) return *score;

        Node node{depth, ply};
        node.principal = beta - alpha > 1;
        alpha = std::max(alpha, lossIn(ply));
        beta = std::min(beta, winIn(ply));
        if (alpha >= beta) return alpha;

        const Entry entry = table_.find(core_.hash(), ply);
        if (!node.principal && entry.depth >= depth && entry.settles(alpha, beta)) {
            return entry.score;
        }
        node.inCheck = core_.inCheck();
        node.evaluation = evaluations_[ply] = node.inCheck ? -kInfinite : evaluationBy(entry);
        node.improving = !node.inCheck && (ply < 3 || node.evaluation > evaluations_[ply - 2]);
        if (const auto score = cutWithoutMoving(node, beta)) return *score;

        // Without a remembered move the order is poor; a shallower search will leave one.
        if (depth >= 5 && entry.move == Move::null()) --node.depth;
        return searchMoves(node, alpha, beta, entry.move);
    }

    int evaluationBy(const Entry& entry) const {
        const bool known = entry.bound != Bound::None && entry.evaluation != -kInfinite;
        return known ? entry.evaluation : evaluate(core_, weights_);
    }

    /// A position so good that it beats beta by a wide margin, or even after a pass.
    std::optional<int> cutWithoutMoving(const Node& node, int beta) {
        if (node.principal || node.inCheck || isDecisive(beta) || !hasOfficer())
            return std::nullopt;
        const int margin = 90 * node.depth - (node.improving ? 40 : 0);
        if (node.depth <= 6 && node.evaluation - margin >= beta) return node.evaluation;

        if (node.depth < 3 || node.evaluation < beta || core_.lastMove() == Move::null()) {
            return std::nullopt;
        }
        core_.make(Move::null());
        const int score = -search(-beta, 1 - beta, node.depth - 4 - node.depth / 4, node.ply + 1);
        core_.unmake();
        if (score < beta) return std::nullopt;
        return isDecisive(score) ? beta : score;
    }

    /// Without one, having to move is too often a harm for a pass to prove anything.
    bool hasOfficer() const {
        for (std::size_t kind = 0; kind < weights_.kinds.size(); ++kind) {
            if (weights_.kinds[kind].role == Role::Officer &&
                core_.pieces(core_.sideToMove(), static_cast<Kind>(kind)) != 0) {
                return true;
            }
        }
        return false;
    }

    /// Whether a quiet move this late in the order is too unlikely to reach alpha.
    static bool isFutile(const Node& node, int alpha, int tried) {
        if (node.depth > 6 || isDecisive(alpha)) return false;
        const int patience = (4 + node.depth * node.depth) * (node.improving ? 2 : 1);
        return tried >= patience || node.evaluation + 80 + 100 * node.depth <= alpha;
    }

    int searchMoves(const Node& node, int alpha, int beta, Move remembered) {
        MovePicker<Bits> picker(core_, weights_, history_, node.ply, MoveFilter::All, remembered);
        if (picker.empty()) return scoreOf(core_.withoutMoves().verdict, node.ply);

        const Side side = core_.sideToMove();
        std::array<Move, 32> quiets;
        std::size_t quietCount = 0;
        Move bestMove = Move::null();
        int best = -kInfinite;
        int tried = 0;
        while (const auto next = picker.next()) {
            const Move move = *next;
            if (!node.inCheck && fallibility_.overlooks(core_, move, node.ply)) continue;
            const bool quiet = isQuiet(core_, move);
            const bool doubtful = (quiet && !picker.wasKiller()) || picker.wasLosingCapture();

            core_.make(move);
            const bool checks = core_.inCheck();
            const bool ordinary = doubtful && !checks && !node.inCheck;
            if (ordinary && !node.principal && best > -kForcedWin && isFutile(node, alpha, tried) &&
                core_.decided().verdict == Verdict::None) {
                core_.unmake();
                continue;
            }
            const int reduction =
                ordinary ? reductionOf(node, tried, history_.merit(side, move)) : 0;
            const bool extends = checks && node.ply <= 2 * choice_.depth;
            const int score = searchChild(node, alpha, beta, node.depth - (extends ? 0 : 1),
                                          reduction, tried++ == 0);
            core_.unmake();
            if (stopped_) return 0;

            best = std::max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
            }
            if (score >= beta) {
                if (quiet)
                    history_.reward(side, node.ply, node.depth, move, {quiets.data(), quietCount});
                break;
            }
            if (quiet && quietCount < quiets.size()) quiets[quietCount++] = move;
        }
        if (tried == 0) return node.evaluation;  // Every move was overlooked.

        const Bound bound = best >= beta               ? Bound::Lower
                            : bestMove != Move::null() ? Bound::Exact
                                                       : Bound::Upper;
        table_.store(core_.hash(), node.ply, bestMove, best, node.evaluation, node.depth, bound);
        return best;
    }

    static int reductionOf(const Node& node, int tried, int merit) {
        if (node.depth < 3 || tried < 2) return 0;
        const int reduction = lateMoveReduction(node.depth, tried) - (node.principal ? 1 : 0) +
                              (node.improving ? 0 : 1) - merit / (History::kLimit / 3);
        return std::clamp(reduction, 0, node.depth - 2);
    }

    /// Scores the move just made. After the first, a move is expected to fail, and has to earn the
    /// full depth and the full window.
    int searchChild(const Node& node, int alpha, int beta, int depth, int reduction, bool first) {
        const int ply = node.ply + 1;
        if (first) return -search(-beta, -alpha, depth, ply);
        int score = -search(-alpha - 1, -alpha, depth - reduction, ply);
        if (score > alpha && reduction > 0) score = -search(-alpha - 1, -alpha, depth, ply);
        if (score > alpha && score < beta) score = -search(-beta, -alpha, depth, ply);
        return score;
    }

    /// Follows captures until the position is quiet enough to evaluate.
    int quiesce(int alpha, int beta, int captures, int ply) {
        if (const auto score = enter(ply)) return *score;
        const Entry entry = table_.find(core_.hash(), ply);
        if (beta - alpha == 1 && entry.settles(alpha, beta)) return entry.score;

        const bool inCheck = core_.inCheck();
        if ((inCheck || !hasOfficer()) && core_.countMoves() == 0) {
            return scoreOf(core_.withoutMoves().verdict, ply);
        }
        if (captures >= level_.exchangeDepth) return evaluationBy(entry);
        const int evaluation = inCheck ? -kInfinite : evaluationBy(entry);
        if (evaluation >= beta) return evaluation;

        int best = evaluation;
        Move bestMove = Move::null();
        MovePicker<Bits> picker(core_, weights_, history_, ply,
                                inCheck ? MoveFilter::All : MoveFilter::CapturesAndPromotions,
                                entry.move);
        while (const auto next = picker.next()) {
            const Move move = *next;
            if (inCheck) {
                if (best > -kForcedWin && isQuiet(core_, move)) continue;
            } else if (picker.wasLosingCapture()) {
                break;
            } else if (!isWorthTaking(move, evaluation, std::max(alpha, best), captures) ||
                       fallibility_.overlooks(core_, move, ply)) {
                continue;
            }
            core_.make(move);
            const int score = -quiesce(-beta, -std::max(alpha, best), captures + 1, ply + 1);
            core_.unmake();
            if (stopped_) return 0;
            if (score <= best) continue;
            best = score;
            if (score > alpha) bestMove = move;
            if (score >= beta) break;
        }
        table_.store(core_.hash(), ply, bestMove, best, evaluation, 0,
                     best >= beta ? Bound::Lower : Bound::Upper);
        return best;
    }

    bool isWorthTaking(Move move, int evaluation, int alpha, int captures) const {
        // On a crowded board the captures would branch without end: far out, only take back.
        constexpr int kFreeCaptures = 5;
        constexpr int kPositionalSwing = 220;
        if (captures >= kFreeCaptures && move.to() != core_.lastMove().to()) return false;
        return evaluation + immediateGain(core_, weights_, move) + kPositionalSwing > alpha;
    }

    Core<Bits> core_;
    const Weights& weights_;
    const Level& level_;
    const std::atomic<Signal>& signal_;
    Fallibility fallibility_;
    TranspositionTable table_;
    History history_;
    std::array<int, kMaxPly> evaluations_{};
    std::vector<Candidate> candidates_;
    Choice choice_;
    std::uint64_t nodes_ = 0;
    bool stopped_ = false;
};

}  // namespace

Choice search(const Position& position, const Level& level, std::uint64_t seed,
              const std::atomic<Signal>& signal) {
    const Weights weights(position.sharedVariant());
    const Level suited = suitedTo(position, level);
    return position.visit(
        [&](const auto& core) { return Search(core, weights, suited, seed, signal).run(); });
}

}  // namespace wc::ai
