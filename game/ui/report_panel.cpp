#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "ui/commentary.hpp"

namespace wc::ui {
namespace {

using Visit = input::VisitTurningPoint;

/// White's prospects over the game: ivory below the line, basalt above.
class Graph {
public:
    Graph(const Box& box, const std::vector<std::optional<float>>& shares)
        : box_(box), shares_(shares), last_(std::max(static_cast<int>(shares.size()) - 1, 1)) {}

    glm::vec2 at(int ply) const {
        const float share = ply < std::ssize(shares_) ? shares_[ply].value_or(0.5F) : 0.5F;
        return {box_.min.x + box_.size().x * static_cast<float>(ply) / static_cast<float>(last_),
                box_.max.y - box_.size().y * std::lerp(0.04F, 0.96F, share)};
    }

    int plyAt(float x) const {
        const auto ply = static_cast<int>(std::lround((x - box_.min.x) / box_.size().x * last_));
        return std::clamp(ply, 0, last_);
    }

    void draw(float scale) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(box_.min), im(box_.max), palette::faded(palette::kSlate, 0.3F));
        // A record may have more moves than the graph has pixels.
        const int stride = std::max(1, last_ / std::max(1, static_cast<int>(box_.size().x)));
        std::vector<std::pair<glm::vec2, glm::vec2>> known;
        for (int ply = 0; ply + stride < std::ssize(shares_); ply += stride) {
            if (shares_[ply] && shares_[ply + stride])
                known.emplace_back(at(ply), at(ply + stride));
        }
        // Smoothed edges would leave a seam between neighbours.
        const ImDrawListFlags flags = list.Flags;
        list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
        for (const auto& [from, to] : known) {
            list.AddRectFilled({from.x, box_.min.y}, {to.x, box_.max.y}, palette::kSlate);
            list.AddQuadFilled(im(from), im(to), {to.x, box_.max.y}, {from.x, box_.max.y},
                               IM_COL32(214, 199, 164, 255));
        }
        list.Flags = flags;
        list.AddLine({box_.min.x, box_.centre().y}, {box_.max.x, box_.centre().y},
                     palette::kDarkBrass);
        for (const auto& [from, to] : known)
            list.AddLine(im(from), im(to), palette::kBrass, std::max(1.0F, 1.8F * scale));
        list.AddRect(im(box_.min), im(box_.max), palette::kDarkBrass);
    }

private:
    Box box_;
    const std::vector<std::optional<float>>& shares_;
    int last_;
};

void graph(Kit& kit, const Box& box, const Report& report, int shownPly) {
    const Graph graph(box, report.whiteShares);
    graph.draw(kit.layout().scale);
    const auto cursor = [&](int ply, ImU32 colour) {
        const float x = graph.at(ply).x;
        ImGui::GetWindowDrawList()->AddLine({x, box.min.y}, {x, box.max.y}, colour,
                                            std::max(1.0F, kit.px(1.6F)));
    };
    cursor(shownPly, palette::kBrightWax);

    // The first control under the pointer takes it, so the seals come before the graph.
    bool overSeal = false;
    for (int i = 0; i < std::ssize(report.points); ++i) {
        const Report::Point& point = report.points[i];
        const glm::vec2 centre = graph.at(point.ply + 1);
        const Box place{centre - kit.px(9.0F), centre + kit.px(9.0F)};
        const Kit::Touch state = kit.touch("turning-point-" + std::to_string(i), place);
        const float radius = kit.px(i == report.chosen || state.lit ? 9.5F : 6.5F);
        drawLozenge(centre, radius + kit.px(1.5F), palette::kInk);
        drawLozenge(centre, radius, palette::kBrightBrass);
        // A grave one is filled; a lesser one has only a pip.
        drawLozenge(centre, radius * (point.grave ? 0.72F : 0.3F),
                    point.grave ? palette::kBrightWax : palette::kDarkBrass);
        if (state.lit) kit.tip(place, point.heading);
        if (state.pressed) kit.send(Visit{point.ply, Visit::To::Look});
        overSeal |= state.lit;
    }
    const Kit::Touch state = kit.touch("graph", box);
    if (overSeal) return;
    const int ply = graph.plyAt(ImGui::GetMousePos().x);
    if (state.lit) cursor(ply, palette::kBrightBrass);
    if (state.pressed) kit.send(input::JumpTo{ply});
}

void card(Kit& kit, const Box& box, const Report& report) {
    const float line = kit.px(27.0F);
    const Box head = Box::at(box.min, {box.size().x, line});
    const auto appraised =
        std::ranges::count_if(report.whiteShares, [](auto share) { return share.has_value(); });
    const bool done = appraised == std::ssize(report.whiteShares);
    if (report.points.empty()) {
        kit.label(head, done ? tr("No turning point") : tr("Studying the game…"),
                  {Face::Body, palette::kBrightBrass, Align::Centre});
        kit.wrapped({box.min.x, head.max.y}, box.size().x,
                    done ? tr("No single move gave much away.")
                         : tr("{} of {} positions", appraised, report.whiteShares.size()),
                    {Face::Small, palette::kParchment, Align::Centre});
        return;
    }

    const int last = static_cast<int>(report.points.size()) - 1;
    const Report::Point& point = report.points[report.chosen];
    const glm::vec2 arrow(kit.px(30.0F), line);
    if (kit.iconButton("earlier", Box::at(head.min, arrow), Icon::Previous,
                       tr("The turning point before"), report.chosen > 0))
        kit.send(Visit{report.points[report.chosen - 1].ply, Visit::To::Look});
    if (kit.iconButton("later", Box::at(head.max - arrow, arrow), Icon::Next,
                       tr("The next turning point"), report.chosen < last))
        kit.send(Visit{report.points[report.chosen + 1].ply, Visit::To::Look});
    kit.label({{head.min.x + arrow.x, head.min.y}, {head.max.x - arrow.x, head.max.y}},
              tr("Turning point {} of {}", report.chosen + 1, last + 1),
              {Face::Body, palette::kBrightBrass, Align::Centre});

    const Box buttons{{box.min.x, box.max.y - kit.px(32.0F)}, box.max};
    const float height = kit.measure(point.text, Face::Small, box.size().x).y;
    kit.wrapped({box.min.x, (head.max.y + buttons.min.y - height) / 2}, box.size().x, point.text,
                {Face::Small, palette::kParchment, Align::Centre});
    kit.buttonRow(buttons,
                  {kit.action("replay", tr("Replay"), Visit{point.ply, Visit::To::Replay}),
                   kit.action("better", tr("Better move"), Visit{point.ply, Visit::To::SeeBetter}),
                   kit.action("retry", tr("Try again"), Visit{point.ply, Visit::To::Retry}, true)});
}

}  // namespace

void reportPanel(Kit& kit, const Box& box, const Report& report, int shownPly) {
    kit.panel("report", box, true, [&] {
        drawPlaque(box, kit.layout().scale, false);
        const float gap = kit.px(12.0F);
        Box chart = box.inset(gap);
        Box words = chart;
        if (kit.layout().reportIsWide()) {
            words.min.x = words.max.x - kit.px(350.0F);
            chart.max.x = words.min.x - gap;
        } else {
            words.min.y = words.max.y - kit.px(104.0F);
            chart.max.y = words.min.y - gap / 2;
        }
        if (chart.size().y >= kit.px(16.0F)) graph(kit, chart, report, shownPly);
        card(kit, words, report);
    });
}

}  // namespace wc::ui
