#pragma once

#include <imgui.h>

#include "ui/layout.hpp"
#include "ui/textures.hpp"

/// Drawing that needs no text and takes no input.
namespace wc::ui {

inline ImVec2 im(const glm::vec2& point) { return {point.x, point.y}; }
inline glm::vec2 vec(const ImVec2& point) { return {point.x, point.y}; }

// clang-format off
enum class Icon {
    Menu, TakeBack, Flip, Overhead, Draw, Resign, Rules,
    First, Previous, Play, Pause, Next, Last, Folder, Scroll, Up, Rubber,
    Hint, Evaluation, Graph, Slower, Faster, Microphone,
};
// clang-format on

void drawIcon(Icon icon, const glm::vec2& centre, float radius, ImU32 colour);
void drawLozenge(const glm::vec2& centre, float radius, ImU32 colour);
/// A rule that tapers from a lozenge at its middle.
void drawFlourish(const glm::vec2& centre, float halfWidth, float scale, ImU32 colour);
/// A dark plaque with a brass edge, for what is shown during play.
void drawPlaque(const Box& box, float scale, bool lit);
void drawParchment(const Box& box, float scale, void* texture);
void* makeParchmentTexture(const Textures& textures);

}  // namespace wc::ui
