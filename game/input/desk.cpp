#include "input/desk.hpp"

#include <glm/geometric.hpp>

namespace wc::input {
namespace {

/// A hand that shakes by less than this share of the window's height is still clicking.
constexpr float kDragThreshold = 0.012F;
constexpr float kOrbitPerWindowHeight = 3.0F;
constexpr float kOrbitPerKey = 0.13F;

std::optional<Intent> shortcut(const KeyChanged& event) {
    switch (event.key) {
        case Key::Z:
            return Command::TakeBack;
        case Key::C:
            return event.shift ? Command::CopyPgn : Command::CopyFen;
        case Key::V:
            return Command::Paste;
        case Key::N:
            return Show{Screen::NewGame};
        case Key::O:
            return Show{Screen::Open};
        case Key::S:
            return Show{Screen::Save};
        case Key::Right:
            return Command::Next;
        case Key::Q:
            return Command::Quit;
        default:
            return std::nullopt;
    }
}

std::optional<Intent> recordKey(Key key) {
    switch (key) {
        case Key::Left:
            return Command::Previous;
        case Key::Right:
            return Command::Next;
        case Key::Home:
            return Command::First;
        case Key::End:
            return Command::Last;
        case Key::Space:
            return Command::AutoPlay;
        case Key::Plus:
            return Command::Faster;
        case Key::Minus:
            return Command::Slower;
        default:
            return std::nullopt;
    }
}

/// Letters are never bound here: they are for typing moves.
Intent boardKey(Key key) {
    switch (key) {
        case Key::Enter:
            return Command::Confirm;
        case Key::Backspace:
            return Command::Erase;
        case Key::Tab:
            return Command::Overhead;
        case Key::F1:
            return Show{Screen::Rules};
        case Key::F2:
            return Command::Flip;
        case Key::F3:
            return Command::ResetView;
        case Key::F4:
            return Command::Hint;
        case Key::F5:
            return Command::ToggleEvaluation;
        case Key::Left:
            return Orbit{{-kOrbitPerKey, 0.0F}};
        case Key::Right:
            return Orbit{{kOrbitPerKey, 0.0F}};
        case Key::Up:
            return Orbit{{0.0F, kOrbitPerKey}};
        case Key::Down:
            return Orbit{{0.0F, -kOrbitPerKey}};
        case Key::PageUp:
            return Zoom{1.0F};
        case Key::PageDown:
            return Zoom{-1.0F};
        default:
            return Command::Skip;
    }
}

std::vector<Intent> keyed(const KeyChanged& event, Focus::Keys keys) {
    if (event.key == Key::F8) return {Talk{event.down}};
    if (!event.down || event.key == Key::Modifier) return {};
    if (event.key == Key::F11 || (event.alt && event.key == Key::Enter)) {
        return {Command::Fullscreen};
    }
    if (event.key == Key::Escape) return {Command::Back};
    if (keys == Focus::Keys::TextField || event.alt) return {};
    if (event.control) {
        if (std::optional<Intent> intent = shortcut(event)) return {*intent};
        return {};
    }
    if (keys == Focus::Keys::Choice && (event.key == Key::F1 || event.key == Key::F4))
        return {boardKey(event.key)};
    if (keys == Focus::Keys::Menu || keys == Focus::Keys::Choice) return {};
    if (keys == Focus::Keys::Record) {
        if (std::optional<Intent> intent = recordKey(event.key)) return {*intent};
    }
    return {Command::Skip, boardKey(event.key)};
}

}  // namespace

std::vector<Intent> Desk::interpret(const Event& event, const Focus& focus) {
    if (const auto* move = std::get_if<PointerMoved>(&event)) return moved(move->at, focus);
    if (const auto* click = std::get_if<ButtonChanged>(&event)) return clicked(*click, focus);
    if (const auto* key = std::get_if<KeyChanged>(&event)) return keyed(*key, focus.keys);
    if (const auto* drop = std::get_if<FileDropped>(&event)) return {OpenFile{drop->file}};
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        if (focus.pointerOverInterface) return {};
        return {Zoom{wheel->steps}};
    }
    if (const auto* text = std::get_if<TextEntered>(&event)) {
        if (focus.keys != Focus::Keys::Game) return {};
        return {Type{text->text}};
    }
    return {Command::Quit};
}

std::vector<Intent> Desk::moved(const glm::vec2& at, const Focus& focus) {
    if (!grip_) {
        if (focus.pointerOverInterface) return {Point{}};
        return {Point{at / focus.windowSize}};
    }
    grip_->dragged |= glm::distance(at, grip_->start) > kDragThreshold * focus.windowSize.y;
    if (!grip_->dragged) return {};
    const glm::vec2 change = (at - grip_->last) / focus.windowSize.y;
    grip_->last = at;
    if (grip_->button == Button::Left) return {Drag{at / focus.windowSize}};
    return {Orbit{glm::vec2(-change.x, change.y) * kOrbitPerWindowHeight}};
}

std::vector<Intent> Desk::clicked(const ButtonChanged& event, const Focus& focus) {
    if (event.down) {
        if (grip_) return {Command::Deselect};
        if (focus.pointerOverInterface) return {};
        grip_ = Grip{event.button, event.at, event.at};
        if (event.button == Button::Left) return {Press{event.at / focus.windowSize}};
        return {};
    }
    if (!grip_ || grip_->button != event.button) return {};
    std::vector<Intent> intents = moved(event.at, focus);
    if (event.button == Button::Left) {
        intents.emplace_back(Release{event.at / focus.windowSize});
    } else if (!grip_->dragged) {
        intents = {Command::Skip, Command::Deselect};
    }
    grip_.reset();
    return intents;
}

}  // namespace wc::input
