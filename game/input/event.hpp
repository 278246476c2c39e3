#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <variant>

#include "input/key.hpp"

/// What a device did, before it has a meaning. Positions are window pixels.
namespace wc::input {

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
    bool repeat = false;  ///< It has been down for a while.

    Chord chord() const { return {key, control, shift, alt}; }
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
