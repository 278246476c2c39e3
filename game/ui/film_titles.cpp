#include "ui/film_titles.hpp"

#include <algorithm>

#include "ui/kit.hpp"

namespace wc::ui {
namespace {

/// Beyond this the words are drawn enlarged, or their atlas would outgrow a texture.
constexpr float kTallestLayout = 2160.0F;
constexpr ImU32 kBlack = IM_COL32(0, 0, 0, 255);

/// Directs Dear ImGui to a context while it lives.
class Within {
public:
    explicit Within(ImGuiContext* context) : before_(ImGui::GetCurrentContext()) {
        ImGui::SetCurrentContext(context);
    }
    ~Within() { ImGui::SetCurrentContext(before_); }
    Within(const Within&) = delete;
    Within& operator=(const Within&) = delete;

private:
    ImGuiContext* before_;
};

glm::vec2 layoutSize(const glm::vec2& size) {
    return size * std::min(kTallestLayout / size.y, 1.0F);
}

void drawCard(Kit& kit, const FilmWords& words) {
    const glm::vec2 window = kit.layout().window;
    const float margin = kit.px(16.0F);
    const float width = window.x - 2.0F * margin;
    const float rule = window.y - kit.px(30.0F) - kit.measure(words.byline, Face::Italic, width).y;
    const float top = rule - kit.px(14.0F) - kit.measure(words.headline, Face::Heading, width).y;

    const ImU32 shade = palette::faded(kBlack, 0.85F * words.card);
    const float shaded = top + kit.px(10.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilledMultiColor({0.0F, top - kit.px(90.0F)}, {window.x, shaded}, 0, 0, shade,
                                 shade);
    list.AddRectFilled({0.0F, shaded}, im(window), shade);
    kit.wrapped({margin, top}, width, words.headline,
                {Face::Heading, palette::faded(palette::kBrightBrass, words.card), Align::Centre});
    drawFlourish({window.x / 2, rule - kit.px(6.0F)}, std::min(kit.px(170.0F), width / 2),
                 kit.layout().scale, palette::faded(palette::kBrass, words.card));
    kit.wrapped({margin, rule + kit.px(6.0F)}, width, words.byline,
                {Face::Italic, palette::faded(palette::kParchment, words.card), Align::Centre});
}

void drawCaption(Kit& kit, const std::string& caption) {
    const glm::vec2 size(kit.measure(caption, Face::Large).x + kit.px(36.0F), kit.px(46.0F));
    const Box box = Box::at({kit.px(20.0F), kit.layout().window.y - kit.px(20.0F) - size.y}, size);
    drawPlaque(box, kit.layout().scale, false);
    kit.label(box, caption, {Face::Large, palette::kParchment, Align::Centre});
}

}  // namespace

FilmTitles::FilmTitles(const Textures& textures, glm::ivec2 size)
    : layout_(layoutSize(size), 1.0F) {
    const Within none(nullptr);
    context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = im(layout_.window);
    kit_ = std::make_unique<Kit>(textures);
}

FilmTitles::~FilmTitles() {
    const Within ours(context_);
    kit_.reset();
    ImGui::DestroyContext(context_);
}

const ImDrawData* FilmTitles::build(const FilmWords& words) {
    const Within ours(context_);
    // New characters need a second pass to reach the atlas.
    for (int pass = 0; pass == 0 || (pass < 3 && kit_->unsettled()); ++pass) {
        kit_->begin(layout_);
        ImGui::NewFrame();
        kit_->panel("film", {{0.0F, 0.0F}, layout_.window}, false, [&] {
            if (!words.caption.empty()) drawCaption(*kit_, words.caption);
            if (words.card > 0.0F) drawCard(*kit_, words);
            ImGui::GetWindowDrawList()->AddRectFilled({0.0F, 0.0F}, im(layout_.window),
                                                      palette::faded(kBlack, words.darkness));
        });
        ImGui::Render();
    }
    return ImGui::GetDrawData();
}

}  // namespace wc::ui
