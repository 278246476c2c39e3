#pragma once

#include <optional>
#include <string_view>

#include "scene/sound.hpp"

namespace wc::scene {

/// How a card's foe behaves on the dais.
struct FoeManner {
    enum class Attack { Spell, Curse, Blow, Breath };
    Attack attack = Attack::Spell;
    std::optional<Sound> voice{};
    float weight = 0.3F;                   ///< The heavier, the deeper its voice.
    glm::vec3 colour{0.35F, 0.65F, 1.0F};  ///< Of what it casts or breathes.
};

/// A figure that is not known casts spells, as a student does.
FoeManner mannerOf(std::string_view figure);

}  // namespace wc::scene
