#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "ai/uci/client.hpp"

namespace wc::uci {

/// As ai::Thinker, for an outside engine: it is started and spoken to on a thread of its own, and
/// no call waits for it.
class EngineThinker {
public:
    EngineThinker(EngineSetup setup, VariantPtr variant);
    ~EngineThinker();
    EngineThinker(const EngineThinker&) = delete;
    EngineThinker& operator=(const EngineThinker&) = delete;

    /// Abandons any earlier search.
    void start(const Position& start, const std::vector<Move>& moves, const Limits& limits);
    void abandon();

    /// The answer of the search last started, once it is there.
    std::optional<ai::Choice> answer() const;
    /// A message for the player. After one there are no more answers.
    std::optional<std::string> failure() const;

private:
    struct Question {
        Position start;
        std::vector<Move> moves;
        Limits limits;
    };

    void work(const EngineSetup& setup, const VariantPtr& variant);
    void answerAll(Client& client);

    std::atomic<ai::Signal> life_ = ai::Signal::Continue;
    std::atomic<ai::Signal> search_ = ai::Signal::Continue;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Question> next_;
    std::optional<ai::Choice> answer_;
    std::optional<std::string> failure_;
    std::thread thread_;
};

}  // namespace wc::uci
