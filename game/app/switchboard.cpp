#include "app/switchboard.hpp"

namespace wc::app {

Switchboard::Switchboard(Session& session, const ui::Textures& textures, ui::Clipboard clipboard,
                         Obey obey)
    : session_(session), obey_(std::move(obey)), interface_(textures, std::move(clipboard)) {}

void Switchboard::take(const input::Event& event, const ui::Layout& layout) {
    using Keys = input::Focus::Keys;
    if (const auto* move = std::get_if<input::PointerMoved>(&event)) pointerAt_ = move->at;
    if (const auto* click = std::get_if<input::ButtonChanged>(&event)) pointerAt_ = click->at;
    const auto* key = std::get_if<input::KeyChanged>(&event);
    if (key != nullptr && key->down) {
        gatherSpeech();
        speech_ = {.interrupts = true, .lines = {}};
        desk_.setBindings(session_.settings().bindings());
    }
    input::Focus focus = session_.focus();
    focus.pointerOverInterface = interface_.covers(pointerAt_);
    focus.windowSize = layout.window;
    const bool atControls = interface_.atControls();
    if (atControls) focus.keys = Keys::Choice;
    if (interface_.typing()) focus.keys = Keys::TextField;

    interface_.feed(event);
    const bool isMotion = std::holds_alternative<input::PointerMoved>(event);
    if (!isMotion) build(0.0F, layout);
    const std::vector<input::Intent> intents = desk_.interpret(event, focus);
    for (const input::Intent& intent : intents) pass(intent, focus, atControls);
    // The next event must meet the screen that this one led to.
    if (!isMotion && !intents.empty()) build(0.0F, layout);
}

void Switchboard::pass(const input::Intent& intent, const input::Focus& focus, bool atControls) {
    using Keys = input::Focus::Keys;
    const auto is = [&](input::Command wanted) {
        const auto* command = std::get_if<input::Command>(&intent);
        return command != nullptr && *command == wanted;
    };
    if (is(input::Command::Controls)) {
        // They are hidden during a duel.
        obey_(input::Command::Skip);
        return interface_.setAtControls(!atControls);
    }
    if (is(input::Command::Back) && interface_.backOut()) return;
    if (is(input::Command::Tell) && (focus.keys == Keys::Menu || focus.keys == Keys::TextField))
        return interface_.reread();
    if (std::holds_alternative<input::Type>(intent)) interface_.setAtControls(false);
    obey_(intent);
}

void Switchboard::build(float seconds, const ui::Layout& layout) {
    for (;; seconds = 0.0F) {
        const std::vector<input::Intent> intents =
            interface_.build(session_.view(), layout, seconds);
        gatherSpeech();
        if (intents.empty()) return;
        for (const input::Intent& intent : intents) obey_(intent);
    }
}

void Switchboard::gatherSpeech() {
    const Speech told = session_.takeSpeech();
    if (told.interrupts) speech_ = {.interrupts = true, .lines = {}};
    speech_.lines.insert(speech_.lines.end(), told.lines.begin(), told.lines.end());
    for (std::string& line : interface_.takeSpeech()) speech_.lines.push_back(std::move(line));
}

Speech Switchboard::takeSpeech() {
    gatherSpeech();
    return std::exchange(speech_, {});
}

}  // namespace wc::app
