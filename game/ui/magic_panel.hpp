#pragma once

#include <set>

#include "ui/kit.hpp"
#include "ui/view.hpp"

namespace wc::ui {

/// The foretold card, the countdown and the lasting effects. Gives the height that it took, from
/// the top of `room`; it says less where there is little.
float magicPanel(Kit& kit, const Box& room, const MagicView& magic);

/// Whether a new game has magic, and which cards.
class MagicPicker {
public:
    void draw(Kit& kit, const View& view);
    void fillIn(input::StartGame& game, const View& view) const;

private:
    int wanted_ = 0;
    int choosing_ = 0;
    std::set<std::string> leftOut_;
};

}  // namespace wc::ui
