#include <SDL.h>
#include <gtest/gtest.h>

#include "input/desk.hpp"
#include "input/gamepads.hpp"
#include "rules/random.hpp"

namespace wc::input {
namespace {

using namespace std::chrono_literals;

TEST(Keys, EveryChordIsReadBackFromItsStoredName) {
    for (Key key = Key::Escape; static_cast<int>(key) < kKeyCount; key = key + 1) {
        for (int held = 0; held < 8; ++held) {
            const Chord chord{key, (held & 1) != 0, (held & 2) != 0, (held & 4) != 0};
            EXPECT_TRUE(parseChord(storedName(chord)) == chord) << storedName(chord);
        }
    }
    EXPECT_TRUE(parseChord("shift+ctrl+pageup") == (Chord{Key::PageUp, true, true}));
    EXPECT_FALSE(parseChord("Meta+A"));
}

/// Whether the chord gives the shortcut's kind of intent on some board.
bool isReachable(Desk& desk, const Shortcut& shortcut, const Chord& chord) {
    for (const Focus::Keys keys : {Focus::Keys::Game, Focus::Keys::Record}) {
        for (const bool cursorOut : {false, true}) {
            const std::vector<Intent> intents =
                desk.interpret(KeyChanged{chord.key, true, chord.control, chord.shift, chord.alt},
                               {keys, false, {1, 1}, cursorOut});
            if (intents.empty() || intents.back().index() != shortcut.intent.index()) continue;
            const auto* command = std::get_if<Command>(&shortcut.intent);
            if (command == nullptr || *command == std::get<Command>(intents.back())) return true;
        }
    }
    return false;
}

TEST(Bindings, NoRebindingLeavesAShortcutWithAKeyThatDoesSomethingElse) {
    Random random(4);
    Bindings bindings;
    Desk desk;
    const int count = static_cast<int>(shortcuts().size());
    for (int changes = 0; changes < 300; ++changes) {
        desk.setBindings(bindings);
        for (int each = 0; each < 2 * count; ++each) {
            const Chord& chord = bindings.of(each / 2, each % 2 == 1);
            ASSERT_TRUE(chord == Chord{} || isReachable(desk, shortcuts()[each / 2], chord))
                << shortcuts()[each / 2].id << " on " << storedName(chord) << " after " << changes;
        }
        const bool pad = random.below(2) == 0;
        const Chord taken = bindings.of(random.below(count), pad);
        if (Bindings::isFree(taken)) bindings.bind(random.below(count), pad, taken);
    }
}

/// A gamepad that SDL makes up, and then treats as any other.
class VirtualPad : public testing::Test {
protected:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        stick = SDL_JoystickOpen(device);
        for (const int trigger :
             {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(stick, trigger, SDL_JOYSTICK_AXIS_MIN);
        after(0ms);
    }

    std::string after(std::chrono::milliseconds pause) {
        now += pause;
        std::vector<Event> events;
        for (SDL_Event raw; SDL_PollEvent(&raw) != 0;) pads.take(raw, now, events);
        pads.repeat(now, events);
        std::string told;
        for (const Event& event : events) {
            const auto& key = std::get<KeyChanged>(event);
            told += (key.repeat ? "=" : key.down ? "+" : "-") + storedName(key.chord());
        }
        return told;
    }
    std::string tilt(Sint16 value) {
        SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, value);
        return after(1ms);
    }

    Gamepads pads;
    Gamepads::Time now;
    int device = -1;
    SDL_Joystick* stick = nullptr;
};

TEST_F(VirtualPad, AButtonDoesNotRepeatAndIsLetGoWhenThePadIsUnplugged) {
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    EXPECT_EQ(after(1ms), "+PadA");
    EXPECT_EQ(after(5s), "");
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(after(1ms), "-PadA");
}

TEST_F(VirtualPad, AStickRepeatsAndDoesNotChatterAtItsThreshold) {
    EXPECT_EQ(tilt(9000), "");
    EXPECT_EQ(tilt(20'000), "+PadRight");
    EXPECT_EQ(tilt(19'000), "");
    EXPECT_EQ(tilt(20'000), "");
    EXPECT_EQ(after(400ms), "=PadRight");
    EXPECT_EQ(tilt(-30'000), "+PadLeft-PadRight");
    EXPECT_EQ(tilt(0), "-PadLeft");
}

}  // namespace
}  // namespace wc::input
