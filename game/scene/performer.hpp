#pragma once

#include <functional>

#include "rules/random.hpp"
#include "scene/crowd.hpp"

namespace wc::scene {

/// A while in which two fighters are meant to touch.
struct Contact {
    float from = 0.0F;
    float until = 0.0F;
    glm::vec3 axis{0.0F};  ///< That the blow was aimed along.
    glm::vec3 wound{0.0F};
};

/// A timeline that is being written, and what it is written from.
struct Draft {
    Cast& cast;
    const Staging& staging;
    Random& random;
    Timeline timeline{};
    std::vector<Contact> contacts{};
    bool planted = false;  ///< plantFeet has been through the tracks.
};

/// Writes one statue's track, action after action, with the sounds and dust of each. Every action
/// makes do when the statue lacks the clip for it.
class Performer {
public:
    /// Changes a copy of the stance in which the action began; `share` runs up to 1.
    using Motion = std::function<void(float share, Stance& stance)>;

    Performer(Draft& draft, const Actor& actor);

    Track& track() const { return *track_; }
    const Figure& figure() const { return *track_->actor.figure; }
    const Cast& cast() const { return draft_->cast; }
    int id() const { return track_->actor.id; }
    const Stance& stance() const { return track_->keys.back(); }
    float now() const { return track_->duration(); }
    glm::vec3 locate(const Marker& marker, float time) const;
    glm::vec3 heart() const { return locate(figure().heart, now()); }
    /// Along the floor, of unit length.
    glm::vec3 towards(const Performer& other) const;
    /// Everyone else, now.
    Crowd crowd() const;
    Route routeTo(const glm::vec3& point, bool leaps) const;

    /// The pose fades in from the last one over `fade` seconds.
    void act(float seconds, const Motion& motion, float fade = 0.0F);
    void waitUntil(float time);
    /// Plays a clip from one of its times to another, with its events if that is forwards.
    void play(const Clip& clip, float from, float to, float seconds, const Motion& also = {},
              float fade = 0.1F);

    void wake(float seconds, float heading);
    /// Goes back to stone on a square, which becomes its own.
    void settle(float seconds, Square square);
    /// The same, at once.
    void standOn(Square square);
    void travel(const Route& route, const Pace& pace, float lastHeading);
    void walk(const Route& route, float seconds, float lastHeading);
    /// It may come down tipped, by `lastLean`.
    void leap(const glm::vec3& to, float seconds, float lastHeading,
              const glm::vec3& lastLean = glm::vec3(0.0F));
    /// Comes down from being carried.
    void alight(const glm::vec3& to);
    void brace(float seconds);
    /// Goes back to its ready pose.
    void relax(float seconds);
    /// Is knocked open by a blow along `forward`, and recovers.
    void stagger(const glm::vec3& forward, float seconds);
    void celebrate(float seconds);
    /// Is jolted along `push`, and comes back.
    void reel(const glm::vec3& push, float seconds);
    /// Trembles while light breaks out of it. Under a blow, it does so only along the `push`.
    void shudder(float seconds, float cracks, const std::optional<glm::vec3>& push = {});
    void fall(cue::Fall::Fate fate, const Wound& wound = {});

    /// Turns the head towards a point, over a part of the track that is already written.
    void glance(const glm::vec3& point, float from, float until);
    void needRoom(float room, float from, float until);

    void sound(Sound sound, float strength);
    void thud(float strength);
    void burst(cue::Burst::Type type, const glm::vec3& position, float size,
               const glm::vec3& direction = glm::vec3(0.0F));

private:
    void announce(const Clip& clip, float from, float to, const Stance& stance);
    void stride(const Clip& clip, const Route& route, float seconds, float lastHeading);
    void charge(const Route& route, float seconds, float lastHeading);
    void hop(const Route& route, float seconds, float lastHeading);
    /// How high an arc must rise above a path to clear everyone.
    float clearingHeight(const std::function<glm::vec3(float)>& path, float seconds) const;

    Draft* draft_;
    Track* track_;
};

float walkSeconds(const Pace& pace, float distance);

}  // namespace wc::scene
