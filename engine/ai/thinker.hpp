#pragma once

#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "ai/search.hpp"

namespace wc::ai {

/// Runs one search at a time on its own thread. No call waits for it.
class Thinker {
public:
    Thinker();
    ~Thinker();
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// Abandons any earlier search.
    void start(const Position& position, const Level& level, std::uint64_t seed);
    /// The request's callbacks run on the thinker's thread.
    void start(const Position& position, Request request);
    void hurry();
    /// Its answer will never be given.
    void abandon();

    /// The answer of the search last started, once it is there.
    std::optional<Choice> answer() const;

private:
    void work();

    std::shared_ptr<std::atomic<Signal>> signal_;
    std::shared_future<Choice> answer_;

    Searcher searcher_;  ///< Only the thread touches it.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::packaged_task<Choice()> next_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace wc::ai
