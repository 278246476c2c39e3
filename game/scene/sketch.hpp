#pragma once

// A scene written for particular statues, beat by beat: a signature duel or a checkmate.
// docs/duels.md describes the scripts. Lengths are in squares, angles in radians.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "scene/staging.hpp"
#include "scene/timeline.hpp"

namespace wc::scene {

enum class Role { Attacker, Victim };

struct Beat {
    // clang-format off
    enum class Verb {
        Wait, Bend, Turn, Face, Tip, Hop, Rise, Drop, Grow, Tremble,
        Step, Vault, Perch,
        Strike, Beam, Smite, Stomp, Crumble, Yield,
    };
    // clang-format on
    enum class Landing { Kills, Late, Staggers, Rings, Parried, Misses, Returned };

    Role role = Role::Attacker;
    Verb verb = Verb::Wait;
    float amount = 0.0F;
    float seconds = 0.0F;
    /// It begins this long after the beat before it began, and not when all before it have ended.
    std::optional<float> with{};

    std::string clip{};
    float from = 0.0F;  ///< Shares of the clip.
    float to = 1.0F;
    float nod = 0.0F;
    float look = 0.0F;

    std::size_t attack = 0;
    Landing landing = Landing::Kills;
    Blow blow = Blow::Crush;

    std::optional<Sound> sound{};
    std::optional<cue::Burst::Type> effect{};
    std::optional<Framing> shot{};
    std::optional<Role> subject{};  ///< Of the shot; else both.

    bool isFatal() const;
};

struct Sketch {
    std::string id;
    std::string title;
    std::string attacker;  ///< A statue's name.
    std::string victim;    ///< None for a checkmate, which any king suffers.
    float apart = 0.0F;    ///< How they stand when the beats begin.
    bool slow = false;
    std::vector<Beat> beats;

    bool isMate() const { return victim.empty(); }
};

/// Reads duels/repertoire.lua below `scripts`. Throws InputError.
std::vector<Sketch> loadSketches(const std::filesystem::path& scripts, const Staging& staging);

}  // namespace wc::scene
