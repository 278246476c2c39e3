#include "ui/film_screen.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"

namespace wc::ui {
namespace {

constexpr std::array<glm::ivec2, 6> kSizes{
    {{640, 360}, {1280, 720}, {1920, 1080}, {3840, 2160}, {1080, 1080}, {1080, 1920}}};

std::string timeLeftText(std::optional<std::chrono::seconds> left) {
    if (!left) return "";
    const long minutes = (left->count() + 30) / 60;
    if (minutes < 1) return tr("under a minute left");
    return minutes < 100 ? tr("about {} min left", minutes)
                         : tr("about {} hours left", (minutes + 30) / 60);
}

/// At the top, because the film is in view behind it and has its titles at the foot.
void progressPanel(Kit& kit, const FilmProgress& film) {
    const glm::vec2& window = kit.layout().window;
    const float pad = kit.px(14.0F);
    const float width = std::min(kit.px(560.0F), window.x - 2 * pad);
    const Box box = Box::at({(window.x - width) / 2, pad}, {width, kit.px(76.0F)});
    kit.panel("filming", {{0.0F, 0.0F}, window}, true, [&] {
        drawPlaque(box, kit.layout().scale, true);
        Box inner = box.inset(pad);
        const Box button{{inner.max.x - kit.px(96.0F), inner.min.y + kit.px(6.0F)},
                         {inner.max.x, inner.max.y - kit.px(6.0F)}};
        kit.button(button, kit.action("cancel", tr("Cancel"), input::Command::Back));
        inner.max.x = button.min.x - pad;

        const Box words = Box::at(inner.min, {inner.size().x, kit.px(26.0F)});
        kit.label(words, tr("Filming: {}%", static_cast<int>(film.share * 100.0F)),
                  {Face::Body, palette::kBrightBrass});
        kit.label(words, timeLeftText(film.timeLeft),
                  {Face::Small, palette::kParchment, Align::Right});
        const Box tube{{inner.min.x, inner.max.y - kit.px(12.0F)}, inner.max};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(tube.min), im(tube.max), palette::kSlate);
        list.AddRectFilledMultiColor(
            im(tube.min), {std::lerp(tube.min.x, tube.max.x, film.share), tube.max.y},
            palette::kBrass, palette::kBrightBrass, palette::kBrightBrass, palette::kBrass);
        list.AddRect(im(tube.min), im(tube.max), palette::kDarkBrass);
    });
}

}  // namespace

void FilmScreen::draw(Kit& kit, const View& view) {
    if (view.film) return progressPanel(kit, *view.film);
    std::vector<std::string> sizes;
    sizes.reserve(kSizes.size());
    for (const glm::ivec2& size : kSizes) sizes.push_back(tr("{} × {}", size.x, size.y));
    const auto content = [&] {
        kit.choice("cut", tr("Show"), {tr("The whole game"), tr("The highlights")}, highlights_);
        kit.choice("size", tr("Size"), sizes, size_);
        kit.choice("quality", tr("Picture"), {tr("Low"), tr("Medium"), tr("High")}, quality_);
        kit.take(10.0F);
        kit.paragraph(tr("An MP4, with sound. Every picture is drawn in full however long that "
                         "takes, so a large film may take much longer to make than to watch."),
                      {Face::Small, palette::kFadedInk});
    };
    kit.sheet("film", tr("A film of the game"), 600.0F, content,
              {kit.action("back", tr("Back"), input::Command::Back),
               kit.action("begin", tr("Begin"),
                          input::WriteFilm{highlights_ != 0, kSizes[size_], quality_}, true)});
}

}  // namespace wc::ui
