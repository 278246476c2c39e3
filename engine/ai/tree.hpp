#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <vector>

#include "ai/budget.hpp"
#include "ai/corrections.hpp"
#include "ai/evaluation.hpp"
#include "ai/fallibility.hpp"
#include "ai/ordering.hpp"
#include "ai/table.hpp"

namespace wc::ai {

constexpr int scoreOf(Verdict verdict, int ply) {
    return verdict == Verdict::Win ? winIn(ply) : verdict == Verdict::Loss ? lossIn(ply) : 0;
}

/// What the threads of one search share.
struct Expedition {
    const Request& request;
    const Level level;
    const Budget budget;
    const Weights& weights;
    TranspositionTable& table;
    const std::atomic<Signal>& signal;
    std::atomic<std::uint64_t> helpersNodes = 0;
    std::atomic<bool> over = false;  ///< The leading thread has its answer.
};

/// What each thread keeps from one search to the next.
struct Notebook {
    History history;
    Corrections corrections;
    PawnCache pawns;
    Accumulator accumulator;
};

/// One thread's principal variation search below the root. Once it has stopped, every score is
/// meaningless.
template <typename Bits>
class Tree {
public:
    /// Only the thread that `leads` watches the limits.
    Tree(const Core<Bits>& core, Expedition& expedition, Notebook& notebook, bool leads);

    /// The root's moves, in a first order.
    std::vector<Move> rootMoves();
    int prejudice(Move move) const { return fallibility_.prejudice(core_, move); }
    /// The first iteration is never cut short, so that there is always a move.
    void startIteration(int depth) { rootDepth_ = depth; }
    /// `tried` counts the root moves before this one.
    int searchRootMove(Move move, int alpha, int beta, int depth, int tried);
    /// What follows the root move last searched, if its score was inside the window.
    const std::vector<Move>& continuation() const { return frames_[1].line; }

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_; }
    int selectiveDepth() const { return selectiveDepth_; }

private:
    struct Frame {
        int evaluation = -kInfinite;  ///< So in check.
        Move killer = Move::null();
        int doubleExtensions = 0;  ///< On the way here.
        int cuts = 0;              ///< Among this node and its elder siblings.
        Move arrival = Move::null();
        History::Merits arrivalMerits{};  ///< Null unless it came by a quiet move.
        int reduction = 0;                ///< Of that move.
        bool favourite = false;           ///< It was among the first to be tried.
        bool inCheck = false;
        History::Context context{};
        Threats<Bits> threats;
        std::vector<Move> line;
    };

    /// What is known of a node before its moves are tried.
    struct Node {
        int depth = 0;
        int ply = 0;
        bool principal = false;
        bool expectsCut = false;
        Move excluded = Move::null();
        Entry entry{};
        bool inCheck = false;
        bool improving = false;
        bool rememberedCapture = false;
        Corrections::Likeness likeness{};
        int rawEvaluation = -kInfinite;
        int evaluation = -kInfinite;  ///< With the correction.
    };

    /// A move about to be searched.
    struct Attempt {
        Move move;
        int tried = 0;  ///< Before it.
        bool quiet = false;
        int merit = 0;
        int extension = 0;
    };

    /// That a move gives. A forcing one has two answers at most.
    enum class Check : std::uint8_t { None, Plain, Forcing };

    /// The moves that failed to cut.
    struct Failures {
        std::array<Move, 48> moves;
        std::size_t count = 0;
    };

    bool uses(Technique technique) const { return techniques_.has(technique); }
    int evaluated() { return evaluate(core_, weights_, &pawns_, &accumulator_); }
    std::optional<int> enter(int ply);
    void watchLimits();
    std::uint64_t likelyKeyAfter(Move move) const;
    void make(Move move, int ply);
    Entry recall(int ply);
    void assess(Node& node);
    /// Of the side to move. Without any, having to move is too often a harm for pruning to be safe.
    Bits officers() const;
    MovePicker<Bits> pickerFor(const Node& node) const;

    int search(int alpha, int beta, int depth, int ply, bool expectsCut,
               Move excluded = Move::null());
    std::optional<int> cutWithoutMoving(const Node& node, int beta);
    std::optional<int> cutByCapture(const Node& node, int beta);
    void judgeArrival(Node& node);
    int searchMoves(const Node& node, int alpha, int beta);
    bool isHopeless(const Node& node, const Attempt& attempt, int alpha,
                    MovePicker<Bits>& picker) const;
    std::optional<int> testSingularity(const Node& node, Attempt& attempt, int beta);
    int searchMove(const Node& node, const Attempt& attempt, int alpha, int beta, int best);
    int reductionOf(const Node& node, const Attempt& attempt, Check check) const;
    void reward(const Node& node, Move best, const Failures& failures);
    void rewardArrival(int ply, int bonus);
    void conclude(const Node& node, Move bestMove, int best, Bound bound);

    int quiesce(int alpha, int beta, int captures, int ply);
    std::optional<int> mostFromCapture(const Node& node, Move move, int tried, int alpha) const;

    Core<Bits> core_;
    Expedition& expedition_;
    TranspositionTable& table_;
    const Weights& weights_;
    const Techniques techniques_;
    History& history_;
    Corrections& corrections_;
    PawnCache& pawns_;
    Accumulator& accumulator_;
    const Fallibility fallibility_;
    const bool leads_;
    std::array<Frame, kMaxPly + 3> frames_{};
    std::uint64_t nodes_ = 0;
    std::uint64_t nextWatch_ = 0;
    int rootDepth_ = 0;
    int selectiveDepth_ = 0;
    bool stopped_ = false;
};

// Compiled once, for Bits64 and Bits128.

}  // namespace wc::ai
