#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <list>

namespace wc::app {

/// Slow work, such as reading a large file, done away from the frame.
class Errands {
public:
    using Conclusion = std::function<void()>;

    /// `work` runs on another thread; what it returns runs in a later collect().
    void run(std::function<Conclusion()> work) {
        running_.push_back(std::async(std::launch::async, std::move(work)));
    }

    /// Concludes the oldest errand, if it is done or `wait` is set. Rethrows what it threw.
    void collect(bool wait = false) {
        if (idle() || (!wait && running_.front().wait_for(std::chrono::seconds(0)) !=
                                    std::future_status::ready))
            return;
        std::future<Conclusion> done = std::move(running_.front());
        running_.pop_front();
        done.get()();
    }

    bool idle() const { return running_.empty(); }

private:
    std::list<std::future<Conclusion>> running_;
};

}  // namespace wc::app
