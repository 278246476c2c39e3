#include "script/warden.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <lua.hpp>
#include <new>

#include "rules/text.hpp"

namespace wc::script {
namespace {

constexpr std::size_t kMaxBytes = 64 << 20;
constexpr double kMaxSteps = 150e6;
constexpr int kStepsPerHook = 100;
constexpr double kStepsPerEvent = 3;
constexpr double kStepsPerAllocation = 6;
constexpr double kStepsPerByte = 1.0 / 32;
/// Counting makes the limit the same on every computer. But one instruction can compare megabytes,
/// so processor time stands behind the count.
constexpr std::chrono::seconds kMaxProcessorTime{5};

std::chrono::nanoseconds processorTime() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

bool inMainScript(lua_State* lua, lua_Debug& frame) {
    lua_getinfo(lua, "S", &frame);
    return frame.source[0] == Warden::kMainChunk[0];
}

}  // namespace

Warden::Warden() {
    lua_ = lua_newstate(allocate, this);
    if (lua_ == nullptr) throw std::bad_alloc();
}

Warden::~Warden() { lua_close(lua_); }

Warden& Warden::of(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Warden*>(self);
}

Warden::Birth Warden::birthOf(lua_State* lua, int index) {
    return *(static_cast<const Birth*>(lua_topointer(lua, index)) - 1);
}

// Every block is preceded by its Birth.
void* Warden::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    Warden& warden = *static_cast<Warden*>(self);
    Birth* birth = block != nullptr ? static_cast<Birth*>(block) - 1 : nullptr;
    const std::size_t held = block != nullptr ? oldSize : 0;
    if (newSize == 0) {
        warden.bytes_ -= held;
        std::free(birth);
        return nullptr;
    }
    const std::size_t room = kMaxBytes - std::min(warden.bytes_, kMaxBytes);
    if (warden.inCall_ && newSize > held && newSize - held > room) {
        // Lua answers with a full collection and asks again.
        warden.stepsLeft_ -= static_cast<double>(warden.bytes_) * kStepsPerByte;
        return nullptr;
    }
    birth = static_cast<Birth*>(std::realloc(birth, sizeof(Birth) + newSize));
    if (birth == nullptr) return nullptr;
    warden.bytes_ += newSize - held;
    warden.stepsLeft_ -= kStepsPerAllocation + static_cast<double>(newSize) * kStepsPerByte;
    // For a new block, Lua passes the type of object in place of the old size.
    if (block == nullptr && (oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION)) {
        *birth = {++warden.serial_, warden.modulesLoading_ > 0 ? 0 : warden.line_};
    }
    return birth + 1;
}

void Warden::hook(lua_State* lua, lua_Debug* event) {
    Warden& warden = of(lua);
    if (event->event == LUA_HOOKCOUNT) {
        warden.spend(warden.overdue() ? kMaxSteps : kStepsPerHook);
        return;
    }
    warden.stepsLeft_ -= kStepsPerEvent;
    if (!inMainScript(lua, *event)) return;
    if (event->event == LUA_HOOKLINE) {
        warden.line_ = event->currentline;
        return;
    }
    // A return resumes its caller in the middle of a line, of which no line event tells.
    constexpr int kFramesSearched = 8;
    lua_Debug caller;
    for (int level = 1; level <= kFramesSearched && lua_getstack(lua, level, &caller); ++level) {
        if (!inMainScript(lua, caller)) continue;
        lua_getinfo(lua, "l", &caller);
        warden.line_ = caller.currentline;
        return;
    }
}

void Warden::beginCall() {
    stepsLeft_ = kMaxSteps;
    inCall_ = true;
    stopped_.reset();
    began_ = std::chrono::steady_clock::now();
    processorTimeBefore_ = processorTime();
    lua_sethook(lua_, hook, LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKRET, kStepsPerHook);
}

bool Warden::overdue() const {
    // The wall clock is far cheaper to read, and never behind.
    return std::chrono::steady_clock::now() - began_ > kMaxProcessorTime &&
           processorTime() - processorTimeBefore_ > kMaxProcessorTime;
}

void Warden::spend(double steps) {
    stepsLeft_ -= steps;
    if (stepsLeft_ <= 0) {
        stop(
            tr("the script was stopped at the limit of about two seconds' worth of instructions; "
               "does it loop for ever?"));
    }
    if (stopped_) luaL_error(lua_, "stopped");
}

void Warden::stopForMemory() { stop(tr("the script was stopped at the limit of 64 MB of memory")); }

void Warden::stop(std::string cause) {
    if (stopped_) return;
    stopped_ = Stop{std::move(cause), line_};
    lua_sethook(lua_, hook, LUA_MASKCOUNT, 1);
}

}  // namespace wc::script
