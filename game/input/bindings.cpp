#include "input/bindings.hpp"

#include <algorithm>

#include "rules/language.hpp"

namespace wc::input {
namespace {

using Scope = Shortcut::Scope;

constexpr float kOrbitPerKey = 0.13F;

constexpr Chord withControl(Key key) { return {key, true}; }

/// Whether one key cannot serve both. A scope that is open only at times may borrow a board's key.
bool collide(Scope one, Scope other, bool pad) {
    const auto [narrow, wide] = std::minmax(one, other);
    if (narrow == wide || wide >= Scope::Help) return true;
    if (narrow == Scope::Record) return false;
    // A gamepad's cursor is always out.
    if (narrow == Scope::Cursor) return wide == Scope::Play || (pad && wide == Scope::Board);
    return true;
}

std::vector<Shortcut> listShortcuts() {
    using C = Command;
    // No plain letter is taken: those are for typing moves.
    // clang-format off
    return {
        {"choose", toTranslate("Choose the square"), Scope::Play, C::Touch, {Key::Space}, Key::PadA},
        {"cursor_left", toTranslate("Cursor left"), Scope::Cursor, Steer{{-1, 0}}, {Key::Left}, Key::PadLeft},
        {"cursor_right", toTranslate("Cursor right"), Scope::Cursor, Steer{{1, 0}}, {Key::Right}, Key::PadRight},
        {"cursor_up", toTranslate("Cursor up"), Scope::Cursor, Steer{{0, 1}}, {Key::Up}, Key::PadUp},
        {"cursor_down", toTranslate("Cursor down"), Scope::Cursor, Steer{{0, -1}}, {Key::Down}, Key::PadDown},
        {"controls", toTranslate("To the buttons, and back"), Scope::Help, C::Controls, {Key::F6}, Key::PadY},
        {"menu", toTranslate("Menu"), Scope::Help, Show{Screen::Menu}, {}, Key::PadStart},
        {"hint", toTranslate("A hint"), Scope::Help, C::Hint, {Key::F4}, Key::PadX},
        {"rules", toTranslate("Rules"), Scope::Help, Show{Screen::Rules}, {Key::F1}},
        {"take_back", toTranslate("Take back"), Scope::Anywhere, C::TakeBack, withControl(Key::Z)},
        {"skip", toTranslate("Skip"), Scope::Anywhere, C::Next, withControl(Key::Right)},
        {"talk", toTranslate("Hold to say a move"), Scope::Anywhere, Talk{true}, {Key::F8}, Key::PadRightBumper},
        {"speech", toTranslate("Speak aloud"), Scope::Anywhere, C::ToggleSpeech, {Key::F9}},
        {"tell", toTranslate("Tell how things stand"), Scope::Anywhere, C::Tell, {Key::F7}, Key::PadLeftBumper},
        {"tell_pieces", toTranslate("Tell where the pieces are"), Scope::Help, C::TellPieces, {Key::F7, false, true}, Key::PadLeftStick},
        {"flip", toTranslate("Change seats"), Scope::Board, C::Flip, {Key::F2}},
        {"overhead", toTranslate("Overhead view"), Scope::Board, C::Overhead, {Key::Tab}, Key::PadSelect},
        {"reset_view", toTranslate("Reset the view"), Scope::Board, C::ResetView, {Key::F3}, Key::PadRightStick},
        {"evaluation", toTranslate("Evaluation bar"), Scope::Board, C::ToggleEvaluation, {Key::F5}},
        {"orbit_left", toTranslate("Camera left"), Scope::Board, Orbit{{-kOrbitPerKey, 0.0F}}, {Key::Left}, Key::PadLookLeft},
        {"orbit_right", toTranslate("Camera right"), Scope::Board, Orbit{{kOrbitPerKey, 0.0F}}, {Key::Right}, Key::PadLookRight},
        {"orbit_up", toTranslate("Camera up"), Scope::Board, Orbit{{0.0F, kOrbitPerKey}}, {Key::Up}, Key::PadLookUp},
        {"orbit_down", toTranslate("Camera down"), Scope::Board, Orbit{{0.0F, -kOrbitPerKey}}, {Key::Down}, Key::PadLookDown},
        {"zoom_in", toTranslate("Zoom in"), Scope::Board, Zoom{1.0F}, {Key::PageUp}, Key::PadRightTrigger},
        {"zoom_out", toTranslate("Zoom out"), Scope::Board, Zoom{-1.0F}, {Key::PageDown}, Key::PadLeftTrigger},
        {"previous", toTranslate("One move back"), Scope::Record, C::Previous, {Key::Left}, Key::PadLeft},
        {"next", toTranslate("One move on"), Scope::Record, C::Next, {Key::Right}, Key::PadRight},
        {"first", toTranslate("To the start"), Scope::Record, C::First, {Key::Home}},
        {"last", toTranslate("To the end"), Scope::Record, C::Last, {Key::End}},
        {"play", toTranslate("Play or pause"), Scope::Record, C::AutoPlay, {Key::Space}, Key::PadA},
        {"faster", toTranslate("Faster"), Scope::Record, C::Faster, {Key::Plus}, Key::PadUp},
        {"slower", toTranslate("Slower"), Scope::Record, C::Slower, {Key::Minus}, Key::PadDown},
        {"new_game", toTranslate("New game"), Scope::Anywhere, Show{Screen::NewGame}, withControl(Key::N)},
        {"open", toTranslate("Open a game"), Scope::Anywhere, Show{Screen::Open}, withControl(Key::O)},
        {"save", toTranslate("Save the game"), Scope::Anywhere, Show{Screen::Save}, withControl(Key::S)},
        {"copy_position", toTranslate("Copy the position"), Scope::Anywhere, C::CopyFen, withControl(Key::C)},
        {"copy_game", toTranslate("Copy the game"), Scope::Anywhere, C::CopyPgn, {Key::C, true, true}},
        {"paste", toTranslate("Paste FEN or PGN"), Scope::Anywhere, C::Paste, withControl(Key::V)},
        {"fullscreen", toTranslate("Full screen"), Scope::Anywhere, C::Fullscreen, {Key::F11}},
        {"quit", toTranslate("Quit"), Scope::Anywhere, C::Quit, withControl(Key::Q)},
    };
    // clang-format on
}

}  // namespace

const std::vector<Shortcut>& shortcuts() {
    static const std::vector<Shortcut> kAll = listShortcuts();
    return kAll;
}

Bindings::Bindings() {
    for (const Shortcut& each : shortcuts()) chords_.push_back({each.key, Chord{each.button}});
}

const Chord& Bindings::of(std::string_view id, bool pad) const {
    const auto found = std::ranges::find(shortcuts(), id, &Shortcut::id);
    return of(found - shortcuts().begin(), pad);
}

bool Bindings::isFree(const Chord& chord) {
    constexpr std::array kKept{Key::Other, Key::Modifier,  Key::Escape,
                               Key::Enter, Key::Backspace, Key::PadB};
    return std::ranges::count(kKept, chord.key) == 0;
}

std::optional<std::size_t> Bindings::bind(std::size_t shortcut, bool pad, const Chord& chord) {
    const auto rivals = [&](std::size_t owner, const Chord& wanted) {
        std::vector<std::size_t> found;
        for (std::size_t each = 0; each < chords_.size() && wanted != Chord{}; ++each) {
            if (each != owner && of(each, pad) == wanted &&
                collide(shortcuts()[each].scope, shortcuts()[owner].scope, pad))
                found.push_back(each);
        }
        return found;
    };
    const Chord before = of(shortcut, pad);
    const std::vector<std::size_t> ousted = rivals(shortcut, chord);
    set(shortcut, pad, chord);
    for (const std::size_t each : ousted)
        set(each, pad, rivals(each, before).empty() ? before : Chord{});
    return ousted.empty() ? std::nullopt : std::optional(ousted.front());
}

}  // namespace wc::input
