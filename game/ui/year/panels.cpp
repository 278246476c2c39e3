// What stands round the table: the players, their missions, the log, and the decision in hand.

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "rules/text.hpp"
#include "tabletop/save.hpp"
#include "tabletop/wording.hpp"
#include "ui/year/screens.hpp"

namespace wc::ui {
namespace {

using To = input::YearWish::To;
using year::kNone;

constexpr int kLinesReadAloud = 6;
constexpr ImU32 kDone = IM_COL32(140, 214, 130, 255);

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

/// The table behind it is too bright to be let through.
void drawSolidPlaque(Kit& kit, const Box& box, bool lit) {
    const Box inner = box.inset(kit.px(2.0F));
    canvas().AddRectFilled(im(inner.min), im(inner.max), palette::kNight, kit.px(6.0F));
    drawPlaque(box, kit.layout().scale, lit);
}

void plaque(Kit& kit, const char* id, const Box& box, bool lit,
            const std::function<void()>& content) {
    kit.panel(id, box, true, [&] {
        drawSolidPlaque(kit, box, lit);
        content();
    });
}

/// Wrapped, and as tall as it needs, down the present panel.
void line(Kit& kit, std::string_view text, ImU32 colour, float indent = 0.0F) {
    const float width = kit.rest().size().x - kit.px(indent);
    const Box box = kit.take(kit.measure(text, Face::Small, width).y / kit.layout().scale);
    kit.wrapped(box.min + glm::vec2(kit.px(indent), 0.0F), width, text, {Face::Small, colour});
}

std::string aboutSeat(const YearView& view, int seat) {
    const year::Table& table = *view.table;
    const year::Pawn& pawn = table.pawns[seat];
    std::string text = view.seats[seat] == year::kHuman
                           ? tr("A person.")
                           : tr("A bot of level {}.", view.seats[seat]);
    if (pawn.character == kNone) return text;
    text += ' ' + explain(view.content->characters[pawn.character]) + '\n';
    text += tr("Spells {}, Potions {}, Books {}. Floo {}, Portkeys {}.", pawn.cards[0],
               pawn.cards[1], pawn.cards[2], pawn.floo, pawn.portkeys);
    std::vector<std::string> cards;
    for (const int card : view.knownHands[seat])
        cards.push_back(year::translated(view.content->cards[card].name));
    if (!cards.empty()) text += '\n' + tr("In hand: {}.", year::listOf(cards));
    for (const int object : table.objectsOf(seat))
        text += "\n· " + year::translated(view.content->objects[object].name);
    for (const int mission : table.sides[pawn.side].completed)
        text += "\n✓ " + year::translated(view.content->missions[mission].title);
    return text;
}

void plate(Kit& kit, Album& album, const YearView& view, int seat, const Box& box) {
    const year::Table& table = *view.table;
    const year::Pawn& pawn = table.pawns[seat];
    const year::Side& side = table.sides[pawn.side];
    const bool toPlay =
        (table.match ? table.match->teams[table.match->toPlay].seat : table.turnSeat) == seat;
    drawSolidPlaque(kit, box, toPlay);
    const float left = box.min.x + kit.px(50.0F);
    const float right = box.max.x - kit.px(8.0F);
    const glm::vec2 cameo(box.min.x + kit.px(26.0F), box.centre().y);
    const float radius = kit.px(17.0F);
    canvas().AddCircleFilled(im(cameo), radius + kit.px(3.0F), displayColour(view.colours[seat]));
    if (pawn.character != kNone)
        album.draw("face:" + view.content->characters[pawn.character].id,
                   {cameo - radius, cameo + radius}, radius);
    std::string name = nameOfPawn(*view.content, table, seat);
    if (table.setup.mode == year::Mode::Team) name = tr("Team {}: {}", pawn.side + 1, name);
    fittedLabel(kit, {{left, box.min.y + kit.px(3.0F)}, {right, box.centre().y + kit.px(2.0F)}},
                name, {Face::Small, toPlay ? palette::kBrightBrass : palette::kParchment});
    std::string counts = pawn.character == kNone ? "" : tr("♥ {}   Floo {}", pawn.life, pawn.floo);
    if (table.setup.houseCup() && !counts.empty())
        counts = fmt::format("★ {}   ✓ {}   {}", side.points, side.completed.size(), counts);
    for (int team = 0; team < 2 && table.match; ++team) {
        if (table.match->teams[team].seat == seat && table.match->teams[team].house != kNone)
            counts = tr("Flies for {}", nameOfTeam(*view.content, table, team));
    }
    fittedLabel(kit, {{left, box.centre().y - kit.px(2.0F)}, {right, box.max.y - kit.px(3.0F)}},
                counts, {Face::Small, palette::kDimParchment});
    if (kit.control(fmt::format("seat-{}", seat), box, {name + ". " + counts}).lit)
        yearTip(kit, {box.centre().x, box.max.y}, name, aboutSeat(view, seat));
}

void choiceButton(Kit& kit, const Box& box, const YearView::Button& button) {
    const bool lit =
        kit.button(box, kit.action(button.id, button.label, button.wish, button.primary));
    if (button.advised)
        canvas().AddRect(im(box.min), im(box.max), kDone, kit.px(4.0F), 0, kit.px(2.5F));
    const bool cut = kit.measure(button.label, Face::Small).x > box.size().x - kit.px(8.0F);
    if (lit && (cut || !button.detail.empty()))
        yearTip(kit, {box.centre().x, box.min.y}, button.label, button.detail);
}

void buttons(Kit& kit, const YearView& view, const Box& box) {
    const int count = year::count(view.buttons);
    const int columns = std::clamp(
        std::min((count + 2) / 3, static_cast<int>(box.size().x / kit.px(170.0F))), 1, 3);
    const int rows = (count + columns - 1) / columns;
    kit.scrolling(
        "choices", box,
        [&] {
            for (int row = 0; row < rows; ++row) {
                const Box strip = kit.take(rows == 1 ? 52.0F : 37.0F);
                const float width = std::min(strip.size().x / columns, kit.px(380.0F));
                for (int each = row * columns; each < std::min(count, (row + 1) * columns);
                     ++each) {
                    const glm::vec2 corner = strip.min + glm::vec2(width * (each % columns), 0.0F);
                    choiceButton(kit, Box::at(corner, {width, strip.size().y}).inset(kit.px(2.0F)),
                                 view.buttons[each]);
                }
            }
        },
        rows > 3);
}

void hand(Kit& kit, Album& album, const YearView& view, const Box& box) {
    const glm::vec2 size(0.78F * box.size().y, box.size().y);
    const int count = year::count(view.hand);
    const float pitch =
        std::min(size.x + kit.px(4.0F), (box.size().x - size.x) / std::max(count - 1, 1));
    for (int each = 0; each < count; ++each) {
        const YearView::HandCard& held = view.hand[each];
        const glm::vec2 corner(box.max.x - size.x - pitch * (count - 1 - each), box.min.y);
        kit.quietly([&] {
            yearCard(kit, album, *view.content, held.card, Box::at(glm::round(corner), size),
                     held.option != kNone);
        });
        const Box showing =
            Box::at(corner, {each + 1 < count ? std::min(pitch, size.x) : size.x, size.y});
        const Kit::Touch touch =
            kit.control(fmt::format("{}-{}", held.option == kNone ? "card" : "play", each), showing,
                        {held.option == kNone ? tr("A card") : tr("A card that can be played")});
        if (touch.pressed && held.option != kNone)
            kit.send(input::YearWish{To::Choose, held.option});
        const year::Card& card = view.content->cards[held.card];
        if (touch.lit)
            yearTip(kit, {showing.centre().x, box.min.y}, year::translated(card.name),
                    explain(*view.content, card));
    }
}

void tag(Kit& kit, const YearView::Tag& it, const Box& board) {
    using Kind = YearView::Tag::Kind;
    const glm::vec2 at = it.at * kit.layout().window;
    const Face face = it.kind == Kind::Cry ? Face::Large : Face::Small;
    const glm::vec2 size = kit.measure(it.text, face) + glm::vec2(kit.px(12.0F), kit.px(1.0F));
    glm::vec2 corner = at - glm::vec2(0.5F * size.x, size.y);
    if (board.contains(at))
        corner.x = std::max(std::min(corner.x, board.max.x - size.x), board.min.x);
    const Box box = Box::at(glm::round(corner), size);
    const ImU32 colour = displayColour(it.colour, it.opacity);
    if (it.kind == Kind::Cry) {
        for (const glm::vec2 offset :
             {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(1, -1), glm::vec2(-1, -1)}) {
            kit.label(Box::at(box.min + offset * kit.px(1.5F), size), it.text,
                      {face, displayColour(glm::vec3(0.0F), it.opacity), Align::Centre});
        }
        return kit.label(box, it.text, {face, colour, Align::Centre});
    }
    const bool pin = it.kind == Kind::Pin;
    const glm::vec2 foot(at.x, box.max.y - 1.0F);
    const float half = kit.px(5.0F);
    if (pin)
        canvas().AddTriangleFilled({foot.x - half, foot.y}, {foot.x + half, foot.y},
                                   {foot.x, foot.y + 2.0F * half}, colour);
    const bool filled = it.kind != Kind::Name;
    const bool pale = filled && it.colour.g > 0.5F;
    canvas().AddRectFilled(im(box.min), im(box.max), filled ? colour : palette::kNight,
                           0.5F * size.y);
    canvas().AddRect(im(box.min), im(box.max), filled ? palette::kInk : colour, 0.5F * size.y, 0,
                     kit.px(1.3F));
    kit.label(box, it.text, {face, pale ? palette::kInk : palette::kParchment, Align::Centre});
}

}  // namespace

std::vector<std::string> yearPaces() {
    return {tr("Leisurely"), tr("Steady"), tr("Brisk"), tr("At once")};
}

ImU32 displayColour(const glm::vec3& linear, float opacity) {
    const glm::vec3 shown = glm::sqrt(linear);
    return ImColor(shown.x, shown.y, shown.z, opacity);
}

void fittedLabel(Kit& kit, const Box& box, std::string_view text, const Style& style) {
    constexpr float kSmallest = 0.72F;
    const float scale =
        std::clamp(box.size().x / (kit.measure(text, style.face).x + 1.0F), kSmallest, 1.0F);
    const glm::vec2 anchor(box.min.x, box.centre().y);
    ImDrawList& list = canvas();
    const int first = list.VtxBuffer.Size;
    // Wider, since the words are laid out before they shrink.
    list.PushClipRect(list.GetClipRectMin(),
                      im(vec(list.GetClipRectMax()) + glm::vec2(box.size().x, 0.0F)));
    kit.label({box.min, {box.min.x + box.size().x / scale, box.max.y}}, text, style);
    list.PopClipRect();
    for (int vertex = first; vertex < list.VtxBuffer.Size; ++vertex)
        list.VtxBuffer[vertex].pos =
            im(anchor + (vec(list.VtxBuffer[vertex].pos) - anchor) * scale);
}

void yearTip(Kit& kit, const glm::vec2& above, std::string_view title, std::string_view text) {
    const glm::vec2 window = kit.layout().window;
    const glm::vec2 pad(kit.px(11.0F), kit.px(6.0F));
    const float widest = std::min(kit.px(330.0F), window.x - 4.0F * pad.x);
    const glm::vec2 head = kit.measure(title, Face::Body, widest);
    const glm::vec2 body = text.empty() ? glm::vec2(0.0F) : kit.measure(text, Face::Small, widest);
    const glm::vec2 size = glm::vec2(std::max(head.x, body.x), head.y + body.y) + 2.0F * pad;
    glm::vec2 corner = above - glm::vec2(0.5F * size.x, size.y + pad.y);
    if (corner.y < 0.0F) corner.y = above.y + pad.y;
    const Box box = Box::at(glm::round(glm::max(glm::min(corner, window - size), 0.0F)), size);
    ImGui::SetNextWindowPos({0.0F, 0.0F});
    ImGui::BeginTooltip();
    ImGui::PushClipRect({0.0F, 0.0F}, im(window), false);
    canvas().AddRectFilled(im(box.min), im(box.max), palette::kParchment, kit.px(4.0F));
    canvas().AddRect(im(box.min), im(box.max), palette::kDarkBrass, kit.px(4.0F));
    kit.wrapped(box.min + pad, widest, title, {Face::Body, palette::kWax});
    kit.wrapped(box.min + pad + glm::vec2(0.0F, head.y), widest, text, {Face::Small});
    ImGui::PopClipRect();
    ImGui::EndTooltip();
}

void yearPlates(Kit& kit, Album& album, const YearView& view, const Box& box) {
    const int seats = year::count(view.seats);
    const int rows = seats > 4 ? 2 : 1;
    const int columns = (seats + rows - 1) / rows;
    const float gap = kit.px(4.0F);
    const glm::vec2 pitch(std::min((box.size().x + gap) / columns, kit.px(290.0F)),
                          (box.size().y + gap) / rows);
    kit.panel("year-plates", box, true, [&] {
        for (int seat = 0; seat < seats; ++seat) {
            const glm::ivec2 place(seat % columns, seat / columns);
            plate(kit, album, view, seat,
                  Box::at(glm::round(box.min + pitch * glm::vec2(place)), glm::round(pitch - gap)));
        }
    });
}

void yearErrands(Kit& kit, Album& album, const YearView& view, const Box& box) {
    const auto list = [&] {
        for (const YearView::Errand& errand : view.errands) {
            const Box row = kit.take(25.0F);
            const Kit::Touch touch =
                kit.control(fmt::format("mission-{}", errand.mission + 1), row,
                            {errand.title + ". " + errand.reward}, errand.mission != kNone);
            if (touch.pressed) kit.send(input::YearWish{To::Follow, errand.mission});
            if (errand.followed || touch.lit)
                canvas().AddRectFilled(im(row.min), im(row.max),
                                       IM_COL32(70, 130, 220, errand.followed ? 90 : 45),
                                       kit.px(3.0F));
            const float split =
                row.max.x - kit.measure(errand.reward, Face::Small).x - kit.px(6.0F);
            fittedLabel(kit, {row.min + glm::vec2(kit.px(3.0F), 0.0F), {split, row.max.y}},
                        errand.title,
                        {Face::Small,
                         errand.mission == kNone ? palette::kBrightBrass : palette::kParchment});
            kit.label(row, errand.reward, {Face::Small, palette::kBrass, Align::Right});
            std::string all;
            for (const YearView::Errand::Item& item : errand.items) {
                const std::string text = (item.done ? "✓ " : "· ") + item.text;
                all += (all.empty() ? "" : "\n") + text;
                if (!errand.followed && errand.mission != kNone) continue;
                const bool pictured = !item.picture.empty();
                const Box icon = Box::at(kit.rest().min + glm::vec2(kit.px(3.0F), 0.0F),
                                         glm::vec2(kit.px(21.0F)));
                if (pictured) album.draw(item.picture, icon, kit.px(4.0F));
                line(kit, pictured && !item.done ? item.text : text,
                     item.done ? kDone : palette::kDimParchment, pictured ? 28.0F : 8.0F);
            }
            if (touch.lit && !errand.followed)
                yearTip(kit, {row.centre().x, row.min.y}, errand.title, all);
        }
    };
    plaque(kit, "year-errands", box, false,
           [&] { kit.scrolling("errands", box.inset(kit.px(8.0F)), list); });
}

void yearLog(Kit& kit, const YearView& view, const Box& box, bool grown) {
    const auto list = [&] {
        for (const YearView::Line& each : view.log) {
            if (each.heading) kit.take(5.0F);
            const auto write = [&] {
                line(kit, each.text,
                     each.heading                ? palette::kBrass
                     : &each == &view.log.back() ? palette::kParchment
                                                 : palette::kDimParchment);
            };
            // Whoever comes back to the table need not hear the whole game.
            &view.log.back() - &each < kLinesReadAloud ? write() : kit.quietly(write);
        }
        if (!grown) return;
        ImGui::SetScrollHereY(1.0F);
        kit.rebuild();
    };
    plaque(kit, "year-log", box, false,
           [&] { kit.scrolling("log", box.inset(kit.px(8.0F)), list); });
}

void yearIcons(Kit& kit, const YearView& view, const Box& box) {
    plaque(kit, "year-icons", box, false, [&] {
        const glm::vec2 size(box.size().x / 6.0F, box.size().y);
        float x = box.min.x;
        const auto icon = [&](const char* id, Icon picture, std::string_view tip, bool enabled,
                              const input::Intent& intent) {
            const Box place = Box::at({std::exchange(x, x + size.x), box.min.y}, size);
            if (kit.iconButton(id, place, picture, tip, enabled)) kit.send(intent);
        };
        icon("menu", Icon::Menu, tr("Menu (Esc)"), true, input::Command::Back);
        icon("help", Icon::Rules, kit.keyed(tr("How to play"), "rules"), true,
             input::Show{input::Screen::Rules});
        icon("hint", Icon::Hint, kit.keyed(tr("What would a bot do?"), "hint"),
             view.decision != kNone, input::Command::Hint);
        icon("overhead", Icon::Overhead, kit.keyed(tr("From above"), "overhead"), true,
             input::Command::Overhead);
        const std::string pace = yearPaces().at(view.pace);
        icon("slower", Icon::Slower, tr("Slower (now: {})", pace), view.pace > 0,
             input::YearWish{To::Pace, view.pace - 1});
        icon("faster", Icon::Faster, tr("Faster (now: {})", pace), view.pace + 1 < kYearPaces,
             input::YearWish{To::Pace, view.pace + 1});
    });
}

void yearDock(Kit& kit, Album& album, const YearView& view, const Box& box) {
    plaque(kit, "year-dock", box, view.decision != kNone, [&] {
        const Box inner = box.inset(kit.px(9.0F));
        const float top = inner.min.y + kit.px(27.0F);
        const std::string who = view.decider.empty() ? "" : tr("{}:  ", view.decider);
        const Face face = kit.measure(who + view.prompt, Face::Body).x > inner.size().x
                              ? Face::Small
                              : Face::Body;
        const Box heading{inner.min - glm::vec2(0.0F, kit.px(4.0F)),
                          {inner.max.x, top - kit.px(2.0F)}};
        if (view.decision != kNone) kit.say(who + view.prompt);
        kit.label(heading, who, {face, palette::kBrightBrass});
        fittedLabel(kit, {heading.min + glm::vec2(kit.measure(who, face).x, 0.0F), heading.max},
                    view.prompt, {face, palette::kParchment});

        const float wanted = kit.px(92.0F) * static_cast<float>(view.hand.size());
        const float split =
            inner.max.x -
            std::min(wanted, inner.size().x * (view.buttons.size() > 3 ? 0.36F : 0.66F));
        const Box choices{{inner.min.x, top}, {split - kit.px(8.0F), inner.max.y}};
        const auto answers = [&] {
            if (view.buttons.empty()) {
                kit.wrapped(choices.min, choices.size().x, view.handNote,
                            {Face::Small, palette::kDimParchment});
            } else {
                buttons(kit, view, choices);
            }
            hand(kit, album, view, {{split, top}, inner.max});
        };
        if (view.onSquares || (view.decision == kNone && view.ending.empty())) return answers();
        kit.question(fmt::format("{} {}", view.decision, view.prompt), answers);
    });
}

void yearOverlay(Kit& kit, Album& album, const YearView& view, const Box& board) {
    kit.panel("year-overlay", board, false, [&] {
        for (const YearView::Tag& each : view.tags) tag(kit, each, board);
        const std::string& banner = view.ending.empty() ? view.score : view.ending;
        if (!banner.empty()) {
            const Face face =
                view.ending.empty() ? (banner.size() > 60 ? Face::Small : Face::Body) : Face::Large;
            const glm::vec2 pad(kit.px(20.0F), kit.px(7.0F));
            const float widest = board.size().x - 2.0F * pad.x;
            const glm::vec2 size = kit.measure(banner, face, widest) + 2.0F * pad;
            const Box box =
                Box::at(glm::round(glm::vec2(board.centre().x - 0.5F * size.x, board.min.y)), size);
            drawPlaque(box, kit.layout().scale, true);
            kit.wrapped(box.min + pad, widest, banner, {face, palette::kBrightBrass});
        }
        if (view.heldUp == kNone) return;
        const glm::vec2 size = glm::vec2(0.72F, 1.0F) * std::min(kit.px(280.0F), board.size().y);
        yearCard(kit, album, *view.content, view.heldUp,
                 Box::at(glm::round(glm::vec2(board.max.x - size.x, board.max.y - size.y)), size),
                 false);
    });
}

}  // namespace wc::ui
