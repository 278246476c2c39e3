#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

struct lua_State;
struct lua_Debug;

namespace wc::script {

/// Owns one Lua state, holds it to its limits, and follows which line of the main script runs.
/// Once a limit is passed every further instruction fails, so no script can catch it and go on.
class Warden {
public:
    /// The main script is loaded under this name, and modules under names that start with '='.
    static constexpr const char* kMainChunk = "@script";

    /// What is known of a table or Lua function from the moment that it was made.
    struct Birth {
        std::uint32_t serial;
        std::int32_t line;  ///< Of the main script; 0 if made while a module was loading.
    };
    struct Stop {
        std::string cause;
        int line;
    };

    Warden();
    ~Warden();
    Warden(const Warden&) = delete;
    Warden& operator=(const Warden&) = delete;

    static Warden& of(lua_State* lua);
    static Birth birthOf(lua_State* lua, int index);
    lua_State* lua() const { return lua_; }

    /// Grants a fresh allowance of instructions.
    void beginCall();
    /// Lifts the limit on memory, so that the host may use the state outside a protected call.
    void endCall() { inCall_ = false; }
    /// Charges for work done in C, counted in instructions. Raises a Lua error past the limit.
    void spend(double steps);
    void stopForMemory();
    const std::optional<Stop>& stopped() const { return stopped_; }

    int line() const { return line_; }
    void enterModule() { ++modulesLoading_; }
    void leaveModule() { --modulesLoading_; }

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static void hook(lua_State* lua, lua_Debug* event);
    bool overdue() const;
    void stop(std::string cause);

    lua_State* lua_ = nullptr;
    std::size_t bytes_ = 0;
    double stepsLeft_ = 0;
    std::chrono::steady_clock::time_point began_;
    std::chrono::nanoseconds processorTimeBefore_{};
    std::uint32_t serial_ = 0;
    bool inCall_ = false;
    int line_ = 1;
    int modulesLoading_ = 0;
    std::optional<Stop> stopped_;
};

}  // namespace wc::script
