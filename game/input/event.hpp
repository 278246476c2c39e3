#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <variant>

/// What a device did, before it has a meaning. Positions are window pixels.
namespace wc::input {

// clang-format off
enum class Key {
    Other, Modifier, Escape, Enter, Backspace, Delete, Tab, Space,
    Left, Right, Up, Down, Home, End, PageUp, PageDown,
    F1, F2, F3, F4, F5, F8, F11, Plus, Minus, A, C, N, O, Q, S, V, X, Z,
};
// clang-format on

enum class Button { Left, Right, Middle };

struct PointerMoved {
    glm::vec2 at;
};
struct ButtonChanged {
    Button button;
    bool down;
    glm::vec2 at;
};
struct WheelTurned {
    float steps;
};
struct KeyChanged {
    Key key;
    bool down;
    bool control = false;
    bool shift = false;
    bool alt = false;
};
struct TextEntered {
    std::string text;
};
struct FileDropped {
    std::filesystem::path file;
};
struct CloseRequested {};

using Event = std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, TextEntered,
                           FileDropped, CloseRequested>;

}  // namespace wc::input
