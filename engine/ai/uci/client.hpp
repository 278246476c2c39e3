#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ai/uci/child_process.hpp"
#include "ai/uci/dialect.hpp"
#include "ai/uci/limits.hpp"
#include "ai/uci/option.hpp"
#include "rules/error.hpp"

namespace wc::uci {

struct EngineSetup {
    std::string program;
    /// The engine's own options; and movetime, nodes, depth and timeout, which are the client's.
    std::vector<std::pair<std::string, std::string>> options{};
    Millis timeToStart = std::chrono::seconds(15);
};

/// The message names the engine. After one, a Client is of no more use.
class EngineError : public InputError {
public:
    enum class Cause { Unfit, Died, Hung, IllegalMove };
    EngineError(Cause why, const std::string& message) : InputError(message), cause(why) {}
    Cause cause;
};

/// Thrown as soon as the signal says Abandon. The Client can go on.
class Abandoned : public std::exception {};

/// An outside engine that plays one variant. Every call may wait for it, but never for ever, and
/// throws EngineError or Abandoned.
class Client {
public:
    using Signal = std::atomic<ai::Signal>;

    Client(const EngineSetup& setup, VariantPtr variant,
           const Signal& signal = ai::Signal::Continue);
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// What it calls itself.
    const std::string& name() const { return name_; }

    void newGame(const Signal& signal = ai::Signal::Continue);
    /// A legal move for the position after `moves`. The depth is 0 if the engine gave no score.
    ai::Choice think(const Position& start, const std::vector<Move>& moves, Limits limits,
                     const Signal& signal = ai::Signal::Continue);

private:
    using Listener = std::function<void(Words)>;

    void greet(const Signal& signal);
    void setOptions(const EngineSetup& setup);
    bool takeOwnOption(const std::string& name, const std::string& value);
    void set(std::string_view name, const std::string& value);
    /// Whether the engine has the variant by name.
    bool chooseVariant(const EngineSetup& setup);
    void learnDialect(const Signal& signal);

    /// Sends `go`, and gives the move as it was written.
    std::string search(const std::string& go, Millis allowed, const Signal& signal,
                       const Listener& listener = {});
    void settle(const Signal& signal);
    /// The words after `keyword`; none if the time passes, or `heedsHurry` and the signal says so.
    std::optional<std::vector<std::string>> await(std::string_view keyword, Millis time,
                                                  const Signal& signal,
                                                  const Listener& listener = {},
                                                  bool heedsHurry = false);
    [[noreturn]] void fail(EngineError::Cause cause, const std::string& message);
    [[noreturn]] void failToAnswer();
    [[noreturn]] void refuseVariant();

    VariantPtr variant_;
    std::string name_;
    std::unique_ptr<ChildProcess> process_;
    std::vector<Option> options_;
    Dialect dialect_;
    Limits ownLimits_;
    Millis timeToStart_;
    Millis timeToStop_ = std::chrono::seconds(5);
    bool owesMove_ = false;
};

}  // namespace wc::uci
