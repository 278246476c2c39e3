#include "ai/thinker.hpp"

#include <unistd.h>

#include <utility>

namespace wc::ai {

Thinker::Thinker() : thread_([this] { work(); }) {}

Thinker::~Thinker() {
    abandon();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Thinker::start(const Position& position, const Level& level, std::uint64_t seed) {
    start(position, Request{.level = level, .seed = seed});
}

void Thinker::start(const Position& position, Request request) {
    abandon();
    signal_ = std::make_shared<std::atomic<Signal>>(Signal::Continue);
    std::packaged_task<Choice()> task(
        [this, position, request = std::move(request), signal = signal_] {
            return searcher_.search(position, request, *signal);
        });
    answer_ = task.get_future();
    {
        const std::lock_guard lock(mutex_);
        next_ = std::move(task);
    }
    wake_.notify_one();
}

void Thinker::hurry() {
    if (signal_) *signal_ = Signal::Hurry;
}

void Thinker::abandon() {
    if (signal_) *signal_ = Signal::Abandon;
    signal_.reset();
    answer_ = {};
}

std::optional<Choice> Thinker::answer() const {
    if (!answer_.valid()) return std::nullopt;
    if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    return answer_.get();
}

void Thinker::work() {
    // When cores are short, frames come first. On Linux this touches the calling thread alone.
    [[maybe_unused]] const int priority = ::nice(3);

    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return closing_ || next_.valid(); });
        if (closing_) return;
        std::packaged_task<Choice()> task = std::exchange(next_, {});
        lock.unlock();
        task();
        lock.lock();
    }
}

}  // namespace wc::ai
