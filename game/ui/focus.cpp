// The kit's side of the keyboard and the gamepad: where the focus can stop, and how it shows.
#include <imgui_internal.h>

#include <algorithm>

#include "rules/text.hpp"
#include "ui/kit.hpp"

namespace wc::ui {

std::string Kit::keyed(std::string_view label, std::string_view shortcut) const {
    const input::Chord& chord = bindings_.of(shortcut, byPad_);
    if (chord.key == input::Key::Other) return std::string(label);
    return tr("{} ({})", label, shownName(chord));
}

void Kit::say(std::string_view text) {
    if (!quiet_ && !text.empty()) prose_.emplace_back(text);
}

void Kit::quietly(const std::function<void()>& content) {
    const bool before = std::exchange(quiet_, true);
    content();
    quiet_ = before;
}

void Kit::question(std::string id, const std::function<void()>& content) {
    question_ = std::move(id);
    urgent_ = true;
    content();
    urgent_ = false;
}

void Kit::drawFocus(const Box& box) const {
    const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
    const Box ring = box.inset(-px(1.0F));
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.PushClipRect(im(vec(clip.Min) - px(4.0F)), im(vec(clip.Max) + px(4.0F)));
    // Two tones, to show on parchment and on the dark alike.
    list.AddRect(im(ring.min), im(ring.max), palette::kInk, px(4.0F), 0, std::max(3.0F, px(5.0F)));
    list.AddRect(im(ring.min), im(ring.max), palette::kBrightBrass, px(4.0F), 0,
                 std::max(1.0F, px(2.0F)));
    list.PopClipRect();
}

Kit::Touch Kit::stopAt(const std::string& id, const Box& box, Cue cue) {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const ImGuiID own = ImGui::GetID(id.c_str());

    navigator_.add(
        {own, window.ID, box, id, std::move(cue.words), cue.preferred, cue.adjustable, urgent_});
    if (!navigating_ || !navigator_.isOn(own)) return {};

    drawFocus(box);
    const bool arrived = navigator_.takeArrival(own);
    if (arrived) {
        // With its neighbours, which a long list lays out only when they are in view.
        const float margin =
            std::clamp((window.InnerRect.GetHeight() - box.size().y) / 2 - 1.0F, 0.0F, px(56.0F));
        ImGui::ScrollToRect(&window, {box.min.x, box.min.y - margin, box.max.x, box.max.y + margin},
                            ImGuiScrollFlags_KeepVisibleEdgeY);
        rebuild();
    }
    return {navigator_.takePress(own), true, navigator_.takeNudge(own), arrived};
}

bool Kit::reachField(const char* id, const Box& box, std::string_view name, std::string& text) {
    const ImGuiID own = ImGui::GetID(id);
    const Touch state = stopAt(id, box, {tr("{}, to be typed: {}", name, text)});
    if (byPad_ && state.pressed) spelling_ = {own, std::string(name), text};
    if (!byPad_ && (state.arrived || state.pressed) && !ImGui::IsAnyItemActive()) {
        ImGui::SetKeyboardFocusHere();
        rebuild();
    }
    if (!spelling_ || spelling_->field != own) return false;
    text = spelling_->text;
    const Spelling::State reached = spelling_->state;
    spellingMet_ = reached == Spelling::State::Open;
    if (!spellingMet_) spelling_.reset();
    return reached == Spelling::State::Entered;
}

void Kit::scrollByKeys(const Box& box, bool hasStops) {
    const float at = ImGui::GetScrollY();
    const float most = ImGui::GetScrollMaxY();
    const float slack = px(6.0F);
    if (most <= slack) return;
    const ImGuiID region = ImGui::GetCurrentWindow()->ID;
    navigator_.noteRoom(region, at > slack, at < most - slack);
    if (const float share = navigator_.takeScroll(region); share != 0.0F) {
        ImGui::SetScrollY(std::clamp(at + share * box.size().y, 0.0F, most));
        rebuild();
    }
    if (!hasStops) stopAt("text", box, {tr("Text that scrolls")});
}

}  // namespace wc::ui
