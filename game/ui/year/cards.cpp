// A card's face, and the page that shows them all.

#include <glm/common.hpp>

#include "rules/text.hpp"
#include "tabletop/wording.hpp"
#include "ui/year/screens.hpp"

namespace wc::ui {
namespace {

/// Where a name is best broken into two lines.
std::size_t middleSpaceOf(const std::string& name) {
    const std::size_t middle = name.size() / 2;
    const std::size_t before = name.rfind(' ', middle);
    const std::size_t after = name.find(' ', middle);
    return before != std::string::npos && middle - before <= after - middle ? before : after;
}

/// Its damage, healing or points, if that is a plain number.
std::string figureOf(const year::Card& card) {
    if (card.deck == year::Deck::Duel) return "";
    if (card.effects.empty()) return std::to_string(card.points);
    const year::Effect& effect = card.effects.front();
    return effect.dice > 0 || effect.amount == 0 || effect.looksAtTable()
               ? ""
               : std::to_string(effect.amount);
}

}  // namespace

std::string pictureOf(const Album& album, const year::Card& card) {
    constexpr std::array kDecks{"spell", "potion", "book", "action", "event", "duel", "quidditch"};
    constexpr std::array kUses{"", ":attack", ":heal", ":shield", "", ""};
    if (album.has(card.name)) return card.name;
    if (album.has("figure:" + card.foe.figure)) return "figure:" + card.foe.figure;
    return std::string("any:") + kDecks.at(index(card.deck)) + kUses.at(static_cast<int>(card.use));
}

void yearCard(Kit& kit, Album& album, const year::Content& content, int card, const Box& box,
              bool lit) {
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
                      {box.max.x - edge, box.min.y + box.size().y * (large ? 0.54F : 0.6F)}};
    list.AddRectFilled(im(box.min), im({box.max.x, picture.max.y + edge / 2.0F}), colour,
                       1.5F * edge, ImDrawFlags_RoundCornersTop);
    album.draw(pictureOf(album, face), picture, edge / 2.0F);
    list.AddRect(im(picture.min), im(picture.max), palette::kBrass, edge / 2.0F);
    if (const std::string figure = figureOf(face); !figure.empty()) {
        const float radius = kit.px(large ? 17.0F : 11.0F);
        const Box badge = Box::at(box.min, glm::vec2(2.0F * radius));
        list.AddCircleFilled(im(badge.centre()), radius, palette::kParchment, 20);
        list.AddCircle(im(badge.centre()), radius, colour, 20, kit.px(1.5F));
        kit.label(badge.inset(-radius), figure,
                  {large ? Face::Body : Face::Small, palette::kWax, Align::Centre});
    }

    const Box words{{box.min.x + edge, picture.max.y + edge / 2.0F}, box.max - edge};
    const std::string name = year::translated(face.name);
    list.PushClipRect(im(words.min), im(box.max), true);
    if (large) {
        const std::string text = explain(content, face);
        const float width = words.size().x;
        const float room = words.size().y - kit.measure(text, Face::Small, width).y;
        const Face heading =
            kit.measure(name, Face::Body, width).y > room ? Face::Small : Face::Body;
        kit.wrapped(words.min, width, name, {heading, colour});
        kit.wrapped(words.min + glm::vec2(0.0F, kit.measure(name, heading, width).y), width, text,
                    {Face::Small});
    } else {
        const std::size_t space = middleSpaceOf(name);
        const float middle = words.centre().y;
        fittedLabel(kit, {words.min, {words.max.x, middle}}, name.substr(0, space), {Face::Small});
        if (space != std::string::npos)
            fittedLabel(kit, {{words.min.x, middle}, words.max}, name.substr(space + 1),
                        {Face::Small});
    }
    list.PopClipRect();
}

void yearCardsPage(Kit& kit, Album& album, const YearView& view) {
    constexpr glm::vec2 kCard{200.0F, 280.0F};
    const auto content = [&] {
        int deck = index(view.browsed);
        if (kit.choice("deck", "",
                       {tr("Spells"), tr("Potions"), tr("Books"), tr("Actions"), tr("Events"),
                        tr("Duels"), tr("Quidditch")},
                       deck))
            kit.send(input::YearWish{input::YearWish::To::Browse, deck});
        const int columns = std::max(static_cast<int>(kit.rest().size().x / kit.px(kCard.x)), 1);
        Box row;
        int shown = 0;
        for (int card = 0; card < year::count(view.content->cards); ++card) {
            const year::Card& face = view.content->cards[card];
            if (face.deck != view.browsed || face.design != card) continue;
            if (shown % columns == 0) row = kit.take(kCard.y);
            const glm::vec2 size(row.size().x / columns, row.size().y);
            const Box box =
                Box::at(glm::round(row.min + glm::vec2(size.x * (shown++ % columns), 0)), size);
            if (ImGui::IsRectVisible(im(box.min), im(box.max)))
                yearCard(kit, album, *view.content, card, box.inset(kit.px(5.0F)), false);
        }
    };
    kit.sheet("year-cards", tr("The cards"), 1140.0F, content,
              {kit.action("back", tr("Close"), input::Command::Back, true)});
}

}  // namespace wc::ui
