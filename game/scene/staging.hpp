#pragma once

// The tuning of moves and duels. scripts/duels/staging.lua holds the values and explains each.

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "scene/sound.hpp"
#include "script/node.hpp"

namespace wc::scene {

enum class Blow { Cut, Thrust, Crush, Bolt, Lightning, Missile };
constexpr std::array<std::string_view, 6> kBlowNames{"cut",  "thrust",    "crush",
                                                     "bolt", "lightning", "missile"};
constexpr bool isRanged(Blow blow) { return blow >= Blow::Bolt; }

/// Seconds.
struct Pace {
    float wake = 0.0F;
    float square = 0.0F;
    float longestWalk = 0.0F;
    float flight = 0.0F;
    float settle = 0.0F;
};

struct BlowStyle {
    float hold = 0.0F;
    float push = 0.0F;
    float burst = 0.0F;
    float lift = 0.0F;
    float focus = 0.0F;
    float crumble = 0.0F;
    float shake = 0.0F;
    glm::vec3 colour{1.0F};
};

/// Where the director would like to stand, if nothing were in the way.
struct Framing {
    float angle = 0.0F;  ///< Radians from behind the attacker.
    float distance = 0.0F;
    float height = 0.0F;
    float drift = 0.0F;  ///< Radians.
    float margin = 0.0F;
};

struct Manner {
    float weight = 0.5F;
    Sound step = Sound::Step;
    bool wheels = false;
};

struct Staging {
    Pace move;
    Pace full;
    Pace quick;
    float fastestCadence = 0.0F;
    float longestDuel = 0.0F;
    float exchangeChance = 0.0F;
    float signatureChance = 0.0F;
    float range = 0.0F;
    int bigCapture = 0;
    float slowMotion = 1.0F;
    float rubbleLies = 0.0F;
    std::array<BlowStyle, kBlowNames.size()> blows;
    Framing wide;
    Framing shoulder;
    Framing close;
    Framing victor;
    std::map<std::string, Manner, std::less<>> manners;

    const BlowStyle& style(Blow blow) const { return blows[static_cast<std::size_t>(blow)]; }
};

/// Throws InputError for any other number.
float numberWithin(const script::Node& node, double low, double high);
/// Reads duels/staging.lua below `scripts`. Throws InputError.
Staging loadStaging(const std::filesystem::path& scripts);

}  // namespace wc::scene
