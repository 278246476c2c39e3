#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "ai/level.hpp"
#include "ai/score.hpp"
#include "ai/technique.hpp"
#include "rules/position.hpp"

namespace wc::ai {

/// What another thread may tell a search.
enum class Signal : std::uint8_t {
    Continue,
    Hurry,   ///< Answer as soon as every move has had a first look.
    Abandon  ///< Return at once; the answer is not wanted.
};

struct Line {
    std::vector<Move> moves;
    int score = 0;
};

struct Choice {
    Move move = Move::null();
    int score = 0;  ///< In centipawns, for the side to move.
    int depth = 0;
    std::uint64_t nodes = 0;
    int selectiveDepth = 0;
    int tableFill = 0;          ///< In thousandths.
    std::vector<Line> lines{};  ///< The first starts with `move`.
};

/// The clock of the side to move.
struct TimeLeft {
    std::chrono::milliseconds left{};
    std::chrono::milliseconds increment{};
    int movesToGo = 0;  ///< Until more time is added; 0 if none will be.
};

/// The search ends at the first limit that it meets.
struct Request {
    Level level = unboundedLevel();
    std::uint64_t seed = 0;
    std::optional<std::chrono::milliseconds> moveTime{};
    std::optional<TimeLeft> clock{};
    /// The time used so far, which `moveTime` and `clock` need: the search has no clock of its own.
    std::function<std::chrono::milliseconds()> elapsed{};
    int mateIn = 0;  ///< Ends on finding a win in so many moves, unless 0.
    int lines = 1;
    std::vector<Move> among{};  ///< Only these are tried, if any of them is legal.
    /// After each iteration, on the thread that called the search.
    std::function<void(const Choice&)> onProgress{};
    Techniques techniques{};
    bool blind = false;  ///< It takes no notice of a foretold card.
};

/// Keeps what one search learnt for the next. A numbered level without a time limit starts afresh
/// and on one thread, so that its move depends on nothing but the position and the request.
class Searcher {
public:
    explicit Searcher(int tableMegabytes = 16, int threads = 1);
    Searcher(Searcher&&) noexcept;
    Searcher& operator=(Searcher&&) noexcept;
    ~Searcher();

    void forget();
    /// Without a legal move, the choice is Move::null() with the position's score.
    Choice search(const Position& position, const Request& request,
                  const std::atomic<Signal>& signal = Signal::Continue);

private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

/// One search by a new Searcher.
Choice search(const Position& position, const Level& level, std::uint64_t seed,
              const std::atomic<Signal>& signal = Signal::Continue);

}  // namespace wc::ai
