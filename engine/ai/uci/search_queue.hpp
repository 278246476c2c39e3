#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "ai/uci/dialect.hpp"
#include "ai/uci/limits.hpp"

namespace wc::uci {

/// What a searcher is made with. A new `era` empties its table.
struct SearcherSetup {
    VariantPtr variant;
    int megabytes = 16;
    int threads = 1;
    int era = 0;

    bool operator==(const SearcherSetup&) const = default;
};

struct Order {
    std::optional<Position> position;  ///< None if the last one given was bad.
    ai::Request request;
    SearcherSetup setup;
    Dialect dialect;
    bool limited = false;   ///< It would end by itself.
    bool infinite = false;  ///< The answer waits for stop().
    bool ponder = false;    ///< The answer, and the clock, wait for ponderHit() or stop().
};

/// The thinking half of the UCI server. Every order is answered with one `bestmove`, in turn.
class SearchQueue {
public:
    /// `say` is given whole lines, on another thread.
    explicit SearchQueue(std::function<void(const std::string&)> say);
    /// Lets the searches that have a limit run to it, and stops the others.
    ~SearchQueue();
    SearchQueue(const SearchQueue&) = delete;
    SearchQueue& operator=(const SearchQueue&) = delete;

    /// Stops any earlier search that has no end.
    void add(Order order);
    void stop();
    void ponderHit();
    /// Makes the searcher ready now, unless it is at work.
    void prepare(const SearcherSetup& setup);

private:
    struct Job {
        explicit Job(Order given) : order(std::move(given)), pondering(order.ponder) {}

        const Order order;
        std::atomic<ai::Signal> signal = ai::Signal::Continue;
        std::atomic<bool> pondering;
        std::atomic<WallClock::time_point> clockStart;
    };

    void stopTheEndless();
    void work();
    void makeReady(const SearcherSetup& setup);
    /// Gives the last lines of its answer.
    std::string search(Job& job);

    std::function<void(const std::string&)> say_;
    std::unique_ptr<ai::Searcher> searcher_;
    SearcherSetup setup_;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Job> jobs_;  ///< The first is being searched.
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace wc::uci
