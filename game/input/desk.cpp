#include "input/desk.hpp"

#include <glm/geometric.hpp>
#include <utility>

namespace wc::input {
namespace {

/// A hand that shakes by less than this share of the window's height is still clicking.
constexpr float kDragThreshold = 0.012F;
constexpr float kOrbitPerWindowHeight = 3.0F;

bool worksIn(Shortcut::Scope scope, const Chord& chord, const Focus& focus) {
    using Keys = Focus::Keys;
    const bool isText = typesCharacter(chord.key) && !chord.control && !chord.alt;
    const bool atBoard = focus.keys == Keys::Game || focus.keys == Keys::Record;
    if (isText && focus.typingMove) return false;
    if (!atBoard && pageStepOf(chord)) return false;
    // A field has its own use for all but these.
    if (focus.keys == Keys::TextField && !isPad(chord.key) &&
        (chord.key < Key::F1 || chord.key > Key::F12))
        return false;
    switch (scope) {
        case Shortcut::Scope::Cursor:
            return focus.keys == Keys::Game && (focus.cursorOut || isPad(chord.key));
        case Shortcut::Scope::Record:
            return focus.keys == Keys::Record;
        case Shortcut::Scope::Play:
            return focus.keys == Keys::Game;
        case Shortcut::Scope::Board:
            return atBoard;
        case Shortcut::Scope::Help:
            return atBoard || focus.keys == Keys::Choice;
        case Shortcut::Scope::Anywhere:
            break;
    }
    return true;
}

/// Holding its key down does it again and again.
bool repeats(const Intent& intent) {
    const auto* command = std::get_if<Command>(&intent);
    if (command == nullptr) return !std::holds_alternative<Show>(intent);
    return *command == Command::Previous || *command == Command::Next ||
           *command == Command::TakeBack;
}

}  // namespace

std::vector<Intent> Desk::interpret(const Event& event, const Focus& focus) {
    if (const auto* move = std::get_if<PointerMoved>(&event)) return moved(move->at, focus);
    if (const auto* click = std::get_if<ButtonChanged>(&event)) return clicked(*click, focus);
    if (const auto* key = std::get_if<KeyChanged>(&event)) return keyed(*key, focus);
    if (const auto* drop = std::get_if<FileDropped>(&event)) return {OpenFile{drop->file}};
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        if (focus.pointerOverInterface) return {};
        return {Zoom{wheel->steps}};
    }
    if (const auto* text = std::get_if<TextEntered>(&event)) {
        const bool wanted = focus.keys == Focus::Keys::Game ||
                            (focus.keys == Focus::Keys::Choice && text->text != " ");
        if (std::exchange(swallowsText_, false) || !wanted) return {};
        return {Type{text->text}};
    }
    return {Command::Quit};
}

const Shortcut* Desk::shortcutFor(const Chord& chord, const Focus& focus) const {
    const auto search = [&](const Chord& wanted, Shortcut::Scope first) {
        const Shortcut* best = nullptr;
        for (std::size_t each = 0; each < shortcuts().size(); ++each) {
            const Shortcut& it = shortcuts()[each];
            if (bindings_.of(each, isPad(chord.key)) == wanted && it.scope >= first &&
                worksIn(it.scope, wanted, focus) && (best == nullptr || it.scope < best->scope))
                best = &it;
        }
        return best;
    };
    if (chord.key == Key::Other) return nullptr;
    if (const Shortcut* exact = search(chord, Shortcut::Scope::Cursor)) return exact;
    // Shift may be needed to reach a key, as for "+". It also gets past the cursor, to the camera.
    const bool isCapital = chord.key >= Key::A && chord.key <= Key::Z && !chord.control;
    if (!chord.shift || isCapital) return nullptr;
    return search({chord.key, chord.control, false, chord.alt}, Shortcut::Scope::Record);
}

std::vector<Intent> Desk::keyed(const KeyChanged& event, const Focus& focus) {
    using Keys = Focus::Keys;
    if (event.key == Key::Modifier) return {};
    if (!event.down) {
        const bool talked =
            event.key != Key::Other && bindings_.of("talk", isPad(event.key)).key == event.key;
        return talked ? std::vector<Intent>{Talk{false}} : std::vector<Intent>();
    }
    const Shortcut* shortcut = shortcutFor(event.chord(), focus);
    swallowsText_ = shortcut != nullptr && typesCharacter(event.key) && !event.control;
    if (focus.keys == Keys::Binding)
        return event.repeat ? std::vector<Intent>() : std::vector<Intent>{Bind{event.chord()}};
    if (event.alt && event.key == Key::Enter) return {Command::Fullscreen};
    if (event.key == Key::Escape || event.key == Key::PadB) return {Command::Back};

    const bool atBoard = focus.keys == Keys::Game || focus.keys == Keys::Record;
    if (shortcut != nullptr) {
        if (event.repeat && !repeats(shortcut->intent)) return {};
        if (atBoard && shortcut->scope == Shortcut::Scope::Board)
            return {Command::Skip, shortcut->intent};
        return {shortcut->intent};
    }
    if (!atBoard || event.control || event.alt) return {};
    if (event.key == Key::Enter) return {Command::Skip, Command::Confirm};
    if (event.key == Key::Backspace) return {Command::Skip, Command::Erase};
    return {Command::Skip};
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
