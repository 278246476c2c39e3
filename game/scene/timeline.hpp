#pragma once

// One scene as plain data: a track of stances for each statue that stirs, cues, and camera shots.
// Its times are seconds of the story, which slow motion stretches.

#include <deque>
#include <limits>
#include <variant>
#include <vector>

#include "scene/cast.hpp"
#include "scene/frame.hpp"
#include "scene/sound.hpp"

namespace wc::scene {

constexpr float kNever = std::numeric_limits<float>::infinity();

struct Track {
    Actor actor;               ///< With the square that it has when the scene is over.
    std::vector<Stance> keys;  ///< One each kStep, from time 0. The last one holds.
    float enters = 0.0F;
    float exits = kNever;

    float duration() const;
    const Stance& keyAt(float time) const;
    Stance sample(float time) const;
};

/// Where and how a statue is hit.
struct Wound {
    Blow blow = Blow::Crush;
    glm::vec3 point{0.0F};
    glm::vec3 forward{0.0F};  ///< From the attacker to the victim.
    glm::vec3 sweep{0.0F};    ///< The way that the weapon travels.
};

namespace cue {

struct Burst {
    enum class Type {
        Puff,   ///< Dust from under a foot.
        Ring,   ///< Dust rolling out along the floor.
        Cloud,  ///< Dust hanging where a body was.
        Chips,
        Sparks,
        Motes,   ///< Magic, drifting up.
        Gather,  ///< Magic, drawn in to a point.
    };
    Type type = Type::Puff;
    glm::vec3 position{0.0F};
    float size = 1.0F;
    glm::vec3 direction{0.0F};
    glm::vec3 colour{1.0F};  ///< Of sparks and magic.
    Side stone = Side::White;
};
/// A ribbon whose head runs through the points, one each kStep.
struct Streak {
    std::vector<glm::vec3> points;
    float tail = 0.1F;  ///< Seconds.
    float width = 0.03F;
    glm::vec3 colour{1.0F};
    int bearer = 0;  ///< The actor whose weapon it trails, if any.
};
/// A steady ray, or forked lightning.
struct Discharge {
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float seconds = 0.0F;
    float width = 0.05F;
    bool forked = false;
    glm::vec3 colour{1.0F};
};
/// A block of the thrower's stone, which flies through the points, one each kStep.
struct Missile {
    ModelPtr model;
    Side side = Side::White;
    std::vector<glm::vec3> points;
};
struct Glare {
    Flash flash;
    float seconds = 0.2F;
};
struct Shake {
    float strength = 1.0F;
};
/// A statue leaves the board.
struct Fall {
    enum class Fate {
        Shatter,  ///< Into rubble, which is later swept to its heap.
        Shed,     ///< Into a husk that crumbles away: it has become another.
        Heap,     ///< To its heap at once.
        Vanish,
    };
    int actor = 0;
    Fate fate = Fate::Shatter;
    Wound wound{};
};
/// The shards of the last such piece to fall fly together on its square.
struct Mend {
    PlacedPiece piece;
    float seconds = 0.0F;
};

}  // namespace cue

using Effect = std::variant<SoundCue, cue::Burst, cue::Streak, cue::Discharge, cue::Missile,
                            cue::Glare, cue::Shake, cue::Fall, cue::Mend>;

struct Cue {
    float time = 0.0F;
    Effect effect;
};

/// What a camera must show, whatever the shape of the picture.
struct View {
    glm::vec3 eye{0.0F};
    glm::vec3 target{0.0F};
    glm::vec2 extent{0.5F};  ///< Tangents of the half angles that must fit.
};

/// A shot lasts until the next begins.
struct Shot {
    enum class Type {
        LeaveSeat,  ///< From the player's seat, a little way towards the target.
        Placed,
        RegainSeat,
    };
    Type type = Type::Placed;
    float start = 0.0F;
    float end = 0.0F;
    View from;
    View to;
};

struct SlowMotion {
    float start = 0.0F;
    float end = 0.0F;
    float speed = 1.0F;
};

struct Timeline {
    std::deque<Track> tracks;  ///< Adding one moves no other.
    std::vector<Cue> cues;
    std::vector<Shot> shots;
    SlowMotion slowMotion;

    void add(float time, Effect effect) { cues.push_back({time, std::move(effect)}); }
    const Track* trackOf(int actor) const;
    float duration() const;
    /// Seconds of the story in one second of the clock.
    float speedAt(float time) const;
};

}  // namespace wc::scene
