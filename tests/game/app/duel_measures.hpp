#pragma once

// What a staged scene must keep to, measured on a finished timeline and the statues' triangles.
// Lengths are in squares. `cast` is the cast as it stood when the timeline was composed.

#include <filesystem>
#include <string>

#include "scene/timeline.hpp"

namespace wc::test {

constexpr float kWidestMiss = 0.05F;
constexpr float kFarthestDrift = 0.02F;
/// Two statues may graze, but nothing of one lies this deep in the other.
constexpr float kTrespass = 0.03F;
constexpr float kLensRoom = 0.15F;
/// A passing pillar of stone may hide the actors for this many seconds.
constexpr float kLongestBlindness = 0.35F;

/// The worst that was found.
struct Finding {
    float amount = 0.0F;
    float time = 0.0F;
    std::string what{};
};

/// All of a board's halls that a camera could run into.
class Furniture {
public:
    Furniture(const std::filesystem::path& scripts, const Board& board);
    float distanceTo(const glm::vec3& point) const;

private:
    /// Triangles, by the cell of one square that they come near.
    std::map<std::array<int, 3>, std::vector<std::array<glm::vec3, 3>>> cells_;
};

struct Scrutiny {
    int stride = 3;  ///< Bodies and the camera are looked at every so many steps.
    const Furniture* furniture = nullptr;
};

/// From the weapon, missile or ray to the victim's surface, at the cue of the blow that kills.
Finding blowMiss(const scene::Timeline& timeline);
/// How far a sole moves between touching the floor and leaving it.
Finding footDrift(const scene::Timeline& timeline);
struct Trespass {
    Finding fighters;    ///< Of the two, into each other.
    Finding bystanders;  ///< Any other.
};
/// How deep a statue gets into another, in multiples of kTrespass, and a missile or a ray into a
/// bystander. Where and when a blow or a parry lands is left out.
Trespass trespass(const scene::Cast& cast, const scene::Timeline& timeline,
                  const Scrutiny& scrutiny = {});
/// Each way in which the camera is in something, misses the blow, loses the actors, crosses the
/// line of action or fails to come back.
std::vector<std::string> cameraFaults(const scene::Cast& cast, const scene::Timeline& timeline,
                                      const Scrutiny& scrutiny = {});

/// All of the above against their limits. Empty for a sound scene, with or without a victim.
std::vector<std::string> faultsOf(const scene::Cast& cast, const scene::Timeline& timeline,
                                  const Scrutiny& scrutiny = {});

}  // namespace wc::test
