#include "ui/headset_panel.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "rules/text.hpp"
#include "ui/kit.hpp"
#include "ui/year/screens.hpp"

namespace wc::ui {
namespace {

constexpr std::size_t kPlacardsInRow = 4;
constexpr glm::vec2 kPlacardSize{320.0F, 40.0F};

void headsetBar(Kit& kit, const HeadsetView& view) {
    using input::Command;
    Action lower = kit.action("vr-lower", tr("Lower table"), input::Zoom{-1.0F});
    Action raise = kit.action("vr-raise", tr("Raise table"), input::Zoom{1.0F});
    lower.enabled = view.canLower;
    raise.enabled = view.canRaise;
    std::vector<Action> actions{
        kit.action("vr-scale", view.lifeSize ? tr("At a table") : tr("Life size"),
                   Command::Overhead),
        kit.action("vr-left", tr("Turn left"), input::Orbit{{1.0F, 0.0F}}),
        kit.action("vr-right", tr("Turn right"), input::Orbit{{-1.0F, 0.0F}}),
        kit.action("vr-recentre", tr("Recentre"), Command::ResetView),
        kit.action("vr-leave", tr("Leave VR"), Command::ToggleVr)};
    if (!view.lifeSize) actions.insert(actions.begin() + 1, {lower, raise});

    const float reach = 70.0F * static_cast<float>(actions.size());
    const float middle = kHeadsetPanel.x / 2;
    const Box bar{{middle - reach, kHeadsetScreen.y + 6.0F}, {middle + reach, kHeadsetPanel.y}};
    kit.panel("headset", bar, true, [&] {
        ImGui::PushClipRect(im(bar.min), im(bar.max), false);
        drawPlaque(bar, kit.layout().scale, false);
        const Box row = bar.inset(5.0F);
        const float width = row.size().x / static_cast<float>(actions.size());
        glm::vec2 corner = row.min;
        for (const Action& action : actions) {
            const Box box = Box::at(glm::round(corner), {width, row.size().y});
            const Kit::Touch touch = kit.touch(action.id, box, action.enabled);
            const ImU32 colour = touch.lit ? palette::kBrightBrass : palette::kParchment;
            kit.label(
                box, action.label,
                {Face::Body, palette::faded(colour, action.enabled ? 1.0F : 0.4F), Align::Centre});
            if (touch.pressed) action.run();
            corner.x += width;
        }
        ImGui::PopClipRect();
    });
}

void drawPlacard(Kit& kit, const Box& cell, const HeadsetView::Placard& placard) {
    const float reach =
        std::min(kit.measure(placard.text, Face::Large).x / 2 + 12.0F, cell.size().x / 2);
    const Box box{{cell.centre().x - reach, cell.min.y}, {cell.centre().x + reach, cell.max.y}};
    const ImU32 colour = displayColour(placard.colour);
    if (placard.plated) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(box.min), im(box.max), palette::kNight, box.size().y / 2);
        list.AddRect(im(box.min), im(box.max), colour, box.size().y / 2, 0, 2.0F);
    } else {
        kit.label(Box::at(box.min + 1.5F, box.size()), placard.text,
                  {Face::Large, IM_COL32_BLACK, Align::Centre});
    }
    kit.label(box, placard.text,
              {Face::Large, placard.plated ? palette::kParchment : colour, Align::Centre});
}

}  // namespace

Box placardBox(std::size_t index) {
    const std::size_t row = index / kPlacardsInRow;
    const glm::vec2 cell(index % kPlacardsInRow, row);
    const float top = kHeadsetPicture.y - kPlacardSize.y * kMostPlacards / kPlacardsInRow;
    return Box::at(glm::vec2(0.0F, top) + cell * kPlacardSize, kPlacardSize);
}

void headsetPanel(Kit& kit, const HeadsetView& view) {
    headsetBar(kit, view);
    const Box all{placardBox(0).min, kHeadsetPicture};
    kit.panel("placards", all, false, [&] {
        ImGui::PushClipRect(im(all.min), im(all.max), false);
        for (std::size_t i = 0; i < view.placards.size(); ++i)
            drawPlacard(kit, placardBox(i).inset(3.0F), view.placards[i]);
        ImGui::PopClipRect();
    });
}

}  // namespace wc::ui
