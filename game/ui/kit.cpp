// The kit's text and panels; its controls are in controls.cpp.
#include "ui/kit.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <glm/common.hpp>

namespace wc::ui {
namespace {

constexpr ImGuiWindowFlags kBare = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                                   ImGuiWindowFlags_NoScrollWithMouse;

void applyStyle(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = style.DisplaySafeAreaPadding = {0.0F, 0.0F};
    style.WindowBorderSize = style.ChildBorderSize = 0.0F;
    style.WindowMinSize = {1.0F, 1.0F};
    style.ScrollbarSize = 11.0F * scale;
    style.GrabMinSize = 24.0F * scale;
    const auto set = [&](ImGuiCol part, ImU32 colour) { style.Colors[part] = ImColor(colour); };
    set(ImGuiCol_ScrollbarBg, 0);
    set(ImGuiCol_ScrollbarGrab, palette::kDarkBrass);
    set(ImGuiCol_ScrollbarGrabHovered, palette::kBrass);
    set(ImGuiCol_ScrollbarGrabActive, palette::kBrass);
    set(ImGuiCol_Text, palette::kInk);
    set(ImGuiCol_TextSelectedBg, palette::faded(palette::kBrass, 0.6F));
    set(ImGuiCol_FrameBg, palette::kInkWash);
    set(ImGuiCol_NavHighlight, 0);
}

float alignedX(const Box& box, float width, Align align) {
    const float share = align == Align::Left ? 0.0F : align == Align::Centre ? 0.5F : 1.0F;
    return box.min.x + (box.size().x - width) * share;
}

}  // namespace

Kit::Kit(const Textures& textures)
    : textures_(textures), fonts_(textures), parchment_(makeParchmentTexture(textures)) {}

Kit::~Kit() { textures_.destroy(parchment_); }

void Kit::begin(const Layout& layout) {
    layout_ = layout;
    fonts_.refresh(layout.scale);
    applyStyle(layout.scale);
    solids_.clear();
    controls_.clear();
    held_.clear();
    navigator_.clear();
    question_.clear();
    prose_.clear();
    if (!std::exchange(spellingMet_, false)) spelling_.reset();
    unsettled_ = false;
}

Action Kit::action(std::string id, std::string label, input::Intent intent, bool primary) {
    return {std::move(id), std::move(label), [this, intent = std::move(intent)] { send(intent); },
            primary};
}

bool Kit::covers(const glm::vec2& point) const {
    return std::ranges::any_of(solids_, [&](const Box& box) { return box.contains(point); });
}

glm::vec2 Kit::measure(std::string_view text, Face face, float wrapWidth) {
    const ImFont* font = fonts_.forText(face, text);
    if (text.empty()) return {0.0F, font->FontSize};
    return vec(font->CalcTextSizeA(font->FontSize, FLT_MAX, wrapWidth, text.begin(), text.end()));
}

void Kit::label(const Box& box, std::string_view text, const Style& style) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' ');
    if (line.empty()) return;
    // Other languages run longer than English: a text is made smaller before it is cut.
    constexpr float kSmallest = 0.68F;
    const float room = box.size().x + 0.5F;
    const float share =
        std::clamp(room / std::max(measure(line, style.face).x, 1.0F), kSmallest, 1.0F);
    const ImFont* font = fonts_.forText(style.face, "…");
    if (measure(line, style.face).x * kSmallest > room) {
        const char* cut = nullptr;
        font->CalcTextSizeA(font->FontSize, room / share - measure("…", style.face).x, 0.0F,
                            line.c_str(), nullptr, &cut);
        line = std::string(line.c_str(), cut) + "…";
    }
    const glm::vec2 size = measure(line, style.face) * share;
    const glm::vec2 corner(alignedX(box, size.x, style.align), box.centre().y - size.y / 2);
    ImGui::GetWindowDrawList()->AddText(font, font->FontSize * share, im(glm::round(corner)),
                                        style.colour, line.data(), line.data() + line.size());
}

void Kit::wrapped(const glm::vec2& corner, float width, std::string_view text, const Style& style) {
    if (text.empty()) return;
    say(text);
    const ImFont* font = fonts_.forText(style.face, text);
    const float x =
        alignedX(Box::at(corner, {width, 0.0F}), measure(text, style.face, width).x, style.align);
    ImGui::GetWindowDrawList()->AddText(font, font->FontSize, {std::round(x), std::round(corner.y)},
                                        style.colour, text.begin(), text.end(), width);
}

void Kit::paragraph(std::string_view text, const Style& style) {
    const float width = rest().size().x;
    const Box box = take(measure(text, style.face, width).y / layout_.scale + 8.0F);
    wrapped(box.min, width, text, style);
}

void Kit::medallion(const glm::vec2& centre, float radius, std::string_view emblem, Side side) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool white = side == Side::White;
    list.AddCircleFilled(im(centre), radius, white ? palette::kParchment : palette::kSlate, 32);
    list.AddCircle(im(centre), radius, palette::kBrass, 32, std::max(1.0F, radius * 0.09F));
    if (emblem.empty()) return;

    // Centred on the ink of the glyph, as the fallback fonts sit differently on their lines.
    const ImFont* font = fonts_.forText(radius > px(13.0F) ? Face::Heading : Face::Body, emblem);
    unsigned int character = 0;
    ImTextCharFromUtf8(&character, emblem.begin(), emblem.end());
    const ImFontGlyph& glyph = *font->FindGlyph(static_cast<ImWchar>(character));
    const glm::vec2 size(glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0);
    const glm::vec2 half = size * (radius * 0.64F / std::max({size.x, size.y, 1.0F}));
    list.AddImage(font->ContainerAtlas->TexID, im(centre - half), im(centre + half),
                  {glyph.U0, glyph.V0}, {glyph.U1, glyph.V1},
                  white ? palette::kInk : palette::kParchment);
}

void Kit::panel(const char* id, const Box& box, bool solid, const std::function<void()>& content) {
    ImGui::SetNextWindowPos(im(box.min));
    ImGui::SetNextWindowSize(im(glm::max(box.size(), 1.0F)));
    ImGui::Begin(
        id, nullptr,
        solid ? kBare : kBare | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    ImGui::PushClipRect({0.0F, 0.0F}, im(layout_.window), false);
    if (solid) solids_.push_back(box);
    content();
    ImGui::PopClipRect();
    ImGui::End();
}

void Kit::scrolling(const char* id, const Box& box, const std::function<void()>& content,
                    bool needsBar) {
    ImGui::SetCursorScreenPos(im(box.min));
    // ImGui takes a size below 4 to mean "all that is left".
    ImGui::BeginChild(
        id, im(glm::max(box.size(), 4.0F)), false,
        ImGuiWindowFlags_NoBackground | (needsBar ? 0 : ImGuiWindowFlags_NoScrollbar));
    const std::size_t stops = navigator_.count();
    content();
    scrollByKeys(box, navigator_.count() > stops);
    ImGui::EndChild();
}

void Kit::sheet(const char* id, std::string_view title, float width,
                const std::function<void()>& content, const std::vector<Action>& actions) {
    const bool cramped = layout_.window.y < px(620.0F) || layout_.window.x < px(width + 40.0F);
    const float margin = px(cramped ? 20.0F : 34.0F);
    const float head = px(cramped ? 58.0F : 88.0F);
    const float foot = actions.empty() ? margin : margin + px(cramped ? 46.0F : 56.0F);
    float& contentHeight = sheetHeights_[id];
    const glm::vec2 size = glm::round(glm::min(
        glm::vec2(px(width), head + contentHeight + foot + 2.0F), layout_.window - px(20.0F)));
    const Box page = Box::at(glm::round((layout_.window - size) / 2.0F), size);
    const float left = page.min.x + margin;
    const float right = page.max.x - margin;

    say(title);
    panel(id, {{0.0F, 0.0F}, layout_.window}, true, [&] {
        if (dims_) {
            ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, im(layout_.window),
                                                      IM_COL32(4, 4, 8, 110));
        }
        drawParchment(page, layout_.scale, parchment_);
        const float rule = page.min.y + head - px(cramped ? 8.0F : 16.0F);
        label({{left, page.min.y + px(14.0F)}, {right, rule - px(2.0F)}}, title,
              {cramped ? Face::Large : Face::Heading, palette::kInk, Align::Centre});
        drawFlourish({page.centre().x, rule}, size.x * 0.36F, layout_.scale, palette::kWax);
        scrolling(
            "body", {{left, page.min.y + head}, {right, page.max.y - foot}},
            [&] {
                content();
                const float height = ImGui::GetCursorPosY();
                unsettled_ |= std::abs(height - contentHeight) > 0.5F;
                contentHeight = height;
            },
            size.y < head + contentHeight + foot);
        const float bottom = page.max.y - margin + px(4.0F);
        buttonRow({{left, bottom - px(40.0F)}, {right, bottom}}, actions);
    });
}

Box Kit::take(float height) {
    const Box box = Box::at(rest().min, {rest().size().x, std::round(px(height))});
    ImGui::Dummy(im(box.size()));
    return box;
}

Box Kit::rest() const {
    const float besideScrollbar = ImGui::GetCurrentWindow()->ScrollbarY ? px(6.0F) : 0.0F;
    return Box::at(vec(ImGui::GetCursorScreenPos()),
                   vec(ImGui::GetContentRegionAvail()) - glm::vec2(besideScrollbar, 0.0F));
}

}  // namespace wc::ui
