#include "ai/tree.hpp"

#include <algorithm>

namespace wc::ai {
namespace {

/// Reductions are reckoned in 1024ths of a ply.
constexpr int kPly = 1024;

/// 32 times the natural logarithm, without the library's, so that every machine plays alike.
constexpr std::array<int, 64> kLogarithms = [] {
    std::array<int, 64> logarithms{};
    double sum = 0;
    for (int number = 2; number < 64; ++number) {
        sum += (1.0 / (number - 1) + 4 / (number - 0.5) + 1.0 / number) / 6;
        logarithms[number] = static_cast<int>(32 * sum);
    }
    return logarithms;
}();

int bonusFor(int depth) { return std::min(700 * depth - 400, 5600); }

int lateMoveReduction(int depth, int tried) {
    return 1050 + kLogarithms[std::min(depth, 63)] * kLogarithms[std::min(tried + 1, 63)] * 10 / 24;
}

}  // namespace

template <typename Bits>
Tree<Bits>::Tree(const Core<Bits>& core, Expedition& expedition, Notebook& notebook, bool leads)
    : core_(core),
      expedition_(expedition),
      table_(expedition.table),
      weights_(expedition.weights),
      techniques_(expedition.request.techniques),
      history_(notebook.history),
      corrections_(notebook.corrections),
      pawns_(notebook.pawns),
      accumulator_(notebook.accumulator),
      fallibility_(expedition.level, weights_,
                   Random(expedition.request.seed).stream(core.hash() + core.moveNumber())),
      leads_(leads) {
    core_.reserve(kMaxPly);
    if (expedition.request.blind) core_.forgetForetold();
    frames_[0].context.answers.fill(history_.unprompted());
    frames_[0].arrival = core_.lastMove();
    frames_[0].threats.survey(core_, weights_);
    frames_[0].context.threatened = frames_[0].threats.byAny;
    if (!core_.inCheck()) frames_[0].evaluation = evaluated();
}

template <typename Bits>
std::vector<Move> Tree<Bits>::rootMoves() {
    MovePicker<Bits> picker = pickerFor({.entry = recall(0)});
    std::vector<Move> moves;
    for (Move move = picker.next(); move != Move::null(); move = picker.next())
        moves.push_back(move);
    return moves;
}

template <typename Bits>
int Tree<Bits>::searchRootMove(Move move, int alpha, int beta, int depth, int tried) {
    const Node root{.depth = depth, .principal = true, .improving = true};
    return searchMove(root, {.move = move, .tried = tried, .quiet = isQuiet(core_, move)}, alpha,
                      beta, alpha);
}

/// Counts a node, and gives its score if it needs no search.
template <typename Bits>
std::optional<int> Tree<Bits>::enter(int ply) {
    frames_[ply].line.clear();
    if (stopped_) return 0;
    if (++nodes_ >= nextWatch_) watchLimits();
    selectiveDepth_ = std::max(selectiveDepth_, ply);

    const Verdict verdict = core_.searchVerdict();
    if (verdict == Verdict::Draw && core_.inCheck() && core_.countMoves() == 0) {
        return scoreOf(core_.withoutMoves().verdict, ply);
    }
    if (verdict != Verdict::None) return scoreOf(verdict, ply);
    if (ply >= kMaxPly - 1) return evaluated();
    return std::nullopt;
}

template <typename Bits>
void Tree<Bits>::watchLimits() {
    constexpr std::uint64_t kInterval = 512;
    nextWatch_ = nodes_ + kInterval;
    if (!leads_) {
        // Relaxed: were it to order the threads, it would hide their races from the sanitiser.
        expedition_.helpersNodes.fetch_add(nodes_ >= kInterval ? kInterval : 0,
                                           std::memory_order_relaxed);
        stopped_ = expedition_.over;
        return;
    }
    const std::uint64_t allowed = expedition_.level.nodes;
    if (nodes_ < allowed) nextWatch_ = std::min(nextWatch_, allowed);
    const Signal signal = expedition_.signal;
    const bool spent = nodes_ + expedition_.helpersNodes >= allowed || signal == Signal::Hurry ||
                       expedition_.budget.isSpent();
    stopped_ = signal == Signal::Abandon || (spent && rootDepth_ > 1);
}

/// So that a move's entry in the table can be fetched as soon as the move is picked. It is wrong
/// after the rarer moves, which only wastes the fetch.
template <typename Bits>
std::uint64_t Tree<Bits>::likelyKeyAfter(Move move) const {
    const Tables<Bits>& tables = core_.tables();
    const Side side = core_.sideToMove();
    const auto& keys = tables.of(side, core_.kindAt(move.from())).keys;
    std::uint64_t key = core_.hash() ^ tables.sideKey ^ keys[move.from()] ^ keys[move.to()];
    if (const Kind victim = core_.kindAt(move.to()); victim != kNoKind)
        key ^= tables.of(opponent(side), victim).keys[move.to()];
    return key;
}

template <typename Bits>
void Tree<Bits>::make(Move move, int ply) {
    const Frame& frame = frames_[ply];
    Frame& next = frames_[ply + 1];
    next.context.answers = {history_.answersTo(core_, move), frame.context.answers[0],
                            ply >= 2 ? frames_[ply - 2].context.answers[0] : history_.unprompted()};
    next.arrival = move;
    next.arrivalMerits = isQuiet(core_, move) && uses(Technique::History)
                             ? history_.meritsOf(core_, frame.context, move)
                             : History::Merits{};
    next.reduction = 0;
    next.doubleExtensions = frame.doubleExtensions;
    core_.make(move);
    table_.prefetch(core_.key());
    next.inCheck = core_.inCheck();
}

template <typename Bits>
Entry Tree<Bits>::recall(int ply) {
    return uses(Technique::Table) ? table_.find(core_.key(), ply) : Entry{};
}

template <typename Bits>
void Tree<Bits>::assess(Node& node) {
    if (node.inCheck) return;
    const Move before = frames_[node.ply - 1].arrival;
    node.likeness = Corrections::likenessOf(
        core_, weights_, std::uint64_t{before.bits()} << 32 | core_.lastMove().bits());
    corrections_.prefetch(node.likeness);
    node.rawEvaluation = node.entry.evaluation != -kInfinite ? node.entry.evaluation : evaluated();
    int evaluation = fadedByQuietMoves(core_, node.rawEvaluation);
    if (uses(Technique::Correction)) {
        evaluation += corrections_.of(node.likeness);
    }
    node.evaluation = std::clamp(evaluation, 1 - kForcedWin, kForcedWin - 1);
}

template <typename Bits>
Bits Tree<Bits>::officers() const {
    Bits all = 0;
    for (const Kind kind : weights_.officers) all |= core_.pieces(kind);
    return all & core_.pieces(core_.sideToMove());
}

template <typename Bits>
MovePicker<Bits> Tree<Bits>::pickerFor(const Node& node) const {
    const Frame& frame = frames_[node.ply];
    return {
        core_,
        weights_,
        history_,
        {node.entry.move, frame.killer, frame.context, frame.threats, uses(Technique::Exchanges)}};
}

template <typename Bits>
int Tree<Bits>::search(int alpha, int beta, int depth, int ply, bool expectsCut, Move excluded) {
    if (depth <= 0) return quiesce(alpha, beta, 0, ply);
    if (const auto score = enter(ply)) return *score;

    Node node{std::min(depth, kMaxPly), ply, beta - alpha > 1, expectsCut, excluded};
    alpha = std::max(alpha, lossIn(ply));
    beta = std::min(beta, winIn(ply));
    if (alpha >= beta) return alpha;

    node.entry = recall(ply);
    const bool whole = excluded == Move::null();
    if (whole && !node.principal && node.entry.depth >= depth && node.entry.settles(alpha, beta)) {
        // A move that was tried early has met a known refutation.
        if (node.entry.score >= beta && node.entry.move != Move::null() && frames_[ply].favourite)
            rewardArrival(ply, -bonusFor(depth) / 2);
        return node.entry.score;
    }
    node.inCheck = frames_[ply].inCheck;
    node.rememberedCapture =
        node.entry.move != Move::null() && core_.victim(node.entry.move) != kNoKind;
    assess(node);
    frames_[ply].evaluation = node.evaluation;
    frames_[ply + 1].killer = Move::null();
    frames_[ply + 2].cuts = 0;
    if (whole) judgeArrival(node);
    node.improving = !node.inCheck && (ply < 2 || node.evaluation > frames_[ply - 2].evaluation);

    if (whole && !node.principal && !node.inCheck) {
        if (const auto score = cutWithoutMoving(node, beta)) return *score;
        if (const auto score = cutByCapture(node, beta)) return *score;
    }
    // Without a remembered move the order is poor; a shallower search will leave one.
    if (depth >= 3 && node.entry.move == Move::null() && (node.principal || expectsCut) &&
        uses(Technique::Reductions)) {
        --node.depth;
    }
    return searchMoves(node, alpha, beta);
}

/// What the change in the evaluation says of the quiet move that led here.
template <typename Bits>
void Tree<Bits>::judgeArrival(Node& node) {
    const Frame& frame = frames_[node.ply];
    const int before = frames_[node.ply - 1].evaluation;
    if (node.inCheck || before == -kInfinite) return;
    const int gain = -node.evaluation - before;
    if (frame.arrivalMerits[0] != nullptr)
        History::adjust(*frame.arrivalMerits[0], std::clamp(15 * gain + 500, -1250, 1500));
    if (frame.reduction >= 3 && gain > 0) ++node.depth;
    if (frame.reduction >= 1 && node.depth >= 2 && gain < -80) --node.depth;
}

/// A capture that beats beta by a margin in a shallow search will most likely beat it in a deep
/// one.
template <typename Bits>
std::optional<int> Tree<Bits>::cutByCapture(const Node& node, int beta) {
    const int bar = beta + 180;
    const int depth = node.depth - 4;
    if (depth < 1 || isDecisive(beta) || isDecisive(bar) || !uses(Technique::ReverseFutility) ||
        (node.entry.depth > depth && node.entry.score < bar)) {
        return std::nullopt;
    }
    MovePicker<Bits> picker = pickerFor(node);
    picker.skipQuiets();
    for (Move move = picker.next(); move != Move::null() && !picker.wasLosingCapture();
         move = picker.next()) {
        if (!exchangeHolds(core_, weights_, move, bar - node.evaluation) ||
            fallibility_.overlooks(core_, move, node.ply)) {
            continue;
        }
        make(move, node.ply);
        int score = -quiesce(-bar, 1 - bar, 0, node.ply + 1);
        if (score >= bar) score = -search(-bar, 1 - bar, depth, node.ply + 1, !node.expectsCut);
        core_.unmake();
        if (stopped_) return 0;
        if (score < bar) continue;
        table_.store(
            core_.key(), node.ply,
            {move, score, node.rawEvaluation, depth + 1, Bound::Lower, node.entry.wasPrincipal});
        return score;
    }
    return std::nullopt;
}

/// A position so good that it beats beta by a wide margin.
template <typename Bits>
std::optional<int> Tree<Bits>::cutWithoutMoving(const Node& node, int beta) {
    if (node.depth > 7 || isDecisive(beta) || officers() == 0 || !uses(Technique::ReverseFutility))
        return std::nullopt;
    const Entry& entry = node.entry;
    const bool known = entry.settles(node.evaluation, node.evaluation) && !isDecisive(entry.score);
    const int estimate = known ? entry.score : node.evaluation;

    const int margin = 10 + (40 + 2 * node.depth) * node.depth - (node.improving ? 25 : 0);
    if (estimate - margin < beta) return std::nullopt;
    if (entry.evaluation == -kInfinite)
        table_.store(core_.key(), node.ply, {.evaluation = node.rawEvaluation});
    return (estimate + beta) / 2;
}

template <typename Bits>
int Tree<Bits>::searchMoves(const Node& node, int alpha, int beta) {
    Frame& frame = frames_[node.ply];
    frame.threats.survey(core_, weights_);
    frame.context.threatened = frame.threats.byAny;
    MovePicker<Bits> picker = pickerFor(node);
    Failures failures;
    Move bestMove = Move::null();
    int best = -kInfinite;
    int tried = 0;
    bool canMove = false;
    for (Move move = picker.next(); move != Move::null(); move = picker.next()) {
        canMove = true;
        table_.prefetch(likelyKeyAfter(move));
        if (move == node.excluded) continue;
        if (!node.inCheck && fallibility_.overlooks(core_, move, node.ply)) continue;

        Attempt attempt{move, tried++, isQuiet(core_, move)};
        attempt.merit = attempt.quiet ? history_.quietMerit(core_, frame.context, move)
                                      : history_.captureMerit(core_, move);
        if (best > -kForcedWin && isHopeless(node, attempt, alpha, picker)) continue;
        if (move == node.entry.move) {
            if (const auto score = testSingularity(node, attempt, beta)) return *score;
        }
        const int score = searchMove(node, attempt, alpha, beta, best);
        if (stopped_) return 0;

        best = std::max(best, score);
        if (score > alpha) {
            alpha = score;
            bestMove = move;
            if (node.principal) {
                const std::vector<Move>& rest = frames_[node.ply + 1].line;
                frame.line.assign(1, move);
                frame.line.insert(frame.line.end(), rest.begin(), rest.end());
            }
            if (score >= beta) {
                ++frame.cuts;
                reward(node, move, failures);
                break;
            }
        }
        if (failures.count < failures.moves.size()) failures.moves[failures.count++] = move;
    }
    if (!canMove) return scoreOf(core_.withoutMoves().verdict, node.ply);
    if (node.excluded != Move::null()) return tried == 0 ? alpha : best;
    if (tried == 0) return node.evaluation;  // Every move was overlooked.

    // No answer was found to the move that led here.
    if (bestMove == Move::null() && (node.expectsCut || node.principal))
        rewardArrival(node.ply, bonusFor(node.depth));
    if (best >= beta && !isDecisive(best) && !isDecisive(beta))
        best = (best * node.depth + beta) / (node.depth + 1);
    conclude(node, bestMove, best,
             best >= beta               ? Bound::Lower
             : bestMove != Move::null() ? Bound::Exact
                                        : Bound::Upper);
    return best;
}

/// Whether a move is too unlikely to reach alpha; if the quiet ones after it are too, skips them.
template <typename Bits>
bool Tree<Bits>::isHopeless(const Node& node, const Attempt& attempt, int alpha,
                            MovePicker<Bits>& picker) const {
    const Move move = attempt.move;
    if (node.depth > 9 || isDecisive(alpha) || reachesGoal(core_, move) || officers() == 0)
        return false;
    const auto losesMoreThan = [&](int loss) {
        if (attempt.quiet && frames_[node.ply].threats.spare(core_, move)) return false;
        return uses(Technique::Exchanges) && !exchangeHolds(core_, weights_, move, -loss);
    };
    const bool checks = checksDirectly(core_, move);
    // A variant may end by a check or by a capture, whatever material it costs.
    if (core_.tables().hasOwnEndings && (checks || !attempt.quiet)) return false;
    if (!attempt.quiet && !checks && !node.inCheck && node.depth <= 5 &&
        uses(Technique::MovePruning)) {
        const int gain = immediateGain(core_, weights_, move) * 5 / 4 + attempt.merit / 128;
        if (node.evaluation + gain + 60 + 90 * node.depth <= alpha) return true;
    }
    if (!attempt.quiet || checks) return losesMoreThan(135 * node.depth);

    const int likelyDepth =
        std::max(0, node.depth - lateMoveReduction(node.depth, attempt.tried) / kPly);
    if (uses(Technique::MovePruning)) {
        const int patience = (5 + 3 * node.depth * node.depth / 2) / (node.improving ? 1 : 2);
        if (attempt.tried >= patience) {
            picker.skipQuiets();
            return true;
        }
        if (!node.inCheck && node.evaluation + 65 + 80 * likelyDepth + attempt.merit / 256 <= alpha)
            return true;
        if (likelyDepth <= 3 && attempt.merit < -4000 * node.depth) return true;
    }
    return losesMoreThan(14 * (likelyDepth * likelyDepth + node.depth));
}

/// Extends the remembered move if no other comes near it. Gives a score if another beats beta too.
template <typename Bits>
std::optional<int> Tree<Bits>::testSingularity(const Node& node, Attempt& attempt, int beta) {
    const Entry& entry = node.entry;
    if (node.depth < 5 || entry.depth < node.depth - 3 || entry.bound == Bound::Upper ||
        isDecisive(entry.score) || node.ply >= 2 * rootDepth_ || node.excluded != Move::null() ||
        !uses(Technique::Extensions)) {
        return std::nullopt;
    }
    const int bar = entry.score - node.depth;
    const int score =
        search(bar - 1, bar, (node.depth - 1) / 2, node.ply, node.expectsCut, attempt.move);
    if (score < bar) {
        const bool byFar =
            !node.principal && score < bar - 18 && frames_[node.ply].doubleExtensions < 5;
        attempt.extension = byFar ? 2 : 1;
    } else if (bar >= beta) {
        return bar;
    } else if (entry.score >= beta || node.expectsCut) {
        attempt.extension = -1;
    }
    return std::nullopt;
}

/// After the first, a move is expected to fail, and has to earn the full depth and the full window.
template <typename Bits>
int Tree<Bits>::searchMove(const Node& node, const Attempt& attempt, int alpha, int beta,
                           int best) {
    const int ply = node.ply + 1;
    make(attempt.move, node.ply);
    frames_[ply].favourite = attempt.tried < 2;
    int depth = node.depth - 1 + attempt.extension;
    if (attempt.extension == 2) ++frames_[ply].doubleExtensions;
    Check check = frames_[ply].inCheck ? Check::Plain : Check::None;
    if (check != Check::None && node.ply < 2 * rootDepth_ && rootDepth_ > 2 &&
        uses(Technique::Extensions)) {
        // A check with hardly an answer is cheap to follow, and leads from a sacrifice to its mate.
        const auto answers = core_.countMoves();
        if (answers <= 2) check = Check::Forcing;
        // One at the horizon gets a whole answer, however many there are.
        depth = std::max(depth, answers == 1 ? node.depth : 1);
    }

    int score = 0;
    if (attempt.tried == 0) {
        score = -search(-beta, -alpha, depth, ply, !node.principal && !node.expectsCut);
    } else {
        const int reduction =
            std::clamp(reductionOf(node, attempt, check), 0, std::max(0, depth - 1));
        frames_[ply].reduction = reduction;
        score =
            -search(-alpha - 1, -alpha, depth - reduction, ply, reduction > 0 || !node.expectsCut);
        frames_[ply].reduction = 0;
        const int tried = depth - reduction;
        // A move that shines is looked at more deeply, and one that only just passes less so.
        if (score > alpha && reduction > 0 && node.ply > 0 && node.ply < 2 * rootDepth_)
            depth += (score > best + 40 + 2 * depth ? 1 : 0) - (score < best + 8 ? 1 : 0);
        if (score > alpha && depth > tried) {
            score = -search(-alpha - 1, -alpha, depth, ply, !node.expectsCut);
            if (score > alpha) rewardArrival(ply, bonusFor(depth) / 2);
        }
        if (score > alpha && node.principal && beta - alpha > 1)
            score = -search(-beta, -alpha, depth, ply, false);
    }
    core_.unmake();
    return score;
}

template <typename Bits>
int Tree<Bits>::reductionOf(const Node& node, const Attempt& attempt, Check check) const {
    if (node.depth < 3 || attempt.tried < (node.principal ? 2 : 1) || check == Check::Forcing ||
        !uses(Technique::Reductions)) {
        return 0;
    }
    int reduction = lateMoveReduction(node.depth, attempt.tried) - attempt.merit / 10;
    if (!attempt.quiet || attempt.move == frames_[node.ply].killer) reduction -= kPly;
    if (node.principal || node.entry.wasPrincipal) reduction -= kPly * 2 / 3;
    if (check == Check::Plain) reduction -= kPly;
    if (node.expectsCut) reduction += kPly;
    if (frames_[node.ply + 1].cuts > 3) reduction += kPly * 3 / 4;
    if (attempt.quiet && node.rememberedCapture) reduction += kPly * 3 / 4;
    if (!node.improving) reduction += kPly * 5 / 6;
    return reduction / kPly;
}

template <typename Bits>
void Tree<Bits>::reward(const Node& node, Move best, const Failures& failures) {
    if (!uses(Technique::History)) return;
    Frame& frame = frames_[node.ply];
    const int bonus = bonusFor(node.depth);
    const bool quiet = isQuiet(core_, best);
    if (quiet) {
        frame.killer = best;
        History::reward(history_.meritsOf(core_, frame.context, best), bonus);
    } else {
        history_.rewardCapture(core_, best, bonus);
    }
    for (std::size_t at = 0; at < failures.count; ++at) {
        const Move move = failures.moves[at];
        if (!isQuiet(core_, move)) {
            history_.rewardCapture(core_, move, -bonus);
        } else if (quiet) {
            History::reward(history_.meritsOf(core_, frame.context, move), -bonus);
        }
    }
}

template <typename Bits>
void Tree<Bits>::rewardArrival(int ply, int bonus) {
    const History::Merits& merits = frames_[ply].arrivalMerits;
    if (merits[0] != nullptr) History::reward(merits, bonus);
}

/// Remembers a node's result, and how far its evaluation was from it.
template <typename Bits>
void Tree<Bits>::conclude(const Node& node, Move bestMove, int best, Bound bound) {
    const Entry entry{bestMove,   best,  node.rawEvaluation,
                      node.depth, bound, node.principal || node.entry.wasPrincipal};
    table_.store(core_.key(), node.ply, entry);
    const bool positional = !node.inCheck && (bestMove == Move::null() || isQuiet(core_, bestMove));
    if (positional && !isDecisive(best) && entry.settles(node.evaluation, node.evaluation)) {
        corrections_.note(node.likeness, best - node.evaluation, node.depth);
    }
}

/// Follows captures until the position is quiet enough to evaluate.
template <typename Bits>
int Tree<Bits>::quiesce(int alpha, int beta, int captures, int ply) {
    if (const auto score = enter(ply)) return *score;
    Node node{.ply = ply, .entry = recall(ply)};
    if (beta - alpha == 1 && node.entry.settles(alpha, beta)) return node.entry.score;

    node.inCheck = frames_[ply].inCheck;
    const bool tooFar = captures >= expedition_.level.exchangeDepth || !uses(Technique::Quiescence);
    if ((node.inCheck ? tooFar : officers() == 0) && core_.countMoves() == 0) {
        return scoreOf(core_.withoutMoves().verdict, ply);
    }
    if (tooFar) return evaluated();
    assess(node);

    int best = node.evaluation;
    if (!node.inCheck && node.entry.settles(best, best) && !isDecisive(node.entry.score))
        best = node.entry.score;
    Move bestMove = Move::null();
    MovePicker<Bits> picker = pickerFor(node);
    int tried = 0;
    while (best < beta) {
        // Out of check, quiet moves are tried only until one is not mated.
        if (best > -kForcedWin) picker.skipQuiets();
        const Move move = picker.next();
        if (move == Move::null() || (best > -kForcedWin && picker.wasLosingCapture())) break;
        table_.prefetch(likelyKeyAfter(move));
        if (!node.inCheck) {
            // On a crowded board the captures would branch without end: far out, only take back.
            constexpr int kFreeCaptures = 5;
            if (captures >= kFreeCaptures && move.to() != core_.lastMove().to()) continue;
            if (const auto most = mostFromCapture(node, move, tried, alpha)) {
                best = std::max(best, *most);
                continue;
            }
            if (fallibility_.overlooks(core_, move, ply)) continue;
        }
        ++tried;
        make(move, ply);
        const int score = -quiesce(-beta, -std::max(alpha, best), captures + 1, ply + 1);
        core_.unmake();
        if (stopped_) return 0;
        if (score > std::max(alpha, best)) bestMove = move;
        best = std::max(best, score);
    }
    if (best == -kInfinite) return scoreOf(core_.withoutMoves().verdict, ply);
    if (best >= beta && !isDecisive(best) && !isDecisive(beta)) best = (best + beta) / 2;
    table_.store(core_.key(), ply,
                 {bestMove, best, node.rawEvaluation, 0, best >= beta ? Bound::Lower : Bound::Upper,
                  node.entry.wasPrincipal});
    return best;
}

/// What a capture at the horizon is likely to give at most, if it is not worth a search.
template <typename Bits>
std::optional<int> Tree<Bits>::mostFromCapture(const Node& node, Move move, int tried,
                                               int alpha) const {
    if (core_.tables().hasOwnEndings || checksDirectly(core_, move)) return std::nullopt;
    constexpr int kSwingOfCapture = 190;
    const int hope = node.evaluation + immediateGain(core_, weights_, move) + kSwingOfCapture;
    if (hope <= alpha) return hope;
    if (move.to() == core_.lastMove().to() || move.promotion() || !uses(Technique::MovePruning))
        return std::nullopt;
    if (tried >= 2) return -kInfinite;  // So late a capture is not expected to give anything.
    constexpr int kSwingOfTrade = 90;
    if (node.evaluation + kSwingOfTrade <= alpha &&
        !exchangeHolds(core_, weights_, move, kEvenTrade + 1))
        return node.evaluation + kSwingOfTrade;
    return std::nullopt;
}

template class Tree<Bits64>;
template class Tree<Bits128>;

}  // namespace wc::ai
