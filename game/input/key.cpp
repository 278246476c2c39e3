#include "input/key.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "rules/language.hpp"
#include "rules/text.hpp"

namespace wc::input {
namespace {

struct KeyName {
    Key key;
    const char* stored;
    const char* shown = nullptr;  ///< Where that differs, or is translated.
};

constexpr KeyName kKeyNames[] = {
    {Key::Escape, "Esc"},
    {Key::Enter, "Enter", toTranslate("Enter")},
    {Key::Backspace, "Backspace"},
    {Key::Delete, "Delete", toTranslate("Del")},
    {Key::Insert, "Insert", toTranslate("Ins")},
    {Key::Tab, "Tab"},
    {Key::Left, "Left", toTranslate("Left arrow")},
    {Key::Right, "Right", toTranslate("Right arrow")},
    {Key::Up, "Up", toTranslate("Up arrow")},
    {Key::Down, "Down", toTranslate("Down arrow")},
    {Key::Home, "Home", toTranslate("Home key")},
    {Key::End, "End", toTranslate("End key")},
    {Key::PageUp, "PageUp", toTranslate("Page Up")},
    {Key::PageDown, "PageDown", toTranslate("Page Down")},
    {Key::Space, "Space", toTranslate("Space bar")},
    {Key::Plus, "Plus", "+"},
    {Key::Minus, "Minus", "-"},
    {Key::Comma, ","},
    {Key::Period, "."},
    {Key::Slash, "/"},
    {Key::Semicolon, ";"},
    {Key::LeftBracket, "["},
    {Key::RightBracket, "]"},
    {Key::PadA, "PadA"},
    {Key::PadB, "PadB"},
    {Key::PadX, "PadX"},
    {Key::PadY, "PadY"},
    {Key::PadSelect, "PadSelect"},
    {Key::PadStart, "PadStart"},
    {Key::PadLeftStick, "PadL3"},
    {Key::PadRightStick, "PadR3"},
    {Key::PadLeftBumper, "PadLB"},
    {Key::PadRightBumper, "PadRB"},
    {Key::PadLeftTrigger, "PadLT"},
    {Key::PadRightTrigger, "PadRT"},
    {Key::PadLeft, "PadLeft", toTranslate("Pad left")},
    {Key::PadRight, "PadRight", toTranslate("Pad right")},
    {Key::PadUp, "PadUp", toTranslate("Pad up")},
    {Key::PadDown, "PadDown", toTranslate("Pad down")},
    {Key::PadLookLeft, "PadLookLeft", toTranslate("Right stick left")},
    {Key::PadLookRight, "PadLookRight", toTranslate("Right stick right")},
    {Key::PadLookUp, "PadLookUp", toTranslate("Right stick up")},
    {Key::PadLookDown, "PadLookDown", toTranslate("Right stick down")},
};

std::string nameOfKey(Key key, bool shown) {
    const auto past = [&](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::F1 && key <= Key::F12) return "F" + std::to_string(past(Key::F1) + 1);
    if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + past(Key::A))};
    if (key >= Key::Digit0 && key <= Key::Digit9) return std::to_string(past(Key::Digit0));
    const KeyName* name = std::ranges::find(kKeyNames, key, &KeyName::key);
    if (name == std::end(kKeyNames)) return "";
    if (shown && name->shown != nullptr) return tr(name->shown);
    // What is printed on a gamepad is the same in every language.
    return name->stored + (shown && isPad(key) ? std::string_view("Pad").size() : 0);
}

bool sameLetters(std::string_view one, std::string_view other) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(one, other, {}, lower, lower);
}

}  // namespace

std::optional<PageStep> pageStepOf(const Chord& chord) {
    constexpr std::pair<Key, PageStep> kSteps[] = {{Key::Left, PageStep::Left},
                                                   {Key::PadLeft, PageStep::Left},
                                                   {Key::Right, PageStep::Right},
                                                   {Key::PadRight, PageStep::Right},
                                                   {Key::Up, PageStep::Up},
                                                   {Key::PadUp, PageStep::Up},
                                                   {Key::Down, PageStep::Down},
                                                   {Key::PadDown, PageStep::Down},
                                                   {Key::PageUp, PageStep::PageUp},
                                                   {Key::PadLookUp, PageStep::PageUp},
                                                   {Key::PageDown, PageStep::PageDown},
                                                   {Key::PadLookDown, PageStep::PageDown},
                                                   {Key::Home, PageStep::First},
                                                   {Key::End, PageStep::Last},
                                                   {Key::Enter, PageStep::Press},
                                                   {Key::Space, PageStep::Press},
                                                   {Key::PadA, PageStep::Press}};
    if (chord.control || chord.alt) return std::nullopt;
    if (chord.key == Key::Tab) return chord.shift ? PageStep::Previous : PageStep::Next;
    for (const auto& [key, step] : kSteps) {
        if (key == chord.key) return step;
    }
    return std::nullopt;
}

std::string storedName(const Chord& chord) {
    return std::string(chord.control ? "Ctrl+" : "") + (chord.alt ? "Alt+" : "") +
           (chord.shift ? "Shift+" : "") + nameOfKey(chord.key, false);
}

std::optional<Chord> parseChord(std::string_view stored) {
    Chord chord;
    if (stored.empty()) return chord;
    for (std::size_t plus = stored.find('+'); plus != std::string_view::npos;
         plus = stored.find('+')) {
        const std::string_view held = stored.substr(0, plus);
        bool* flag = sameLetters(held, "Ctrl")    ? &chord.control
                     : sameLetters(held, "Alt")   ? &chord.alt
                     : sameLetters(held, "Shift") ? &chord.shift
                                                  : nullptr;
        if (flag == nullptr) return std::nullopt;
        *flag = true;
        stored.remove_prefix(plus + 1);
    }
    for (chord.key = Key::Escape; static_cast<int>(chord.key) < kKeyCount;
         chord.key = chord.key + 1) {
        if (sameLetters(nameOfKey(chord.key, false), stored)) return chord;
    }
    return std::nullopt;
}

std::string shownName(const Chord& chord) {
    std::string name = nameOfKey(chord.key, true);
    if (chord != Chord{chord.key} && chord.key >= Key::Left && chord.key <= Key::Down) {
        // In words, it would not fit on a button.
        constexpr std::array kArrows{"←", "→", "↑", "↓"};
        name = kArrows.at(static_cast<int>(chord.key) - static_cast<int>(Key::Left));
    }
    if (chord.shift) name = tr("Shift+{}", name);
    if (chord.alt) name = "Alt+" + name;
    return chord.control ? tr("Ctrl+{}", name) : name;
}

}  // namespace wc::input
