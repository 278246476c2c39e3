#pragma once

#include "ui/pickers.hpp"

namespace wc::ui {

/// The form for a showcase. It remembers the last choices.
class ShowcaseScreen {
public:
    void draw(Kit& kit, const View& view);

private:
    enum Field { Characters, Pair };

    input::StartShowcase request(const View& view) const;

    int tour_ = 0;
    int field_ = Characters;
    int level_ = input::kShowcaseLevel;
    std::array<OpponentPicker, 2> pair_{
        {{"", input::kShowcaseLevel}, {"other-", input::kShowcaseLevel - 1}}};
    int pace_ = input::kSteadyPace;
};

}  // namespace wc::ui
