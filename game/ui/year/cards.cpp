// A card's face. Its picture is drawn from what the card does, so a player's own card has one too.

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "rules/random.hpp"
#include "tabletop/wording.hpp"
#include "ui/year/screens.hpp"

namespace wc::ui {
namespace {

using Does = year::Effect::Kind;
using year::Deck;

constexpr ImU32 kLight = IM_COL32(255, 244, 214, 255);
constexpr ImU32 kGilt = IM_COL32(246, 200, 92, 255);
constexpr ImU32 kWood = IM_COL32(168, 116, 64, 255);

/// Draws in a square that runs from -1 to 1.
struct Pen {
    ImDrawList& list;
    glm::vec2 centre;
    float reach;

    ImVec2 at(const glm::vec2& point) const { return im(centre + point * reach); }
    void disc(const glm::vec2& middle, float radius, ImU32 colour) const {
        list.AddCircleFilled(at(middle), radius * reach, colour, 20);
    }
    void stroke(std::initializer_list<glm::vec2> points, float width, ImU32 colour) const {
        for (const glm::vec2& point : points) list.PathLineTo(at(point));
        list.PathStroke(colour, 0, width * reach);
    }
    /// Convex, and clockwise.
    void fill(std::initializer_list<glm::vec2> points, ImU32 colour) const {
        for (const glm::vec2& point : points) list.PathLineTo(at(point));
        list.PathFillConvex(colour);
    }
    void star(const glm::vec2& middle, float radius, int rays, ImU32 colour) const {
        for (int ray = 0; ray < rays; ++ray) {
            const float angle = 6.2832F * ray / rays;
            const glm::vec2 out = radius * glm::vec2(std::sin(angle), -std::cos(angle));
            const glm::vec2 side = 0.26F * glm::vec2(-out.y, out.x);
            fill({middle - side, middle + out, middle + side}, colour);
        }
    }
    Pen within(const glm::vec2& middle, float scale) const {
        return {list, centre + middle * reach, reach * scale};
    }
};

/// The sign of an effect.
void drawSign(const Pen& pen, const year::Effect& effect, int rays) {
    const bool loss = effect.amount < 0;
    switch (effect.kind) {
        case Does::Damage:
            pen.star({0, 0}, 1.0F, rays, IM_COL32(255, 110, 60, 255));
            return pen.star({0, 0}, 0.6F, rays + 2, kLight);
        case Does::Heal:
        case Does::Life: {
            const ImU32 colour = loss ? IM_COL32(130, 140, 160, 255) : IM_COL32(255, 120, 140, 255);
            pen.disc({-0.36F, -0.25F}, 0.42F, colour);
            pen.disc({0.36F, -0.25F}, 0.42F, colour);
            return pen.fill({{-0.7F, 0.0F}, {0.0F, -0.2F}, {0.7F, 0.0F}, {0.0F, 0.8F}}, colour);
        }
        case Does::Shield:
            pen.fill(
                {{-0.7F, -0.7F}, {0, -0.9F}, {0.7F, -0.7F}, {0.6F, 0.3F}, {0, 0.9F}, {-0.6F, 0.3F}},
                IM_COL32(150, 200, 255, 255));
            return pen.star({0, -0.1F}, 0.5F, 4, kLight);
        case Does::Unlock:
        case Does::Portkeys:
            pen.list.AddCircle(pen.at({-0.45F, -0.4F}), 0.33F * pen.reach, kGilt, 16,
                               0.17F * pen.reach);
            pen.stroke({{-0.22F, -0.17F}, {0.7F, 0.7F}, {0.45F, 0.95F}}, 0.17F, kGilt);
            return pen.stroke({{0.35F, 0.37F}, {0.12F, 0.6F}}, 0.17F, kGilt);
        case Does::Floo:
            for (const float x : {-0.36F, 0.36F, 0.0F})
                pen.fill({{x - 0.34F, 0.45F},
                          {1.4F * x, std::abs(x) * 1.6F - 0.95F},
                          {x + 0.34F, 0.45F},
                          {0, 0.85F}},
                         IM_COL32(80, 230, 120, 255));
            return pen.fill({{-0.2F, 0.5F}, {0, -0.1F}, {0.2F, 0.5F}, {0, 0.75F}}, kLight);
        case Does::Points:
            pen.fill({{-0.5F, -0.8F}, {0.5F, -0.8F}, {0, 0.05F}}, loss ? kLight : kGilt);
            pen.fill({{0, -0.05F}, {0.5F, 0.8F}, {-0.5F, 0.8F}},
                     loss ? IM_COL32(200, 50, 40, 255) : kLight);
            for (const float y : {-0.85F, 0.85F})
                pen.stroke({{-0.65F, y}, {0.65F, y}}, 0.16F, kWood);
            return;
        case Does::Advance:
        case Does::PushBack:
            for (const float side : {-1.0F, 1.0F})
                pen.stroke({{0, 0}, {0.5F * side, -0.5F}, {1.2F * side, -0.35F}}, 0.2F, kLight);
            return pen.disc({0, 0.1F}, 0.42F,
                            effect.kind == Does::Advance ? kGilt : IM_COL32(40, 40, 48, 255));
        default:
            for (int step = 0; step < 26; ++step) {
                const float angle = 0.5F * step + rays;
                pen.disc(0.034F * step * glm::vec2(std::sin(angle), std::cos(angle)),
                         0.05F + 0.003F * step, kGilt);
            }
    }
}

void drawPicture(const Pen& pen, const year::Card& card, Random random) {
    for (int mote = 0; mote < 9; ++mote) {
        const glm::vec2 at{random.between(-1.2F, 1.2F), random.between(-0.9F, 0.9F)};
        pen.star(at, random.between(0.05F, 0.12F), 4, palette::faded(kLight, 0.55F));
    }
    const ImU32 own = ImColor::HSV(random.unit(), 0.7F, 0.8F);
    if (card.effects.empty()) {
        pen.fill({{-1.05F, -0.5F}, {1.05F, -0.5F}, {1.05F, 0.7F}, {-1.05F, 0.7F}}, own);
        pen.fill({{-0.95F, -0.65F}, {-0.02F, -0.5F}, {-0.02F, 0.62F}, {-0.95F, 0.52F}}, kLight);
        pen.fill({{0.02F, -0.5F}, {0.95F, -0.65F}, {0.95F, 0.52F}, {0.02F, 0.62F}}, kLight);
        for (const float y : {-0.3F, -0.05F, 0.2F})
            pen.stroke({{-0.8F, y - 0.08F}, {-0.15F, y}}, 0.05F, palette::kFadedInk);
        return pen.star({0.48F, 0.0F}, 0.33F, 5 + random.below(4), own);
    }
    const int rays = 5 + random.below(5);
    if (card.deck == Deck::Spell) {
        pen.stroke({{-1.1F, 0.85F}, {0.0F, 0.1F}}, 0.1F, kWood);
        pen.stroke({{-1.1F, 0.85F}, {-0.7F, 0.58F}}, 0.19F, kWood);
        drawSign(pen.within({0.38F, -0.15F}, 0.72F), card.effects.front(), rays);
    } else if (card.deck == Deck::Potion) {
        const ImU32 glass = IM_COL32(206, 232, 228, 255);
        pen.stroke({{0, -0.78F}, {0, 0}}, 0.34F, glass);
        pen.stroke({{0, -0.95F}, {0, -0.72F}}, 0.42F, kWood);
        pen.disc({0, 0.27F}, 0.68F, glass);
        pen.disc({0, 0.29F}, 0.59F, ImColor::HSV(random.unit(), 0.8F, 0.45F));
        drawSign(pen.within({0, 0.3F}, 0.45F), card.effects.front(), rays);
    } else {
        drawSign(pen.within({0, 0}, 0.85F), card.effects.front(), rays);
    }
}

/// Its damage, healing or points, if that is a plain number.
std::string figureOf(const year::Card& card) {
    if (card.effects.empty()) return std::to_string(card.points);
    const year::Effect& effect = card.effects.front();
    return effect.dice > 0 || effect.amount == 0 ? "" : std::to_string(effect.amount);
}

}  // namespace

void yearCard(Kit& kit, const year::Content& content, int card, const Box& box, bool lit) {
    constexpr std::array kColours{IM_COL32(84, 50, 146, 255), IM_COL32(22, 104, 78, 255),
                                  IM_COL32(128, 74, 34, 255), IM_COL32(150, 100, 20, 255),
                                  IM_COL32(34, 84, 150, 255), IM_COL32(140, 34, 26, 255),
                                  IM_COL32(50, 110, 50, 255)};
    const year::Card& face = content.cards[card];
    const ImU32 colour = kColours.at(index(face.deck));
    const bool large = box.size().y > kit.px(180.0F);
    const float edge = kit.px(large ? 7.0F : 3.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box shade = box.inset(-kit.px(lit ? 3.5F : 1.5F));
    list.AddRectFilled(im(shade.min), im(shade.max),
                       lit ? palette::kBrightBrass : IM_COL32(0, 0, 0, 150), 2.0F * edge);
    list.AddRectFilled(im(box.min), im(box.max), palette::kParchment, 1.5F * edge);

    const Box picture{box.min + edge,
                      {box.max.x - edge, box.min.y + box.size().y * (large ? 0.5F : 0.6F)}};
    const ImU32 dark = IM_COL32(14, 12, 26, 255);
    list.AddRectFilledMultiColor(im(picture.min), im(picture.max), dark, dark, colour, colour);
    drawPicture({list, picture.centre(), 0.45F * picture.size().y}, face, Random(face.design));
    if (const std::string figure = figureOf(face); !figure.empty()) {
        const float radius = kit.px(large ? 19.0F : 11.5F);
        const Box badge = Box::at(picture.min, glm::vec2(2.0F * radius));
        list.AddCircleFilled(im(badge.centre()), radius, palette::kParchment, 20);
        kit.label(badge.inset(-radius), figure,
                  {large ? Face::Body : Face::Small, palette::kWax, Align::Centre});
    }

    const Box words{{box.min.x + edge, picture.max.y + kit.px(1.0F)}, box.max - edge};
    const std::string name = year::translated(face.name);
    list.PushClipRect(im(words.min), im(box.max), true);
    if (large) {
        kit.wrapped(words.min, words.size().x, name, {Face::Body, colour});
        kit.wrapped(words.min + glm::vec2(0.0F, kit.measure(name, Face::Body, words.size().x).y),
                    words.size().x, explain(content, face), {Face::Small});
    } else {
        const std::size_t space = name.find(' ');
        const float middle = words.centre().y;
        fittedLabel(kit, {words.min, {words.max.x, middle}}, name.substr(0, space), {Face::Small});
        if (space != std::string::npos)
            fittedLabel(kit, {{words.min.x, middle}, words.max}, name.substr(space + 1),
                        {Face::Small});
    }
    list.PopClipRect();
}

}  // namespace wc::ui
