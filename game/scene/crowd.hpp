#pragma once

// Getting about among the other statues.

#include <initializer_list>
#include <vector>

#include "scene/timeline.hpp"

namespace wc::scene {

/// A statue in someone's way.
struct Obstacle {
    int actor = 0;
    const Figure* figure = nullptr;
    glm::vec3 position{0.0F};
    float heading = 0.0F;
};
using Crowd = std::vector<Obstacle>;

/// Everyone on the board at `time`, as far as the timeline is written, but for some actors.
Crowd crowdAt(const Cast& cast, const Timeline& timeline, float time,
              std::initializer_list<int> except);

/// How near a line on the floor comes to the centre of anyone.
float clearance(const Crowd& crowd, const glm::vec3& from, const glm::vec3& to);
/// A diagonal between two neighbours leaves 0.707. They edge aside for the rest.
constexpr float kNarrowestPassage = 0.62F;

struct Route {
    std::vector<glm::vec3> points;
    bool airborne = false;

    float length() const;
    glm::vec3 at(float distance) const;
    float headingAt(float distance) const;
};

/// On foot, straight or round one corner; by air for a leaper, or when there is no such way.
Route findRoute(const Board& board, const Crowd& crowd, const glm::vec3& from, const glm::vec3& to,
                bool leaps);

/// Adds tracks on which bystanders edge out of the performers' way, and back.
void makeRoom(const Cast& cast, Timeline& timeline);

}  // namespace wc::scene
