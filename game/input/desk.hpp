#pragma once

#include <optional>
#include <vector>

#include "input/event.hpp"
#include "input/intent.hpp"

namespace wc::input {

/// Where the player's attention is when an event comes.
struct Focus {
    /// A Choice is a menu within a game, where help and advice can still be had.
    enum class Keys { Game, Record, Menu, Choice, TextField };
    Keys keys = Keys::Game;
    bool pointerOverInterface = false;
    glm::vec2 windowSize{1.0F};
};

/// Turns the mouse and the keyboard into intents.
class Desk {
public:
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

    std::optional<Grip> grip_;
};

}  // namespace wc::input
