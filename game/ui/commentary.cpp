// The evaluation bar, captions and the score table; the graph is in report_panel.cpp.
#include "ui/commentary.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"

namespace wc::ui {

void evaluationBar(Kit& kit, const Box& box, const Evaluation& evaluation) {
    kit.panel("evaluation", box, true, [&] {
        drawPlaque(box, kit.layout().scale, false);
        const float split = box.max.x - kit.px(56.0F);
        kit.label({{split, box.min.y}, box.max}, evaluation.text.empty() ? "…" : evaluation.text,
                  {Face::Small, palette::kParchment, Align::Centre});

        const float half = std::round(kit.px(5.0F));
        const float middle = std::round(box.centre().y);
        const Box tube{{box.min.x + kit.px(11.0F), middle - half}, {split, middle + half}};
        const float edge = std::lerp(tube.min.x, tube.max.x, evaluation.whiteShare);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(tube.min), im(tube.max), palette::kSlate);
        list.AddRectFilled(im(tube.min), {edge, tube.max.y}, palette::kParchment);
        list.AddRect(im(tube.min), im(tube.max), palette::kDarkBrass);
        list.AddLine({tube.centre().x, tube.min.y - half * 0.7F},
                     {tube.centre().x, tube.max.y + half * 0.7F}, palette::kBrass);
        drawLozenge({edge, middle}, half * 1.5F, palette::kDarkBrass);
        drawLozenge({edge, middle}, half * 1.05F, palette::kBrightBrass);
    });
}

void captionPlaque(Kit& kit, const Caption& caption, float foot, const Box& board) {
    const glm::vec2 pad(kit.px(18.0F), kit.px(8.0F));
    const float widest = board.size().x - 2 * pad.x - kit.px(16.0F);
    const glm::vec2 heading = kit.measure(caption.heading, Face::Body);
    const glm::vec2 text = kit.measure(caption.text, Face::Italic, widest);
    const float between = kit.px(30.0F);
    const bool oneLine = heading.x + between + text.x <= widest;
    const glm::vec2 size = oneLine ? glm::vec2(heading.x + between + text.x, text.y)
                                   : glm::vec2(std::max(heading.x, text.x), heading.y + text.y);
    const Box inner = Box::at({board.centre().x - size.x / 2, foot - pad.y - size.y}, size);
    const Box box{inner.min - pad, inner.max + pad};

    kit.panel("caption", box, false, [&] {
        drawPlaque(box, kit.layout().scale, true);
        kit.label(Box::at(inner.min, {size.x, heading.y}), caption.heading,
                  {Face::Body, palette::kBrightBrass, oneLine ? Align::Left : Align::Centre});
        if (oneLine) {
            drawLozenge({inner.min.x + heading.x + between / 2, inner.centre().y}, kit.px(3.5F),
                        palette::kBrass);
        }
        kit.wrapped(inner.max - glm::vec2(oneLine ? text.x : size.x, text.y), widest, caption.text,
                    {Face::Italic, palette::kParchment});
    });
}

float scoreTable(Kit& kit, const Box& room, const ShowcaseView& showcase) {
    const float pad = kit.px(9.0F);
    const float line = std::round(kit.px(23.0F));
    const float head = std::round(kit.px(36.0F));
    const int rows = std::min(static_cast<int>(showcase.standings.size()),
                              static_cast<int>((room.size().y - head - 2 * pad) / line));
    if (rows < 1) return 0.0F;
    const Box box = Box::at(room.min, {room.size().x, head + rows * line + 2 * pad});

    kit.panel("standings", box, true, [&] {
        drawPlaque(box, kit.layout().scale, false);
        const Box inner = box.inset(pad);
        kit.label(Box::at(inner.min, {inner.size().x, line}), showcase.title,
                  {Face::Small, palette::kBrightBrass, Align::Centre});
        drawFlourish({inner.centre().x, inner.min.y + head - kit.px(7.0F)}, inner.size().x / 2,
                     kit.layout().scale * 0.7F, palette::kBrass);
        for (int i = 0; i < rows; ++i) {
            const Standing& standing = showcase.standings[i];
            const ScoreTable::Row& score = standing.score;
            const Box row =
                Box::at(inner.min + glm::vec2(0.0F, head + i * line), {inner.size().x, line});
            const ImU32 colour = standing.playing ? palette::kParchment : palette::kDimParchment;
            const std::string games =
                fmt::format("{}–{}–{}", score.wins, score.draws, score.losses);
            const float points = row.max.x - kit.px(40.0F);
            const float name = points - kit.measure(games, Face::Small).x - kit.px(4.0F);
            kit.label({row.min, {name, row.max.y}}, standing.name, {Face::Small, colour});
            kit.label({row.min, {points, row.max.y}}, games,
                      {Face::Small, palette::kBrass, Align::Right});
            kit.label(row, score.points(), {Face::Small, palette::kBrightBrass, Align::Right});
            const std::string words = tr("{}: won {}, drawn {}, lost {}", standing.name, score.wins,
                                         score.draws, score.losses);
            if (kit.control("standing-" + std::to_string(i), row, {words}).lit) kit.tip(row, words);
        }
    });
    return box.size().y;
}

}  // namespace wc::ui
