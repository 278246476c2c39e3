#include "ui/showcase_screen.hpp"

#include "rules/text.hpp"
#include "ui/phrases.hpp"

namespace wc::ui {

input::StartShowcase ShowcaseScreen::request(const View& view) const {
    input::StartShowcase showcase{{}, tour_ != 0, pace_};
    if (field_ == Pair) {
        showcase.entrants = {pair_[0].player(), pair_[1].player()};
        return showcase;
    }
    for (const Opponent& opponent : view.opponents) {
        if (opponent.player.character.empty()) continue;
        showcase.entrants.push_back(opponent.player);
        showcase.entrants.back().level = level_;
    }
    return showcase;
}

void ShowcaseScreen::draw(Kit& kit, const View& view) {
    const auto content = [&] {
        variantPicker(kit, view);
        kit.choice("tour", tr("Games"), {tr("This one only"), tr("Each in turn, from this one")},
                   tour_);
        kit.choice("field", tr("Players"), {tr("All the characters"), tr("Two of your choice")},
                   field_);
        if (field_ == Characters) {
            levelSlider(kit, "level", level_);
        } else {
            pair_[0].draw(kit, tr("One"), view.opponents);
            pair_[1].draw(kit, tr("The other"), view.opponents);
        }
        kit.choice("pace", tr("Pace"), paceNames(), pace_);
    };
    kit.sheet("showcase", tr("A showcase"), 780.0F, content,
              {kit.action("back", tr("Back"), input::Command::Back),
               {"begin", tr("Begin"), [&] { kit.send(request(view)); }, true}});
}

}  // namespace wc::ui
