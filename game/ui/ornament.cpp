#include "ui/ornament.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/noise.hpp>
#include <numbers>

#include "ui/palette.hpp"

namespace wc::ui {
namespace {

using Points = std::initializer_list<glm::vec2>;
constexpr float kPi = std::numbers::pi_v<float>;

/// Draws in a square from -1 to 1.
struct Pen {
    glm::vec2 centre;
    float radius;
    ImU32 colour;
    ImDrawList& list = *ImGui::GetWindowDrawList();

    float width() const { return std::max(1.0F, radius * 0.15F); }
    void trace(Points points) const {
        for (const glm::vec2& point : points) list.PathLineTo(im(centre + point * radius));
    }
    void line(Points points) const {
        trace(points);
        list.PathStroke(colour, 0, width());
    }
    void outline(Points points) const {
        trace(points);
        list.PathStroke(colour, ImDrawFlags_Closed, width());
    }
    /// Convex and clockwise.
    void fill(Points points) const {
        trace(points);
        list.PathFillConvex(colour);
    }
    void block(const glm::vec2& from, const glm::vec2& to) const {
        fill({from, {to.x, from.y}, to, {from.x, to.y}});
    }
    void arc(const glm::vec2& middle, float size, float from, float to) const {
        list.PathArcTo(im(centre + middle * radius), size * radius, from, to, 16);
        list.PathStroke(colour, 0, width());
    }
};

void chamfered(ImDrawList& list, const Box& box, float cut) {
    const auto [low, high] = box;
    for (const glm::vec2& point : Points{{low.x + cut, low.y},
                                         {high.x - cut, low.y},
                                         {high.x, low.y + cut},
                                         {high.x, high.y - cut},
                                         {high.x - cut, high.y},
                                         {low.x + cut, high.y},
                                         {low.x, high.y - cut},
                                         {low.x, low.y + cut}}) {
        list.PathLineTo(im(point));
    }
}

}  // namespace

void drawIcon(Icon icon, const glm::vec2& centre, float radius, ImU32 colour) {
    const Pen pen{centre, radius, colour};
    switch (icon) {
        case Icon::Menu:
            for (const float y : {-0.6F, 0.0F, 0.6F}) pen.line({{-0.85, y}, {0.85, y}});
            break;
        case Icon::TakeBack:
            pen.arc({0.25, 0.2}, 0.6F, -kPi / 2, kPi / 2);
            pen.line({{0.25, -0.4}, {-0.4, -0.4}});
            pen.line({{0.25, 0.8}, {-0.5, 0.8}});
            pen.fill({{-1, -0.4}, {-0.3, -0.9}, {-0.3, 0.1}});
            break;
        case Icon::Flip:
            pen.line({{-0.45, 0.9}, {-0.45, -0.3}});
            pen.fill({{-0.45, -1}, {0, -0.25}, {-0.9, -0.25}});
            pen.line({{0.45, -0.9}, {0.45, 0.3}});
            pen.fill({{0.45, 1}, {0, 0.25}, {0.9, 0.25}});
            break;
        case Icon::Overhead:
            pen.outline({{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}});
            pen.block({-0.85, 0}, {0, 0.85});
            pen.block({0, -0.85}, {0.85, 0});
            break;
        case Icon::Draw:
            pen.line({{0, -0.95}, {0, 0.85}});
            pen.line({{-0.45, 0.85}, {0.45, 0.85}});
            pen.line({{-0.7, 0.1}, {-0.7, -0.6}, {0.7, -0.6}, {0.7, 0.1}});
            for (const float x : {-0.7F, 0.7F}) {
                pen.fill({{x - 0.42, 0.05}, {x + 0.42, 0.05}, {x + 0.22, 0.4}, {x - 0.22, 0.4}});
            }
            break;
        case Icon::Resign:
            pen.line({{-0.65, -0.95}, {-0.65, 0.95}});
            pen.outline({{-0.65, -0.8}, {0.85, -0.8}, {0.45, -0.3}, {0.85, 0.2}, {-0.65, 0.2}});
            break;
        case Icon::Rules:
            for (const float x : {-1.0F, 1.0F}) {
                pen.outline({{0, -0.5}, {x * 0.95, -0.75}, {x * 0.95, 0.55}, {0, 0.8}});
            }
            break;
        case Icon::First:
            pen.block({-0.75, -0.7}, {-0.5, 0.7});
            pen.fill({{-0.4, 0}, {0.65, -0.7}, {0.65, 0.7}});
            break;
        case Icon::Previous:
            pen.line({{0.35, -0.75}, {-0.4, 0}, {0.35, 0.75}});
            break;
        case Icon::Play:
            pen.fill({{-0.55, -0.85}, {0.85, 0}, {-0.55, 0.85}});
            break;
        case Icon::Pause:
            pen.block({-0.6, -0.8}, {-0.2, 0.8});
            pen.block({0.2, -0.8}, {0.6, 0.8});
            break;
        case Icon::Next:
            pen.line({{-0.35, -0.75}, {0.4, 0}, {-0.35, 0.75}});
            break;
        case Icon::Last:
            pen.block({0.5, -0.7}, {0.75, 0.7});
            pen.fill({{0.4, 0}, {-0.65, 0.7}, {-0.65, -0.7}});
            break;
        case Icon::Folder:
            pen.block({-0.95, -0.75}, {-0.1, -0.4});
            pen.block({-0.95, -0.45}, {0.95, 0.75});
            break;
        case Icon::Scroll:
            pen.outline({{-0.65, -0.9}, {0.65, -0.9}, {0.65, 0.9}, {-0.65, 0.9}});
            for (const float y : {-0.4F, 0.0F, 0.4F}) pen.line({{-0.35, y}, {0.35, y}});
            break;
        case Icon::Up:
            pen.line({{0, 0.9}, {0, -0.3}});
            pen.fill({{0, -0.95}, {0.6, -0.1}, {-0.6, -0.1}});
            break;
        case Icon::Hint:  // A wand, and its spark.
            pen.line({{-0.9, 0.9}, {0.05, -0.05}});
            pen.fill({{0.42, -1.05}, {0.58, -0.42}, {0.42, 0.21}, {0.26, -0.42}});
            pen.fill({{-0.21, -0.42}, {0.42, -0.58}, {1.05, -0.42}, {0.42, -0.26}});
            break;
        case Icon::Microphone:
            pen.fill({{-0.3, -0.8},
                      {-0.12, -1.0},
                      {0.12, -1.0},
                      {0.3, -0.8},
                      {0.3, 0.05},
                      {0.12, 0.25},
                      {-0.12, 0.25},
                      {-0.3, 0.05}});
            pen.arc({0.0, -0.05}, 0.6F, 0.0F, kPi);
            pen.line({{0.0, 0.55}, {0.0, 0.95}});
            pen.line({{-0.4, 0.95}, {0.4, 0.95}});
            break;
        case Icon::Evaluation:
            pen.outline({{-0.95, -0.38}, {0.95, -0.38}, {0.95, 0.38}, {-0.95, 0.38}});
            pen.block({-0.95, -0.38}, {0.2, 0.38});
            break;
        case Icon::Graph:
            pen.line({{-0.9, -0.85}, {-0.9, 0.85}, {0.95, 0.85}});
            pen.line({{-0.6, 0.35}, {-0.15, -0.3}, {0.25, 0.2}, {0.85, -0.7}});
            break;
        case Icon::Faster:
            pen.line({{0, -0.6}, {0, 0.6}});
            [[fallthrough]];
        case Icon::Slower:
            pen.line({{-0.6, 0}, {0.6, 0}});
            break;
        case Icon::Rubber:
            pen.line({{-0.7, -0.7}, {0.7, 0.7}});
            pen.line({{-0.7, 0.7}, {0.7, -0.7}});
            break;
    }
}

void drawLozenge(const glm::vec2& centre, float radius, ImU32 colour) {
    Pen{centre, radius, colour}.fill({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
}

void drawFlourish(const glm::vec2& centre, float halfWidth, float scale, ImU32 colour) {
    drawLozenge(centre, 4.5F * scale, colour);
    const float thickness = std::max(1.0F, std::round(scale));
    const float top = std::round(centre.y - thickness / 2);
    const ImU32 clear = palette::faded(colour, 0.0F);
    for (const float way : {-1.0F, 1.0F}) {
        drawLozenge(centre + glm::vec2(way * 11.0F * scale, 0.0F), 2.2F * scale, colour);
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
            {centre.x + way * 18.0F * scale, top}, {centre.x + way * halfWidth, top + thickness},
            colour, clear, clear, colour);
    }
}

void drawPlaque(const Box& box, float scale, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box snapped{glm::round(box.min), glm::round(box.max)};
    chamfered(list, snapped, 6.0F * scale);
    list.PathFillConvex(palette::kNight);
    chamfered(list, snapped.inset(0.5F), 6.0F * scale);
    list.PathStroke(lit ? palette::kBrightBrass : palette::faded(palette::kDarkBrass, 0.85F),
                    ImDrawFlags_Closed, std::max(1.0F, (lit ? 1.7F : 1.0F) * scale));
}

void drawParchment(const Box& box, float scale, void* texture) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float hair = std::max(1.0F, scale);
    list.AddImage(texture, im(box.min), im(box.max));
    list.AddRect(im(box.min), im(box.max), palette::kDarkBrass, 0.0F, 0, 5.0F * scale);
    list.AddRect(im(box.min), im(box.max), palette::kBrass, 0.0F, 0, 2.0F * scale);
    const Box rule = box.inset(10.0F * scale);
    chamfered(list, rule, 9.0F * scale);
    list.PathStroke(palette::faded(palette::kFadedInk, 0.7F), ImDrawFlags_Closed, hair);
    for (const float x : {box.min.x, box.max.x}) {
        for (const float y : {box.min.y, box.max.y}) {
            drawLozenge({x, y}, 11.0F * scale, palette::kDarkBrass);
            drawLozenge({x, y}, 8.0F * scale, palette::kBrass);
            drawLozenge({x, y}, 3.5F * scale, palette::kBrightBrass);
        }
    }
}

void* makeParchmentTexture(const Textures& textures) {
    constexpr int kSize = 256;
    const glm::vec3 clean(238, 224, 190);
    const glm::vec3 scorched(176, 138, 84);
    std::vector<std::uint8_t> pixels(kSize * kSize * 4, 255);
    for (int i = 0; i < kSize * kSize; ++i) {
        const int row = i / kSize;
        const glm::vec2 at = (glm::vec2(i % kSize, row) + 0.5F) / static_cast<float>(kSize);
        const float stains = glm::simplex(at * 3.1F) * 0.6F + glm::simplex(at * 11.0F) * 0.3F;
        const float fibres = glm::simplex(at * glm::vec2(55.0F, 110.0F));
        const glm::vec2 out = glm::abs(at * 2.0F - 1.0F);
        const float rim = std::pow(out.x, 9.0F) + std::pow(out.y, 9.0F);
        const float age = 0.11F + stains * 0.08F + fibres * 0.025F + rim * (0.42F + stains * 0.2F);
        const glm::vec3 colour = glm::mix(clean, scorched, std::clamp(age, 0.0F, 1.0F));
        for (int c = 0; c < 3; ++c) pixels[i * 4 + c] = static_cast<std::uint8_t>(colour[c]);
    }
    return textures.create(kSize, kSize, std::move(pixels));
}

}  // namespace wc::ui
