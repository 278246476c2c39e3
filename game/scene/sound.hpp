#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <string_view>

namespace wc::scene {

struct Tune;

enum class Sound {
    Wake,   ///< Stone cracking into life.
    Grind,  ///< Stone dragged over stone.
    Step,
    Hoof,
    Land,
    Swing,
    Parry,
    BlowCut,
    BlowCrush,
    BlowSear,  ///< A bolt drilling into stone.
    Cast,
    Bolt,
    Lightning,
    Shatter,
    Rubble,  ///< One contact of one shard.
    Sweep,
    Mend,
    Promote,
    SwordDrop,
    Creak,  ///< A bow being drawn.
    Bowstring,
    Fuse,
    Cannon,
    Wing,
    Wheel,
    Chain,
    Check,
    Victory,
    Draw,
    // The board game's.
    Die,  ///< One contact of one die.
    Pawn,
    Card,
    Trinket,
    Gems,  ///< Points, running into an hourglass.
    Flames,
    Portkey,
    EnGarde,
    Hex,
    Sting,
    Ward,
    Heal,
    Flask,
    Roar,
    Hiss,
    Chitter,
    Wail,
    Broom,
    Bludger,
    Snitch,
    Whistle,
    Cheer,
    Groan,
    // The interface's own, heard without a place.
    Choose,
    Refuse,
    Button,
};

/// By its name in a script, such as "wing" or "sword_drop".
std::optional<Sound> soundNamed(std::string_view name);
/// The sound that a clip's event asks for, if it is called "sound:NAME".
std::optional<Sound> soundOfEvent(std::string_view event);

struct SoundCue {
    Sound sound = Sound::Step;
    glm::vec3 position{0.0F};
    float strength = 1.0F;               ///< 0 to 1: how hard.
    float weight = 0.5F;                 ///< 0 to 1: from a chip to a tower.
    std::shared_ptr<const Tune> tune{};  ///< A script's own sound, in place of `sound`.
};

}  // namespace wc::scene
