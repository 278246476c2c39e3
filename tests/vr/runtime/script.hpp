#pragma once

// An OpenXR runtime with no hardware. A test moves its head and hands, and reads what the game
// submitted. Left alone, it is a headset that someone wears and holds still.

#include <array>
#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <vector>

namespace wc::test::runtime {

/// In a room whose floor is y = 0, in metres.
struct Pose {
    glm::vec3 position{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};

    glm::vec3 apply(const glm::vec3& point) const { return position + rotation * point; }
    Pose operator*(const Pose& child) const {
        return {apply(child.position), rotation * child.rotation};
    }
    Pose inverse() const {
        return {glm::conjugate(rotation) * -position, glm::conjugate(rotation)};
    }
};

struct Controller {
    bool tracked = true;
    Pose aim;  ///< The palm is at the same place.
    /// By the profile's names, such as "trigger/value" or "thumbstick/x".
    std::map<std::string, float> inputs{};
};

/// What an eye was shown.
struct Picture {
    glm::ivec2 size{0};
    std::vector<std::uint8_t> pixels;  ///< RGBA as stored, with the top row as seen first.
    Pose eye;
    glm::vec4 tangents{0.0F};  ///< Left, right, down, up.
};

struct Buzz {
    int hand = 0;
    float amplitude = 0.0F;
};

struct Script {
    bool connected = true;
    bool offersSrgb = true;
    bool sleeps = true;           ///< A frame takes its period in real time too.
    bool unbindsContext = false;  ///< After each frame, as some runtimes do.
    glm::ivec2 eyeSize{96, 96};
    float period = 0.1F;
    int periodsPerFrame = 1;
    std::string profile = "oculus/touch_controller";
    int framesToRefuse = 0;  ///< As for a pose that the runtime cannot use.
    bool headTracked = true;
    Pose head{{0.0F, 1.2F, 0.0F}};
    std::array<Controller, 2> hands{{{true, {{-0.2F, 1.0F, 0.0F}}}, {true, {{0.2F, 1.0F, 0.0F}}}}};

    Pose origin{{0.0F, 1.2F, 0.0F}};  ///< Of the LOCAL space.
    std::array<Picture, 2> eyes;
    int picturesShown = 0;
    std::vector<Buzz> buzzes;
    int instances = 0;
    int sessionsEnded = 0;
    /// Each breach of the specification that the validation layer cannot see.
    std::vector<std::string> faults;
};

Script& script();

/// As when the runtime's own menu opens, and closes.
void setFocused(bool focused);
void setPresent(bool present);
/// The session stops, and is made ready again.
void setAsleep(bool asleep);
/// To the head, from the frame after next.
void recentre();
/// Without a warning, every call on the session fails from now on.
void loseSession(bool withWarning);

}  // namespace wc::test::runtime
