#pragma once

// The rules are coroutines, so that they read from top to bottom like a rule sheet, and can stop
// anywhere for a decision.
//
// GCC 12 miscompiles a co_await inside a condition, or beside a temporary that has a destructor.
// So each is a statement of its own, or initialises a variable, and takes plain or named values.

#include <coroutine>
#include <exception>
#include <utility>

namespace wc::year {

template <typename Result>
struct FlowResult {
    Result result{};
    void return_value(Result value) { result = std::move(value); }
    Result take() { return std::move(result); }
};

template <>
struct FlowResult<void> {
    void return_void() {}
    void take() {}
};

/// A part of the rules. It starts when it is awaited.
template <typename Result = void>
class [[nodiscard]] Flow {
public:
    struct promise_type : FlowResult<Result> {
        struct Finish : std::suspend_always {
            std::coroutine_handle<> await_suspend(
                std::coroutine_handle<promise_type> self) noexcept {
                return self.promise().caller;
            }
        };
        std::coroutine_handle<> caller = std::noop_coroutine();
        std::exception_ptr error;

        Flow get_return_object() {
            return Flow(std::coroutine_handle<promise_type>::from_promise(*this));
        }
        std::suspend_always initial_suspend() { return {}; }
        Finish final_suspend() noexcept { return {}; }
        void unhandled_exception() { error = std::current_exception(); }
    };

    Flow(Flow&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Flow& operator=(Flow&&) = delete;
    ~Flow() {
        if (handle_) handle_.destroy();
    }

    bool await_ready() const { return false; }
    std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
        handle_.promise().caller = caller;
        return handle_;
    }
    Result await_resume() {
        rethrow();
        return handle_.promise().take();
    }

    /// For the outermost flow, which nothing awaits.
    void start() { handle_.resume(); }
    void rethrow() const {
        if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    }

private:
    explicit Flow(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

}  // namespace wc::year
