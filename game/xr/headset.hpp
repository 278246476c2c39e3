#pragma once

// A headset and its two controllers. Places are in metres, in the room, with Y up.

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "scene/camera.hpp"

namespace wc::xr {

constexpr std::size_t kLeft = 0;
constexpr std::size_t kRight = 1;

struct Hand {
    bool tracked = false;
    scene::Transform aim;  ///< It points along its own -Z.
    glm::vec3 palm{0.0F};
    bool select = false;
    bool squeeze = false;
    bool menu = false;
    bool scale = false;
    bool talk = false;
    std::optional<glm::vec2> stick;  ///< None on a controller that has neither stick nor pad.
};

/// How things will stand when the next picture is seen.
struct Moment {
    /// Since the last one. None while the headset keeps no time, as before it wakes.
    std::optional<float> seconds;
    bool missed = false;  ///< The last picture came too late for its turn.
    bool worn = false;    ///< It is on a head, and the game has the controllers.
    bool recentred = false;
    std::optional<scene::CameraRig> head;  ///< None when no picture is wanted.
    std::optional<float> floor;            ///< Its height, if the headset knows it.
    std::array<Hand, 2> hands;
};

/// Nothing here throws: a headset that fails has ended.
class Headset {
public:
    virtual ~Headset() = default;

    virtual glm::ivec2 eyeSize() const = 0;
    /// Blocks until the next picture should be begun.
    virtual Moment await() = 0;
    /// An OpenGL texture for each eye of the last moment, in display colours with the top row
    /// first, and no larger than eyeSize().
    virtual void submit(std::span<const unsigned> textures, glm::ivec2 size) = 0;
    virtual void pulse(std::size_t hand, float strength, float seconds) = 0;
    /// It ends within a few moments.
    virtual void leave() = 0;
    /// None while it lasts; then what went wrong, or nothing if it was only left.
    virtual std::optional<std::string> ending() const = 0;
};

/// Begins an OpenXR session on this thread's OpenGL context, which must outlive it. Throws
/// InputError, saying what is missing.
std::unique_ptr<Headset> connect();

}  // namespace wc::xr
