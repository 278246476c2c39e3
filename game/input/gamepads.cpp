#include "input/gamepads.hpp"

#include <SDL.h>

namespace wc::input {
namespace {

using namespace std::chrono_literals;

/// A stick must come well back before it counts again, or it would chatter at the edge.
constexpr float kPushed = 0.6F;
constexpr float kLetGo = 0.4F;

constexpr std::pair<SDL_GameControllerButton, Key> kPadButtons[] = {
    {SDL_CONTROLLER_BUTTON_A, Key::PadA},
    {SDL_CONTROLLER_BUTTON_B, Key::PadB},
    {SDL_CONTROLLER_BUTTON_X, Key::PadX},
    {SDL_CONTROLLER_BUTTON_Y, Key::PadY},
    {SDL_CONTROLLER_BUTTON_BACK, Key::PadSelect},
    {SDL_CONTROLLER_BUTTON_START, Key::PadStart},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::PadLeftStick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::PadRightStick},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::PadLeftBumper},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::PadRightBumper},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::PadLeft},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::PadRight},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::PadUp},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::PadDown}};

struct AxisKey {
    SDL_GameControllerAxis axis;
    float way;
    Key key;
};
constexpr AxisKey kPadAxes[] = {{SDL_CONTROLLER_AXIS_LEFTX, -1.0F, Key::PadLeft},
                                {SDL_CONTROLLER_AXIS_LEFTX, 1.0F, Key::PadRight},
                                {SDL_CONTROLLER_AXIS_LEFTY, -1.0F, Key::PadUp},
                                {SDL_CONTROLLER_AXIS_LEFTY, 1.0F, Key::PadDown},
                                {SDL_CONTROLLER_AXIS_RIGHTX, -1.0F, Key::PadLookLeft},
                                {SDL_CONTROLLER_AXIS_RIGHTX, 1.0F, Key::PadLookRight},
                                {SDL_CONTROLLER_AXIS_RIGHTY, -1.0F, Key::PadLookUp},
                                {SDL_CONTROLLER_AXIS_RIGHTY, 1.0F, Key::PadLookDown},
                                {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1.0F, Key::PadLeftTrigger},
                                {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0F, Key::PadRightTrigger}};

bool isDirection(Key key) { return key >= Key::PadLeft && key <= Key::PadDown; }

Gamepads::Time nextRepeat(Key key, Gamepads::Time now, bool first) {
    if (key < Key::PadLeftTrigger) return Gamepads::Time::max();
    if (!isDirection(key)) return now + (first ? 150ms : 80ms);
    return now + (first ? 350ms : 110ms);
}

}  // namespace

Gamepads::Gamepads() : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::take(const SDL_Event& event, Time now, std::vector<Event>& events) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            SDL_GameControllerOpen(event.cdevice.which);
            return;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            pads_.erase(event.cdevice.which);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            for (const auto& [button, key] : kPadButtons) {
                if (button == event.cbutton.button)
                    pads_[event.cbutton.which].buttons[static_cast<int>(key)] =
                        event.cbutton.state == SDL_PRESSED;
            }
            break;
        case SDL_CONTROLLERAXISMOTION:
            for (const auto& [axis, way, key] : kPadAxes) {
                if (axis != event.caxis.axis) continue;
                auto pushed = pads_[event.caxis.which].axes[static_cast<int>(key)];
                pushed =
                    way * event.caxis.value / SDL_JOYSTICK_AXIS_MAX > (pushed ? kLetGo : kPushed);
            }
            break;
        default:
            return;
    }
    report(now, events);
}

void Gamepads::report(Time now, std::vector<Event>& events) {
    std::bitset<kKeyCount> down;
    for (const auto& [id, pad] : pads_) down |= pad.buttons | pad.axes;
    for (int each = static_cast<int>(Key::PadA); each < kKeyCount; ++each) {
        const auto key = static_cast<Key>(each);
        if (down[each] == held_.contains(key)) continue;
        events.emplace_back(KeyChanged{key, down[each]});
        if (held_.erase(key) == 0) held_[key] = nextRepeat(key, now, true);
    }
}

void Gamepads::repeat(Time now, std::vector<Event>& events) {
    for (auto& [key, due] : held_) {
        if (now < due) continue;
        due = nextRepeat(key, now, false);
        events.emplace_back(KeyChanged{.key = key, .down = true, .repeat = true});
    }
}

}  // namespace wc::input
