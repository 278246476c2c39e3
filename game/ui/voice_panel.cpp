#include "ui/voice_panel.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "ui/hud.hpp"

namespace wc::ui {
namespace {

void listeningSign(Kit& kit, const VoiceView& voice) {
    const Box box = overBoard(kit, {kit.px(250.0F), kit.px(52.0F)}, 0.0F);
    kit.panel("listening", box, false, [&] {
        drawPlaque(box, kit.layout().scale, true);
        drawIcon(Icon::Microphone, {box.min.x + kit.px(28.0F), box.centre().y}, kit.px(13.0F),
                 voice.listening ? palette::kAlarm : palette::kDimParchment);
        Box inner = box.inset(kit.px(8.0F));
        inner.min.x += kit.px(44.0F);
        inner.max.x -= kit.px(10.0F);
        const float meter = inner.max.y - kit.px(6.0F);
        kit.label({inner.min, {inner.max.x, meter}},
                  voice.listening ? tr("Listening…") : tr("One moment…"),
                  {Face::Body, palette::kParchment});
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float foot = meter + kit.px(4.0F);
        list.AddRectFilled({inner.min.x, meter}, {inner.max.x, foot}, palette::kSlate);
        list.AddRectFilled({inner.min.x, meter},
                           {std::lerp(inner.min.x, inner.max.x, voice.loudness), foot},
                           palette::kBrightBrass);
    });
}

void spokenQuestion(Kit& kit, const VoiceView& voice) {
    const bool single = voice.choices.size() == 1;
    std::vector<Action> actions;
    float widest = 0.0F;
    for (const VoiceView::Choice& choice : voice.choices) {
        const std::string number = std::to_string(actions.size() + 1);
        actions.push_back(kit.action("meant-" + number,
                                     single ? choice.label : number + ". " + choice.label,
                                     input::PlayMove{choice.move}, true));
        widest = std::max(widest, kit.measure(actions.back().label, Face::Small).x);
    }
    actions.push_back(kit.action("meant-none", tr("Cancel"), input::Command::Back));
    const std::string help =
        single ? tr("Click, or say “yes” or “no”.") : tr("Click, or say its number, or “no”.");

    const float pad = kit.px(12.0F);
    const float pitch = kit.px(40.0F);
    const float width = overBoard(kit, {kit.px(640.0F), 0.0F}, 0.0F).size().x - 2 * pad;
    const int count = static_cast<int>(actions.size());
    const int fit = std::max(static_cast<int>(width / (widest + kit.px(24.0F))), 1);
    const int rows = (count + fit - 1) / fit;
    const int columns = (count + rows - 1) / rows;
    const float text = kit.measure(voice.question, Face::Body, width).y + kit.px(6.0F);
    const float buttons = pitch * static_cast<float>(rows);
    const Box box =
        overBoard(kit, glm::vec2(width, text + buttons + kit.px(18.0F)) + 2 * pad, 1.0F);
    kit.panel("meant", box, true, [&] {
        drawPlaque(box, kit.layout().scale, true);
        const Box inner = box.inset(pad);
        kit.wrapped(inner.min, width, voice.question,
                    {Face::Body, palette::kParchment, Align::Centre});
        glm::vec2 corner = inner.min + glm::vec2(0.0F, text);
        for (int first = 0; first < count; first += columns, corner.y += pitch) {
            kit.buttonRow(
                Box::at(corner, {width, kit.px(34.0F)}),
                {actions.begin() + first, actions.begin() + std::min(first + columns, count)});
        }
        kit.label({corner - glm::vec2(0.0F, kit.px(2.0F)), inner.max + glm::vec2(0.0F, pad / 2)},
                  help, {Face::Italic, palette::kBrass, Align::Centre});
    });
}

}  // namespace

void voicePanel(Kit& kit, const VoiceView& voice) {
    if (voice.listening || voice.understanding) listeningSign(kit, voice);
    if (!voice.choices.empty()) kit.question("meant", [&] { spokenQuestion(kit, voice); });
}

}  // namespace wc::ui
