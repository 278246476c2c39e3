#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wc::input {

// clang-format off
/// A key of the keyboard, or a button of a gamepad.
enum class Key {
    Other, Modifier, Escape, Enter, Backspace, Delete, Insert, Tab,
    Left, Right, Up, Down, Home, End, PageUp, PageDown,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    // These also type a character.
    Space, Plus, Minus, Comma, Period, Slash, Semicolon, LeftBracket, RightBracket,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    // The left stick counts as the direction pad; the right one looks.
    PadA, PadB, PadX, PadY, PadSelect, PadStart, PadLeftStick, PadRightStick,
    PadLeftBumper, PadRightBumper, PadLeftTrigger, PadRightTrigger,
    PadLeft, PadRight, PadUp, PadDown, PadLookLeft, PadLookRight, PadLookUp, PadLookDown,
};
// clang-format on

constexpr int kKeyCount = static_cast<int>(Key::PadLookDown) + 1;

constexpr bool isPad(Key key) { return key >= Key::PadA; }
constexpr bool typesCharacter(Key key) { return key >= Key::Space && key < Key::PadA; }
constexpr Key operator+(Key key, int steps) {
    return static_cast<Key>(static_cast<int>(key) + steps);
}

/// How the keys move about a page of controls. These cannot be rebound, so nobody is locked out.
// clang-format off
enum class PageStep { Left, Right, Up, Down, Next, Previous, First, Last, PageUp, PageDown, Press };
// clang-format on

/// A key, and what is held with it. Key::Other stands for none.
struct Chord {
    Key key = Key::Other;
    bool control = false;
    bool shift = false;
    bool alt = false;
    bool operator==(const Chord&) const = default;
};

std::optional<PageStep> pageStepOf(const Chord& chord);

/// "Ctrl+Shift+C", in every language; empty for none.
std::string storedName(const Chord& chord);
/// Whatever the case of its letters.
std::optional<Chord> parseChord(std::string_view stored);
/// In the player's language.
std::string shownName(const Chord& chord);

}  // namespace wc::input
