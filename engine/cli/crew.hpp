#pragma once

#include <atomic>
#include <functional>

#include "ai/search.hpp"

namespace wc::cli {

/// Shares numbered tasks among threads, and reports on them in the order of their numbers.
class Crew {
public:
    /// Called one at a time.
    using Report = std::function<void()>;
    using Task = std::function<Report(int worker, int number)>;

    /// While a Crew lives, SIGINT and SIGTERM set its signal to Abandon. There is one at a time.
    Crew();
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    const std::atomic<ai::Signal>& signal() const { return signal_; }

    /// Runs tasks 0 to count - 1. False if it was interrupted; all that finished are reported even
    /// so. The first error other than uci::Abandoned stops the rest, and is thrown here.
    bool run(int workers, int count, const Task& task);

private:
    std::atomic<ai::Signal> signal_ = ai::Signal::Continue;
};

}  // namespace wc::cli
