#pragma once

#include <bitset>
#include <chrono>
#include <map>
#include <vector>

#include "input/event.hpp"

union SDL_Event;

namespace wc::input {

/// Every gamepad, whenever it is plugged in, as keys: a stick or a trigger is a key that repeats.
class Gamepads {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Where gamepads cannot be had, there are simply none.
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Adds what the event changes, if it is a gamepad's.
    void take(const SDL_Event& event, Time now, std::vector<Event>& events);
    /// Adds the repeats that are due.
    void repeat(Time now, std::vector<Event>& events);

private:
    struct Pad {
        std::bitset<kKeyCount> buttons;
        std::bitset<kKeyCount> axes;
    };

    void report(Time now, std::vector<Event>& events);

    bool started_;
    std::map<int, Pad> pads_;
    /// With when each next repeats.
    std::map<Key, Time> held_;
};

}  // namespace wc::input
