#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "input/event.hpp"
#include "input/gamepads.hpp"

struct SDL_Window;

namespace wc::input {

constexpr glm::ivec2 kSmallestWindow{320, 240};
constexpr glm::ivec2 kLargestWindow{7680, 4320};

/// The desktop window: the source of events, and the surface that the renderer draws into.
class Window {
public:
    /// Without a size, it takes most of the screen. Throws InputError when there is no display.
    Window(std::optional<glm::ivec2> size, bool shown);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    unsigned long nativeHandle() const;
    glm::ivec2 size() const;
    bool minimised() const;
    void setFullscreen(bool fullscreen);

    std::vector<Event> poll();
    /// Whether it was uncovered or resized since the last call.
    bool takeExposure() { return std::exchange(exposed_, false); }
    /// Sleeps until there is an event, or for this long.
    void waitForEvent(int milliseconds);

    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    /// With two buttons down, X11 may give the release of the second to another window.
    void releaseLostButtons(std::vector<Event>& events);

    SDL_Window* window_ = nullptr;
    std::optional<Gamepads> gamepads_;
    /// For each button that is down: in how many polls running it has been found up.
    std::map<Button, int> heldButtons_;
    glm::vec2 pointerAt_{0.0F};
    bool exposed_ = false;
};

}  // namespace wc::input
