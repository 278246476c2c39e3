#include "ui/learn/coach.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "ui/magic_panel.hpp"
#include "ui/magic_strip.hpp"

namespace wc::ui {
namespace {

using Mood = CoachView::Mood;

constexpr float kBetweenParagraphs = 10.0F;

/// What is said, in the largest type that fits.
struct Speech {
    std::vector<std::pair<std::string, ImU32>> paragraphs;
    Face face = Face::Body;
    float height = 0.0F;
};

Speech fitSpeech(Kit& kit, const CoachView& coach, const glm::vec2& room) {
    Speech speech;
    if (coach.mood != Mood::Done) speech.paragraphs.emplace_back(coach.words, palette::kParchment);
    if (!coach.remark.empty()) {
        const bool wrong = coach.mood == Mood::Correcting;
        speech.paragraphs.emplace_back((wrong ? "✗ " : "✓ ") + coach.remark,
                                       wrong ? palette::kAlarm : palette::kBrightBrass);
    }
    const auto fits = [&](Face face) {
        speech.face = face;
        speech.height = -kit.px(kBetweenParagraphs);
        for (const auto& [text, colour] : speech.paragraphs)
            speech.height += kit.measure(text, face, room.x).y + kit.px(kBetweenParagraphs);
        return speech.height <= room.y;
    };
    if (fits(Face::Body) || fits(Face::Small) || speech.paragraphs.size() == 1) return speech;
    // The task has been read by now, and comes back with the next move.
    speech.paragraphs.erase(speech.paragraphs.begin());
    if (!fits(Face::Body)) fits(Face::Small);
    return speech;
}

void drawSpeech(Kit& kit, const Box& box, const Speech& speech) {
    const auto content = [&] {
        const float width = kit.rest().size().x;
        for (const auto& [text, colour] : speech.paragraphs) {
            const float height = kit.measure(text, speech.face, width).y / kit.layout().scale;
            kit.wrapped(kit.take(height + kBetweenParagraphs).min, width, text,
                        {speech.face, colour});
        }
    };
    kit.scrolling("words", box, content, speech.height > box.size().y);
}

void drawCoachTitle(Kit& kit, const Box& box, const CoachView& coach) {
    kit.say(coach.title);
    const float split = box.min.y + box.size().y * 0.6F;
    const bool roomy =
        box.size().y > kit.px(50.0F) && kit.measure(coach.title, Face::Large).x <= box.size().x;
    kit.label({box.min, {box.max.x, split}}, coach.title,
              {roomy ? Face::Large : Face::Body, palette::kBrightBrass, Align::Centre});
    kit.label({{box.min.x, split}, box.max}, coach.place,
              {Face::Small, palette::kDimParchment, Align::Centre});
}

std::vector<Action> coachActions(Kit& kit, const CoachView& coach) {
    using input::Command;
    if (coach.mood == Mood::Done) return {kit.action("onward", coach.onward, Command::Next, true)};
    std::vector<Action> actions{kit.action("hint", kit.keyed(tr("Hint"), "hint"), Command::Hint)};
    actions.back().enabled = coach.canHint;
    if (coach.canSkip)
        actions.push_back(kit.action("skip", kit.keyed(tr("Skip"), "skip"), Command::Next));
    return actions;
}

}  // namespace

void coachPanel(Kit& kit, const View& view, const CoachView& coach) {
    const Layout& layout = kit.layout();
    const float pad = std::round(kit.px(12.0F));
    const float head = layout.wide ? std::round(kit.px(72.0F)) : 0.0F;
    const float foot = std::round(kit.px(48.0F));
    Box box = layout.coach();
    if (view.magic && layout.wide) {
        const Box room{box.min, {box.max.x, box.min.y + box.size().y * 0.36F}};
        box.min.y += magicPanel(kit, room, *view.magic) + kit.px(8.0F);
    } else if (view.magic) {
        magicPanel(kit, magicStrip(layout), *view.magic);
    }
    if (!layout.wide) {
        kit.panel("heading", layout.farPlate, true, [&] {
            drawPlaque(layout.farPlate, layout.scale, false);
            drawCoachTitle(kit, layout.farPlate.inset(kit.px(6.0F)), coach);
        });
    }

    const glm::vec2 room = box.size() - 2 * pad - glm::vec2(0.0F, head + foot);
    const Speech speech = fitSpeech(kit, coach, room);
    // Tall enough for most words, so that the button stays under the pointer from step to step.
    if (layout.wide) box.max.y -= std::max(room.y - std::max(speech.height, kit.px(230.0F)), 0.0F);
    const Box inner = box.inset(pad);
    kit.panel("coach", box, true, [&] {
        drawPlaque(box, layout.scale, true);
        if (layout.wide) {
            drawCoachTitle(kit, Box::at(inner.min, {room.x, head - kit.px(18.0F)}), coach);
            drawFlourish({inner.centre().x, inner.min.y + head - kit.px(10.0F)}, room.x / 2,
                         layout.scale * 0.7F, palette::kBrass);
        }
        drawSpeech(kit, {{inner.min.x, inner.min.y + head}, {inner.max.x, inner.max.y - foot}},
                   speech);
        const auto actions = [&] {
            kit.buttonRow({{inner.min.x, inner.max.y - kit.px(40.0F)}, inner.max},
                          coachActions(kit, coach));
        };
        coach.mood == Mood::Done ? kit.question("onward", actions) : actions();
    });
}

}  // namespace wc::ui
