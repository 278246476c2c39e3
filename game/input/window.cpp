#include "input/window.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <glm/common.hpp>
#include <memory>

#include "rules/error.hpp"
#include "rules/text.hpp"

namespace wc::input {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

Key keyOf(const SDL_Keysym& symbol) {
    // clang-format off
    static constexpr std::pair<SDL_Keycode, Key> kKeys[] = {
        {SDLK_ESCAPE, Key::Escape}, {SDLK_RETURN, Key::Enter}, {SDLK_KP_ENTER, Key::Enter},
        {SDLK_BACKSPACE, Key::Backspace}, {SDLK_DELETE, Key::Delete}, {SDLK_INSERT, Key::Insert},
        {SDLK_TAB, Key::Tab}, {SDLK_SPACE, Key::Space}, {SDLK_LEFT, Key::Left},
        {SDLK_RIGHT, Key::Right}, {SDLK_UP, Key::Up}, {SDLK_DOWN, Key::Down},
        {SDLK_HOME, Key::Home}, {SDLK_END, Key::End}, {SDLK_PAGEUP, Key::PageUp},
        {SDLK_PAGEDOWN, Key::PageDown}, {SDLK_PLUS, Key::Plus}, {SDLK_EQUALS, Key::Plus},
        {SDLK_KP_PLUS, Key::Plus}, {SDLK_MINUS, Key::Minus}, {SDLK_KP_MINUS, Key::Minus},
        {SDLK_COMMA, Key::Comma}, {SDLK_PERIOD, Key::Period}, {SDLK_SLASH, Key::Slash},
        {SDLK_SEMICOLON, Key::Semicolon}, {SDLK_LEFTBRACKET, Key::LeftBracket},
        {SDLK_RIGHTBRACKET, Key::RightBracket}, {SDLK_KP_0, Key::Digit0}};
    // clang-format on
    const SDL_Keycode code = symbol.sym;
    for (const auto& [sdl, key] : kKeys) {
        if (sdl == code) return key;
    }
    if (code >= SDLK_a && code <= SDLK_z) return Key::A + (code - SDLK_a);
    if (code >= SDLK_0 && code <= SDLK_9) return Key::Digit0 + (code - SDLK_0);
    if (code >= SDLK_KP_1 && code <= SDLK_KP_9) return Key::Digit1 + (code - SDLK_KP_1);
    if (code >= SDLK_F1 && code <= SDLK_F12) return Key::F1 + (code - SDLK_F1);
    if ((code >= SDLK_LCTRL && code <= SDLK_RGUI) || code == SDLK_MODE) return Key::Modifier;
    // On a Greek keyboard, say, a letter goes by its place.
    if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z)
        return Key::A + (symbol.scancode - SDL_SCANCODE_A);
    return Key::Other;
}

std::optional<Event> buttonEvent(const SDL_MouseButtonEvent& event) {
    const bool down = event.state == SDL_PRESSED;
    const glm::vec2 at(event.x, event.y);
    if (event.button == SDL_BUTTON_LEFT) return ButtonChanged{input::Button::Left, down, at};
    if (event.button == SDL_BUTTON_RIGHT) return ButtonChanged{input::Button::Right, down, at};
    if (event.button == SDL_BUTTON_MIDDLE) return ButtonChanged{input::Button::Middle, down, at};
    return std::nullopt;
}

std::optional<Event> translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return PointerMoved{{event.motion.x, event.motion.y}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return buttonEvent(event.button);
        case SDL_MOUSEWHEEL:
            return WheelTurned{event.wheel.preciseY};
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            const Uint16 held = event.key.keysym.mod;
            return KeyChanged{keyOf(event.key.keysym), event.type == SDL_KEYDOWN,
                              (held & KMOD_CTRL) != 0, (held & KMOD_SHIFT) != 0,
                              (held & KMOD_LALT) != 0, event.key.repeat != 0};
        }
        case SDL_TEXTINPUT:
            return TextEntered{event.text.text};
        case SDL_DROPFILE:
            return FileDropped{SdlText(event.drop.file, SDL_free).get()};
        case SDL_QUIT:
            return CloseRequested{};
        default:
            return std::nullopt;
    }
}

glm::ivec2 comfortableSize() {
    SDL_Rect screen{0, 0, 1600, 900};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int width = std::min(screen.w * 4 / 5, screen.h * 4 / 5 * 16 / 9);
    return glm::clamp(glm::ivec2(width, width * 9 / 16), kSmallestWindow, kLargestWindow);
}

SDL_SysWMinfo systemInfo(SDL_Window* window) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    SDL_GetWindowWMInfo(window, &system);
    return system;
}

[[noreturn]] void refuseWithoutDisplay() {
    const char* display = std::getenv("DISPLAY");
    const std::string cause = display == nullptr || *display == '\0'
                                  ? tr("DISPLAY is not set")
                                  : tr("DISPLAY is \"{}\": {}", display, SDL_GetError());
    SDL_Quit();
    throw InputError(
        tr("cannot open a window ({}). The game needs an X11 display (or XWayland) with OpenGL "
           "3.3. Start it from a desktop, or under xvfb-run; wizardchess-engine needs no display.",
           cause));
}

}  // namespace

Window::Window(std::optional<glm::ivec2> size, bool shown) {
    // Ogre draws through GLX, so on Wayland too the window must be an X11 one.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // A window that is not shown never polls for the quit event that SDL turns signals into.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, shown ? "0" : "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) refuseWithoutDisplay();

    const glm::ivec2 chosen = size.value_or(comfortableSize());
    const Uint32 flags = SDL_WINDOW_RESIZABLE | (shown ? SDL_WINDOW_SHOWN : SDL_WINDOW_HIDDEN);
    window_ = SDL_CreateWindow(tr("Wizard Chess"), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               chosen.x, chosen.y, flags);
    if (window_ == nullptr) refuseWithoutDisplay();
    // In a UTF-8 locale, SDL gives the older of X11's two titles a type that Xlib cannot read back.
    XStoreName(systemInfo(window_).info.x11.display, nativeHandle(), "Wizard Chess");
    SDL_SetWindowMinimumSize(window_, kSmallestWindow.x, kSmallestWindow.y);
    SDL_SetWindowMaximumSize(window_, kLargestWindow.x, kLargestWindow.y);
    if (shown) gamepads_.emplace();
}

Window::~Window() {
    gamepads_.reset();
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

unsigned long Window::nativeHandle() const { return systemInfo(window_).info.x11.window; }

glm::ivec2 Window::size() const {
    glm::ivec2 size;
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return glm::max(size, glm::ivec2(1));
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::setFullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::vector<Event> Window::poll() {
    std::vector<Event> events;
    const Gamepads::Time now = Gamepads::Time::clock::now();
    for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) {
        exposed_ |= raw.type == SDL_WINDOWEVENT;
        if (std::optional<Event> event = translate(raw)) events.push_back(std::move(*event));
        if (gamepads_) gamepads_->take(raw, now, events);
    }
    if (gamepads_) gamepads_->repeat(now, events);
    releaseLostButtons(events);
    return events;
}

void Window::releaseLostButtons(std::vector<Event>& events) {
    for (const Event& event : events) {
        if (const auto* move = std::get_if<PointerMoved>(&event)) pointerAt_ = move->at;
        const auto* click = std::get_if<ButtonChanged>(&event);
        if (click == nullptr) continue;
        heldButtons_.erase(click->button);
        if (click->down) heldButtons_[click->button] = 0;
    }
    if (heldButtons_.empty()) return;
    constexpr std::array kMasks{SDL_BUTTON_LMASK, SDL_BUTTON_RMASK, SDL_BUTTON_MMASK};
    const Uint32 down = SDL_GetGlobalMouseState(nullptr, nullptr);
    for (auto& [button, foundUp] : heldButtons_) {
        // The first time, its own release may still be on the way.
        foundUp = (down & kMasks.at(static_cast<std::size_t>(button))) != 0 ? 0 : foundUp + 1;
        if (foundUp == 2) events.emplace_back(ButtonChanged{button, false, pointerAt_});
    }
    std::erase_if(heldButtons_, [](const auto& held) { return held.second == 2; });
}

void Window::waitForEvent(int milliseconds) { SDL_WaitEventTimeout(nullptr, milliseconds); }

std::string Window::clipboard() const { return SdlText(SDL_GetClipboardText(), SDL_free).get(); }

void Window::setClipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace wc::input
