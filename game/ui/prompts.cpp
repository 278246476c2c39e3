#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "ui/commentary.hpp"
#include "ui/hud.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {
namespace {

using input::Command;

void drawHeadline(Kit& kit, const Box& inner, std::string_view headline) {
    kit.say(headline);
    kit.label(Box::at(inner.min, {inner.size().x, kit.px(36.0F)}), headline,
              {Face::Heading, palette::kBrightBrass, Align::Centre});
    drawFlourish({inner.centre().x, inner.min.y + kit.px(47.0F)}, inner.size().x * 0.4F,
                 kit.layout().scale, palette::kBrass);
}

/// A showcase's result, above its controls.
void intermission(Kit& kit, const Caption& result, const std::string& next) {
    const float pad = kit.px(14.0F);
    const Box row = kit.layout().controlRow();
    const float text = kit.measure(result.text, Face::Body, row.size().x - 2 * pad).y;
    const float foot = row.min.y - kit.px(8.0F);
    const Box box{{row.min.x, foot - kit.px(88.0F) - text - 2 * pad}, {row.max.x, foot}};
    kit.panel("result", box, true, [&] {
        drawPlaque(box, kit.layout().scale, true);
        const Box inner = box.inset(pad);
        drawHeadline(kit, inner, result.heading);
        kit.wrapped(inner.min + glm::vec2(0.0F, kit.px(58.0F)), inner.size().x, result.text,
                    {Face::Body, palette::kParchment, Align::Centre});
        kit.label({{inner.min.x, inner.max.y - kit.px(26.0F)}, inner.max}, next,
                  {Face::Italic, palette::kBrass, Align::Centre});
    });
}

/// A card that leaves the board in view, and in use.
void ask(Kit& kit, const char* id, std::string_view headline, std::string_view words,
         const std::vector<Action>& actions) {
    const float pad = kit.px(16.0F);
    const float width = overBoard(kit, {kit.px(640.0F), 0.0F}, 0.0F).size().x;
    const float head = headline.empty() ? 0.0F : kit.px(58.0F);
    const float frame = head + kit.px(46.0F) + 2 * pad;
    const float room = kit.layout().board.size().y - kit.px(28.0F) - frame;
    const float wanted = kit.measure(words, Face::Body, width - 2 * pad).y;
    const float text = std::min(wanted, std::max(room, kit.px(24.0F)));
    const Box box = overBoard(kit, {width, frame + text}, 1.0F);
    kit.panel(id, box, true, [&] {
        drawPlaque(box, kit.layout().scale, true);
        const Box inner = box.inset(pad);
        if (!headline.empty()) drawHeadline(kit, inner, headline);
        kit.scrolling(
            "words",
            Box::at(inner.min + glm::vec2(0.0F, head), {inner.size().x, text + kit.px(8.0F)}),
            [&] {
                kit.paragraph(words, {Face::Body, palette::kParchment, Align::Centre});
            },
            text < wanted);
        kit.question(id, [&] {
            kit.buttonRow({{inner.min.x, inner.max.y - kit.px(36.0F)}, inner.max}, actions);
        });
    });
}

void promotion(Kit& kit, const Variant& variant, const GameView& game) {
    const auto& choices = game.promotionChoices;
    const glm::vec2 tile(kit.px(96.0F), kit.px(98.0F));
    const float pad = kit.px(12.0F);
    const int count = static_cast<int>(choices.size());
    const int fit =
        static_cast<int>((kit.layout().board.size().x - kit.px(28.0F) - 2 * pad) / tile.x);
    const int columns = std::clamp(fit, 1, std::min(count, count > 12 ? 9 : count > 6 ? 5 : 6));
    const int rows = (count + columns - 1) / columns;
    const Box box = overBoard(
        kit, tile * glm::vec2(columns, rows) + glm::vec2(0.0F, kit.px(34.0F)) + 2 * pad, 0.5F);

    kit.panel("promotion", box, true, [&] {
        drawPlaque(box, kit.layout().scale, true);
        kit.say(tr("Promote to"));
        kit.label(Box::at(box.min + pad, {box.size().x - 2 * pad, kit.px(28.0F)}), tr("Promote to"),
                  {Face::Large, palette::kBrightBrass, Align::Centre});
        for (int i = 0; i < count; ++i) {
            const glm::ivec2 cell(i % columns, i / columns);
            const Box place = Box::at(
                box.min + pad + glm::vec2(0.0F, kit.px(34.0F)) + tile * glm::vec2(cell), tile);
            const PieceKind* kind = choices[i] ? &variant.kinds[*choices[i]] : nullptr;
            const char* name = kind ? tr(kind->name.c_str()) : tr("Stay as is");
            const Kit::Touch state =
                kit.control(std::string("promote-") + (kind ? kind->letter : '-'), place, {name});
            kit.medallion({place.centre().x, place.min.y + kit.px(38.0F)},
                          kit.px(state.lit ? 33.0F : 29.0F),
                          kind ? kind->emblem[index(game.toMove)] : "×", game.toMove);
            kit.label({{place.min.x, place.max.y - kit.px(26.0F)}, place.max}, name,
                      {Face::Small, state.lit ? palette::kBrightBrass : palette::kParchment,
                       Align::Centre});
            if (state.pressed) kit.send(input::Promote{choices[i]});
        }
    });
}

void typedMove(Kit& kit, const std::string& typed) {
    const Box box = overBoard(kit, {kit.px(300.0F), kit.px(48.0F)}, 1.0F);
    kit.panel("typed", box, false, [&] {
        drawPlaque(box, kit.layout().scale, true);
        const Box inner = box.inset(kit.px(12.0F));
        kit.label(inner, typed + "_", {Face::Large, palette::kParchment});
        kit.label(inner, tr("Enter"), {Face::Italic, palette::kBrass, Align::Right});
    });
}

}  // namespace

Box overBoard(const Kit& kit, glm::vec2 size, float from) {
    const Box& board = kit.layout().board;
    const float margin = kit.px(14.0F);
    size.x = std::min(size.x, board.size().x - 2 * margin);
    const float top = board.min.y + margin + (board.size().y - size.y - 2 * margin) * from;
    return Box::at({std::round(board.centre().x - size.x / 2), std::round(top)}, size);
}

void gamePrompts(Kit& kit, const View& view, const GameView& game) {
    const Variant& variant = *view.variant;
    if (game.tale && !game.outcome) {
        ask(kit, "opening", game.tale->heading, game.tale->text,
            {kit.action("begin", tr("Begin"), Command::Confirm, true)});
    } else if (game.tale) {
        ask(kit, "ending", game.tale->heading, game.tale->text,
            {kit.action("rematch", game.challengeWon ? tr("Play again") : tr("Try again"),
                        Command::Rematch, !game.challengeWon),
             kit.action("review", tr("Review"), Command::Review),
             kit.action("title", tr("Title screen"), input::Show{input::Screen::Title},
                        game.challengeWon)});
    } else if (!view.voice.choices.empty()) {
        return;
    } else if (!game.promotionChoices.empty()) {
        kit.question("promotion", [&] { promotion(kit, variant, game); });
    } else if (!game.typed.empty()) {
        typedMove(kit, game.typed);
    } else if (view.showcase && view.showcase->result) {
        intermission(kit, *view.showcase->result, view.showcase->next);
    } else if (game.announceOutcome && game.purpose == GameView::Purpose::Retry) {
        ask(kit, "ending", outcomeHeadline(variant, *game.outcome),
            outcomeReason(variant, *game.outcome),
            {kit.action("rematch", tr("Once more"), Command::Rematch), returnAction(kit, view)});
    } else if (game.announceOutcome) {
        ask(kit, "ending", outcomeHeadline(variant, *game.outcome),
            outcomeReason(variant, *game.outcome),
            {kit.action("rematch", tr("Play again"), Command::Rematch, true),
             kit.action("review", tr("Review"), Command::Review),
             kit.action("watch", tr("Watch it back"), input::JumpTo{0}),
             kit.action("dismiss", tr("See the board"), Command::DismissEnding)});
    } else if (game.drawOfferBy) {
        ask(kit, "offer", "", tr("{} offers a draw.", sideName(variant, *game.drawOfferBy)),
            {kit.action("accept", tr("Accept"), Command::AcceptDraw, true),
             kit.action("decline", tr("Play on"), Command::DeclineDraw)});
    }
}

void caption(Kit& kit, const View& view) {
    const auto* game = std::get_if<GameView>(&view.activity);
    if (!view.caption || game == nullptr || game->announceOutcome || !game->typed.empty()) return;
    const Box row = kit.layout().controlRow();
    captionPlaque(kit, *view.caption, view.cinematic ? row.max.y : row.min.y - kit.px(8.0F),
                  kit.layout().board);
}

void notice(Kit& kit, const View& view) {
    std::string words = view.loading ? tr("Reading…") : view.notice;
    if (view.rebinding)
        words = view.rebinding->pad ? tr("Press a button of the gamepad. B or Esc cancels.")
                                    : tr("Press a key. Esc or B on the gamepad cancels.");
    if (words.empty() || view.voice.listening || view.voice.understanding) return;
    const glm::vec2 pad(kit.px(18.0F), kit.px(8.0F));
    const float widest = overBoard(kit, {kit.px(620.0F), 0.0F}, 0.0F).size().x - 2 * pad.x;
    const Box box = overBoard(kit, kit.measure(words, Face::Body, widest) + 2.0F * pad, 0.0F);
    kit.panel("notice", box, false, [&] {
        drawPlaque(box, kit.layout().scale, true);
        ImGui::GetWindowDrawList()->AddRectFilled(im(box.inset(kit.px(4.0F)).min),
                                                  im(box.inset(kit.px(4.0F)).max), palette::kNight);
        kit.wrapped(box.min + pad, widest, words, {Face::Body, palette::kParchment});
    });
}

}  // namespace wc::ui
