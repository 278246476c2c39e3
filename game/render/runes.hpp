#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "scene/frame.hpp"

namespace wc::render {

constexpr int kRuneCount = static_cast<int>(scene::Mark::Type::Cursor) + 1;

struct RuneLook {
    glm::vec3 colour{1.0F};
    float wash = 0.0F;   ///< How strongly it tints its whole square.
    float pulse = 0.0F;  ///< How much it breathes.
};

RuneLook runeLook(scene::Mark::Type type);
/// The distance from a point to a rune's strokes, negative inside them. The square spans -0.5 to
/// 0.5.
float runeDistance(scene::Mark::Type type, glm::vec2 point);

}  // namespace wc::render
