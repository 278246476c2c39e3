#pragma once

#include <optional>
#include <vector>

#include "input/bindings.hpp"
#include "input/event.hpp"
#include "input/intent.hpp"

namespace wc::input {

/// Where the player's attention is when an event comes.
struct Focus {
    /// A Choice is a menu within a game, where help and advice can still be had. Binding awaits
    /// a key to give to a shortcut.
    enum class Keys { Game, Record, Menu, Choice, TextField, Binding };
    Keys keys = Keys::Game;
    bool pointerOverInterface = false;
    glm::vec2 windowSize{1.0F};
    bool cursorOut = false;
    bool typingMove = false;
};

/// Turns the mouse, the keyboard and gamepads into intents.
class Desk {
public:
    void setBindings(Bindings bindings) { bindings_ = std::move(bindings); }
    std::vector<Intent> interpret(const Event& event, const Focus& focus);

private:
    struct Grip {
        Button button;
        glm::vec2 start;
        glm::vec2 last;
        bool dragged = false;
    };

    std::vector<Intent> moved(const glm::vec2& at, const Focus& focus);
    std::vector<Intent> clicked(const ButtonChanged& event, const Focus& focus);
    std::vector<Intent> keyed(const KeyChanged& event, const Focus& focus);
    const Shortcut* shortcutFor(const Chord& chord, const Focus& focus) const;

    Bindings bindings_;
    std::optional<Grip> grip_;
    /// The last key was a shortcut, so its character is not typed.
    bool swallowsText_ = false;
};

}  // namespace wc::input
