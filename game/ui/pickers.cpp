#include "ui/pickers.hpp"

#include <algorithm>

#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {

void variantPicker(Kit& kit, const View& view) {
    std::vector<std::string> names;
    int chosen = -1;
    for (const VariantEntry& entry : view.variants) {
        if (entry.variant && entry.variant->source == view.variant->source)
            chosen = static_cast<int>(names.size());
        names.push_back(entry.variant ? tr(entry.variant->name.c_str())
                                      : tr("{} (has a mistake)", entry.id));
    }
    if (kit.choice("game", "", names, chosen))
        kit.send(input::ChooseVariant{view.variants[chosen].path});
    kit.take(6.0F);
    kit.paragraph(tr(view.variant->summary.c_str()), {Face::Small, palette::kFadedInk});
}

void levelSlider(Kit& kit, const std::string& id, int& level) {
    std::vector<std::string> steps;
    for (int each = 1; each <= kMaxLevel; ++each)
        steps.push_back(tr("{} · {}", each, levelName(each)));
    steps.push_back(tr("Max · {}", levelName(kMaxLevel + 1)));
    int step = level - 1;
    kit.slider(id, tr("Level"), steps, step);
    level = step + 1;
}

void OpponentPicker::draw(Kit& kit, std::string_view name, const std::vector<Opponent>& opponents) {
    if (!opponents.empty()) {
        std::vector<std::string> names(opponents.size());
        std::ranges::transform(opponents, names.begin(), &Opponent::name);
        const auto found = std::ranges::find(opponents, chosen_, &Opponent::player);
        int place = found == opponents.end() ? 0 : static_cast<int>(found - opponents.begin());
        kit.choice(prefix_ + "character", name, names, place);
        chosen_ = opponents[place].player;
        kit.footnote(opponents[place].description);
    }
    if (chosen_.type == Player::Type::Computer) levelSlider(kit, prefix_ + "level", level_);
}

Player OpponentPicker::player() const {
    Player player = chosen_;
    if (player.type == Player::Type::Computer) player.level = level_;
    return player;
}

}  // namespace wc::ui
