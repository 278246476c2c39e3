#pragma once

#include <glm/vec3.hpp>

namespace wc::scene {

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
    Cast,
    Bolt,
    Lightning,
    Shatter,
    Rubble,  ///< One contact of one shard.
    Sweep,
    Mend,
    Promote,
    SwordDrop,
    Check,
    Victory,
    Draw,
    // The interface's own, heard without a place.
    Choose,
    Refuse,
    Button,
};

struct SoundCue {
    Sound sound = Sound::Step;
    glm::vec3 position{0.0F};
    float strength = 1.0F;  ///< 0 to 1: how hard.
    float weight = 0.5F;    ///< 0 to 1: from a chip to a tower.
};

}  // namespace wc::scene
