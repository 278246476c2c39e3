#pragma once

#include <functional>

#include "app/session.hpp"
#include "input/desk.hpp"
#include "ui/interface.hpp"

namespace wc::app {

/// Joins a window's events to its interface and to the session: each goes to whichever has the
/// player's attention. It needs no window itself.
class Switchboard {
public:
    using Obey = std::function<void(const input::Intent&)>;

    /// Intents reach the session through `obey`.
    Switchboard(Session& session, const ui::Textures& textures, ui::Clipboard clipboard, Obey obey);

    void take(const input::Event& event, const ui::Layout& layout);
    /// Builds the interface, and acts on what it says.
    void build(float seconds, const ui::Layout& layout);
    /// Of the board and of the interface. Any key cuts short what came before it.
    Speech takeSpeech();

    ui::Interface& interface() { return interface_; }

private:
    void pass(const input::Intent& intent, const input::Focus& focus, bool atControls);
    void gatherSpeech();

    Session& session_;
    Obey obey_;
    ui::Interface interface_;
    input::Desk desk_;
    glm::vec2 pointerAt_{0.0F};
    Speech speech_;
};

}  // namespace wc::app
