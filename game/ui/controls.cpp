#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "rules/text.hpp"
#include "ui/kit.hpp"

namespace wc::ui {
namespace {

constexpr float kRowHeight = 39.0F;
constexpr float kNameWidth = 150.0F;

void drawFace(const Box& box, float scale, ImU32 fill, ImU32 edge) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(box.min), im(box.max), fill, 3.0F * scale);
    list.AddRect(im(box.min), im(box.max), edge, 3.0F * scale, 0, std::max(1.0F, scale));
}

}  // namespace

void Kit::note(const std::string& id, const Box& box) {
    if (ImGui::GetCurrentWindow()->ClipRect.Contains(im(box.centre())))
        controls_[id] = box.centre();
}

Kit::Touch Kit::touch(const std::string& id, const Box& box, bool enabled) {
    if (!enabled || box.size().x < 1.0F || box.size().y < 1.0F) return {};
    const ImVec2 flow = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(box.min));
    const bool pressed = ImGui::InvisibleButton(id.c_str(), im(box.size()));
    const bool lit = ImGui::IsItemHovered() && !navigating_;
    if (ImGui::IsItemActive()) held_ = id;
    ImGui::SetCursorScreenPos(flow);
    note(id, box);
    pressed_ |= pressed;
    return {pressed, lit};
}

Kit::Touch Kit::control(const std::string& id, const Box& box, Cue cue, bool enabled) {
    if (!enabled) return {};
    const Touch pointed = touch(id, box);
    Touch state = stopAt(id, box, std::move(cue));
    pressed_ |= state.pressed;
    state.pressed |= pointed.pressed;
    state.lit |= pointed.lit;
    return state;
}

bool Kit::button(const Box& box, const Action& action) {
    const Touch state = control(
        action.id, box, {action.words.empty() ? action.label : action.words, action.primary},
        action.enabled);
    const float opacity = action.enabled ? 1.0F : 0.4F;
    const ImU32 plain = state.lit ? palette::kBrightBrass : IM_COL32(226, 206, 160, 255);
    const ImU32 wax = state.lit ? palette::kBrightWax : palette::kWax;
    drawFace(box, layout_.scale, palette::faded(action.primary ? wax : plain, opacity),
             palette::faded(state.lit ? palette::kInk : palette::kDarkBrass, opacity));
    const Box inner = box.inset(px(4.0F));
    const Face face =
        measure(action.label, Face::Body).x > inner.size().x ? Face::Small : Face::Body;
    label(inner, action.label,
          {face, palette::faded(action.primary ? palette::kParchment : palette::kInk, opacity),
           Align::Centre});
    if (state.pressed) action.run();
    return state.lit;
}

void Kit::buttonRow(const Box& box, const std::vector<Action>& actions) {
    const auto count = static_cast<float>(actions.size());
    const float gap = px(9.0F);
    const float width = std::min((box.size().x + gap) / count - gap, px(230.0F));
    float x = box.centre().x - (count * (width + gap) - gap) / 2;
    for (const Action& action : actions) {
        button({{std::round(x), box.min.y}, {std::round(x + width), box.max.y}}, action);
        x += width + gap;
    }
}

bool Kit::iconButton(const char* id, const Box& box, Icon icon, std::string_view tipText,
                     bool enabled, bool on) {
    const Touch state = control(id, box, {std::string(tipText)}, enabled);
    if (state.lit || on) {
        drawFace(box.inset(px(3.0F)), layout_.scale, palette::faded(palette::kBrass, 0.22F), 0);
    }
    const ImU32 colour = state.lit || on ? palette::kBrightBrass : palette::kBrass;
    drawIcon(icon, box.centre(), px(10.0F), palette::faded(colour, enabled ? 1.0F : 0.3F));
    if (state.lit) tip(box, tipText);
    return state.pressed;
}

void Kit::tip(const Box& near, std::string_view text) {
    const glm::vec2 size = measure(text, Face::Small) + glm::vec2(px(20.0F), px(10.0F));
    const glm::vec2 wanted(near.centre().x - size.x / 2, near.min.y - size.y - px(4.0F));
    const Box box =
        Box::at(glm::max(glm::min(wanted, layout_.window - size - px(4.0F)), 0.0F), size);
    ImGui::SetNextWindowPos({0.0F, 0.0F});
    ImGui::BeginTooltip();
    ImGui::PushClipRect({0.0F, 0.0F}, im(layout_.window), false);
    drawFace(box, layout_.scale, palette::kParchment, palette::kDarkBrass);
    label(box, text, {Face::Small, palette::kInk, Align::Centre});
    ImGui::PopClipRect();
    ImGui::EndTooltip();
}

Box Kit::named(std::string_view name) {
    const Style style{Face::Italic, palette::kInk};
    if (name.empty()) return take(kRowHeight);
    if (rest().size().x < px(3.0F * kNameWidth)) {
        label(take(26.0F), name, style);
        return take(kRowHeight);
    }
    Box row = take(kRowHeight);
    label({row.min, {row.min.x + px(kNameWidth - 6.0F), row.max.y}}, name, style);
    row.min.x += px(kNameWidth);
    return row;
}

void Kit::footnote(std::string_view text) {
    const float indent = rest().size().x < px(3.0F * kNameWidth) ? 0.0F : px(kNameWidth);
    const float width = rest().size().x - indent;
    const Box box = take(measure(text, Face::Small, width).y / layout_.scale + 4.0F);
    wrapped(box.min + glm::vec2(indent, px(2.0F)), width, text, {Face::Small, palette::kFadedInk});
}

bool Kit::choice(const std::string& id, std::string_view name,
                 const std::vector<std::string>& options, int& value) {
    const int before = value;
    Box row = named(name);
    const float left = row.min.x;
    for (int i = 0; i < static_cast<int>(options.size()); ++i) {
        const float width =
            std::min(measure(options[i], Face::Small).x + px(26.0F), row.max.x - left);
        if (row.min.x + width > row.max.x + 0.5F) {
            row = take(kRowHeight - 3.0F);
            row.min.x = left;
        }
        const Box chip = Box::at(glm::round(row.min + glm::vec2(0.0F, px(4.0F))),
                                 glm::round(glm::vec2(width, px(31.0F))));
        row.min.x += width + px(5.0F);

        const std::string option = name.empty() ? options[i] : tr("{}: {}", name, options[i]);
        const Touch state = control(id + "-" + std::to_string(i), chip,
                                    {value == i ? tr("{}, chosen", option) : option, value == i});
        if (state.pressed) value = i;
        const bool chosen = value == i;
        const ImU32 fill = state.lit ? palette::kBrightBrass : palette::kInkWash;
        drawFace(chip, layout_.scale,
                 !chosen     ? fill
                 : state.lit ? palette::kWax
                             : palette::kInk,
                 palette::faded(palette::kFadedInk, 0.6F));
        label(chip, options[i],
              {Face::Small, chosen ? palette::kParchment : palette::kInk, Align::Centre});
    }
    return value != before;
}

bool Kit::slider(const std::string& id, std::string_view name,
                 const std::vector<std::string>& steps, int& value) {
    const int before = value;
    const int last = static_cast<int>(steps.size()) - 1;
    Box row = named(name);
    const float readout = std::min(px(170.0F), row.size().x * 0.42F);
    const Box track{row.min, {row.max.x - readout, row.max.y}};
    const float from = track.min.x + px(10.0F);
    const float length = std::max(track.size().x - px(20.0F), 1.0F);

    const std::string words = tr("{}: {}", name, steps[std::clamp(value, 0, last)]);
    const Touch state =
        control(id, track, {.words = tr("{}, a slider", words), .adjustable = true});
    value += state.nudge;
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left))
        value = static_cast<int>(std::lround((ImGui::GetMousePos().x - from) / length * last));
    value = std::clamp(value, 0, last);

    const auto stop = [&](int step) {
        return glm::vec2(from + length * step / last, row.centre().y);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(im(stop(0) - 0.5F), im(stop(last) - 0.5F), palette::kFadedInk,
                 std::max(1.0F, px(1.0F)));
    for (int step = 0; step <= last; ++step) {
        drawLozenge(stop(step), px(3.2F), step <= value ? palette::kWax : palette::kFadedInk);
    }
    drawLozenge(stop(value), px(state.lit ? 11.0F : 9.5F), palette::kWax);
    drawLozenge(stop(value), px(4.0F), palette::kBrightBrass);
    label({{track.max.x + px(10.0F), row.min.y}, row.max}, steps[value], {Face::Small});
    return value != before;
}

bool Kit::field(const char* id, std::string_view name, std::string& text, std::string_view hint,
                bool focus) {
    const Box row = named(name);
    const Box box{row.min + glm::vec2(0.0F, px(3.0F)), row.max - glm::vec2(0.0F, px(3.0F))};
    const bool spelt = reachField(id, box, name.empty() ? hint : name, text);
    std::array<char, 1024> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);

    ImFont* font = fonts_.forText(Face::Body, text);
    const ImVec2 flow = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::PushFont(font);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {px(9.0F), (box.size().y - font->FontSize) / 2});
    const ImGuiID stop = ImGui::GetID(id);
    ImGui::PushID(id);
    ImGui::SetNextItemWidth(box.size().x);
    if (focus && !byPad_ && ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputText("", buffer.data(), buffer.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    const bool active = ImGui::IsItemActive();
    if (ImGui::IsItemActivated() && !navigator_.isOn(stop)) navigator_.moveTo(stop);
    if (active || entered) text = buffer.data();
    ImGui::PopID();
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::SetCursorScreenPos(flow);

    drawFace(box, layout_.scale, 0, active ? palette::kInk : palette::kFadedInk);
    if (text.empty()) {
        label({box.min + glm::vec2(px(12.0F), 0.0F), box.max}, hint,
              {Face::Italic, palette::kFadedInk});
    }
    note(id, box);
    return entered || spelt;
}

bool Kit::listRow(const std::string& id, Icon icon, std::string_view name,
                  std::string_view details) {
    const Box row = take(details.empty() ? 34.0F : 50.0F);
    const Touch state = control(id, row, {fmt::format("{}. {}", name, details)});
    if (state.lit) drawFace(row, layout_.scale, palette::kInkWash, palette::kFadedInk);
    drawIcon(icon, {row.min.x + px(18.0F), row.centre().y}, px(9.0F), palette::kDarkBrass);
    const float left = row.min.x + px(38.0F);
    const float split = details.empty() ? row.max.y : row.min.y + px(29.0F);
    label({{left, row.min.y}, {row.max.x, split}}, name, {});
    label({{left, split - px(4.0F)}, row.max}, details, {Face::Small, palette::kFadedInk});
    return state.pressed;
}

}  // namespace wc::ui
