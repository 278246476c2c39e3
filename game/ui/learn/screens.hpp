#pragma once

#include "ui/kit.hpp"
#include "ui/learn/view.hpp"

namespace wc::ui {

/// Three pages of one sheet: the lessons, the puzzles, and the player's progress.
class LearnScreens {
public:
    void draw(Kit& kit, input::Screen page, const LearnView& view);

private:
    void lessons(Kit& kit, const LearnView& view);
    void puzzles(Kit& kit, const LearnView& view);

    int course_ = 0;
    int shelf_ = 0;
    int filesSeen_ = 0;
};

}  // namespace wc::ui
