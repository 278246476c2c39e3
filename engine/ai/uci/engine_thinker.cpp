#include "ai/uci/engine_thinker.hpp"

#include <unistd.h>

#include <utility>

namespace wc::uci {

EngineThinker::EngineThinker(EngineSetup setup, VariantPtr variant)
    : thread_(&EngineThinker::work, this, std::move(setup), std::move(variant)) {}

EngineThinker::~EngineThinker() {
    life_ = ai::Signal::Abandon;
    abandon();
    wake_.notify_one();
    thread_.join();
}

void EngineThinker::start(const Position& start, const std::vector<Move>& moves,
                          const Limits& limits) {
    abandon();
    const std::lock_guard lock(mutex_);
    next_ = Question{start, moves, limits};
    wake_.notify_one();
}

void EngineThinker::abandon() {
    const std::lock_guard lock(mutex_);
    search_ = ai::Signal::Abandon;
    next_.reset();
    answer_.reset();
}

std::optional<ai::Choice> EngineThinker::answer() const {
    const std::lock_guard lock(mutex_);
    return answer_;
}

std::optional<std::string> EngineThinker::failure() const {
    const std::lock_guard lock(mutex_);
    return failure_;
}

void EngineThinker::work(const EngineSetup& setup, const VariantPtr& variant) {
    // When cores are short, frames come first. The engine inherits this thread's priority.
    [[maybe_unused]] const int priority = ::nice(3);
    try {
        Client client(setup, variant, life_);
        answerAll(client);
    } catch (const Abandoned&) {
        return;
    } catch (const std::exception& error) {
        const std::lock_guard lock(mutex_);
        failure_ = error.what();
    }
}

void EngineThinker::answerAll(Client& client) {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [this] { return life_ == ai::Signal::Abandon || next_; });
        const std::optional<Question> question = std::exchange(next_, std::nullopt);
        if (!question) return;
        search_ = ai::Signal::Continue;
        lock.unlock();
        try {
            ai::Choice choice =
                client.think(question->start, question->moves, question->limits, search_);
            lock.lock();
            if (search_ != ai::Signal::Abandon) answer_ = std::move(choice);
        } catch (const Abandoned&) {
            lock.lock();
        }
    }
}

}  // namespace wc::uci
