#pragma once

// The camera's part in a scene. The director plans it from the finished tracks, and knows nothing
// of the seat or the window: those come in only when a shot is turned into a camera.

#include "rules/random.hpp"
#include "scene/timeline.hpp"

namespace wc::scene {

/// When the turning points of a duel come.
struct Beats {
    int attacker = 0;
    int victim = 0;
    int take = 0;         ///< Successive ones are shot from nearer and from farther in turn.
    float windUp = 0.0F;  ///< Of the blow that kills.
    float hit = 0.0F;
    glm::vec3 wound{0.0F};
    float ruin = 0.0F;
    float flourish = kNever;
    float advance = 0.0F;  ///< The victor sets off for its square.
    float over = 0.0F;     ///< It has settled there.
};

struct Filming {
    std::vector<Shot> shots;
    bool clear = true;  ///< Otherwise the crowd leaves no place from which to see all that matters.
};

/// No two are shot quite alike.
Filming directDuel(const Cast& cast, const Staging& staging, const Timeline& timeline,
                   const Beats& beats, Random& random);

/// A shot that a script asks for. It lasts until the next.
struct Cut {
    float start = 0.0F;
    Framing framing;
    std::vector<int> actors;  ///< One or two, who have tracks.
};
struct Cuts {
    std::vector<Cut> shots;
    float heading = 0.0F;  ///< Of the line of action.
    float end = 0.0F;
};
/// A cut that comes too soon after another takes its place.
std::vector<Shot> directCuts(const Cast& cast, const Timeline& timeline, const Cuts& cuts);
/// One slow shot of one statue's front.
std::vector<Shot> directPortrait(const Cast& cast, const Staging& staging, const Timeline& timeline,
                                 int actor);

/// A soft light from above the camera's shoulder, so that dark stone shows its form up close.
std::optional<Flash> lampAt(const std::vector<Shot>& shots, float time);
/// The seat itself when no shot is running. `jolt` is in radians, about the camera's own axes.
CameraRig cameraAt(const std::vector<Shot>& shots, float time, const CameraRig& seat,
                   const glm::vec3& jolt);

}  // namespace wc::scene
